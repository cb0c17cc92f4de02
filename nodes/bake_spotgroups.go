package nodes

import "math"

// spotsInGroup counts a leader, a follower, a companion for each, and the pores between them.
const spotsInGroup = 9

// SpotGroups scatters bipolar groups that obey Hale's law and Joy's. Exports repeat it in other
// languages, so it uses only a 32-bit hash and plain float64 arithmetic.
func SpotGroups(args Args) []Spot {
	state := uint32(int64(args.Number("seed"))) * 0x85EBCA6B
	random := func() float64 {
		state += 0x9E3779B9
		x := (state ^ state>>16) * 0x7FEB352D
		x = (x ^ x>>15) * 0x846CA68B
		return float64(x^x>>16) / (1 << 32)
	}
	const degrees = 180 / math.Pi
	groups := int(min(max(args.Number("groups"), 0), MaxSpots/spotsInGroup))
	cycle := 2*math.Abs(math.Mod(math.Floor(args.Number("cycle")), 2)) - 1
	firstLon := 360 * random()

	var spots []Spot
	for group := range groups {
		hemisphere := float64(1 - 2*(group%2))
		lat := hemisphere * min(max(args.Number("latitude")+args.Number("spread")*(2*random()-1), 4), 75)
		// Steps of the golden angle leave no side of the star bare, and put the large groups far apart.
		lon := firstLon + 137.508*float64(group) + 30*random()
		size := args.Number("size") * (0.8 + 0.2*random()) * (1 - 0.65*float64(group)/float64(groups))
		reach := size * (1.7 + 0.9*random())
		sinTilt, cosTilt := math.Sincos(32.1 / degrees * math.Sin(lat/degrees)) // Stenflo and Kosovichev 2012

		for member := range spotsInGroup {
			side := float64(1 - 2*(member%2)) // 1 leads, on the side toward which the star turns
			along, across, radius, strength := side*reach, 0.0, size*(0.85+0.15*side), 1.0
			switch {
			case member >= 4: // a pore, whose field is too weak for a penumbra
				along *= 0.1 + 1.3*random()
				across = size * 3.6 * (random() - 0.5)
				radius *= 0.16 + 0.26*random()
				strength = 0.3
			case member >= 2:
				along -= side * radius * (0.2 + 0.8*random())
				across = radius * 2.2 * (random() - 0.5)
				radius *= 0.4 + 0.3*random()
				strength = 0.7
			}
			spots = append(spots, Spot{
				Lat:      lat + degrees*(across*cosTilt-along*sinTilt),
				Lon:      lon + degrees*(along*cosTilt+across*sinTilt)/math.Cos(lat/degrees),
				Radius:   radius,
				Polarity: strength * side * hemisphere * cycle,
			})
		}
	}
	return spots
}
