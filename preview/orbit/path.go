package orbit

import "math"

// Waypoint is a pose on a Path.
type Waypoint struct {
	Lat, Lon, Distance, Roll float64
}

// Camera returns the camera at the waypoint.
func (w Waypoint) Camera() Camera { return At(w.Lat, w.Lon, w.Distance).Roll(w.Roll) }

// Path is a route through one or more waypoints. Each number changes evenly from one to the next, so
// longitude 0 to 360 is a whole circuit.
type Path []Waypoint

// At returns the pose at a share of the way, from 0 to 1. Each leg takes an equal share.
func (p Path) At(share float64) Waypoint {
	leg, along := math.Modf(share * float64(len(p)-1))
	if int(leg) >= len(p)-1 {
		return p[len(p)-1]
	}
	a, b := p[int(leg)], p[int(leg)+1]
	mix := func(a, b float64) float64 { return a + (b-a)*along }
	return Waypoint{mix(a.Lat, b.Lat), mix(a.Lon, b.Lon), mix(a.Distance, b.Distance), mix(a.Roll, b.Roll)}
}

// Walk visits the poses after one share of the way, up to a later one, in steps short enough to track.
func (p Path) Walk(from, to float64, visit func(Waypoint)) {
	legs := float64(len(p) - 1)
	for leg := int(from * legs); float64(leg) < to*legs; leg++ {
		start, end := math.Max(from, float64(leg)/legs), math.Min(to, float64(leg+1)/legs)
		a, b := p.At(start), p.At(end)
		steps := math.Ceil((math.Abs(b.Lat-a.Lat)+math.Abs(b.Lon-a.Lon)+math.Abs(b.Roll-a.Roll))/longestStep) + 1
		for i := 1.0; i <= steps; i++ {
			visit(p.At(start + (end-start)*i/steps))
		}
	}
}
