package nodes

import (
	"fmt"
	"math"
)

// MaxSpots is the most spots that one table holds.
const MaxSpots = 4096

// smallestSpot keeps a spot's direction, which is stored times its radius, from vanishing.
const smallestSpot = 1e-5

// Direction returns the unit vector to the spot's centre, in body space.
func (s Spot) Direction() [3]float64 {
	sinLat, cosLat := math.Sincos(s.Lat * math.Pi / 180)
	sinLon, cosLon := math.Sincos(s.Lon * math.Pi / 180)
	return [3]float64{cosLat * cosLon, cosLat * sinLon, sinLat}
}

// spotTable holds the count in its first texel. Each spot then has one texel: its direction times its
// radius, and its polarity. SpotAt in Magnetism.ush reads it.
func spotTable(spots []Spot) (*Table, error) {
	if len(spots) > MaxSpots {
		return nil, fmt.Errorf("%d spots are over the limit of %d; remove some", len(spots), MaxSpots)
	}
	table := &Table{Width: len(spots) + 1, Height: 1}
	table.add([4]float64{float64(len(spots))})
	for _, spot := range spots {
		d, radius := spot.Direction(), max(spot.Radius, smallestSpot)
		table.add([4]float64{d[0] * radius, d[1] * radius, d[2] * radius, spot.Polarity})
	}
	return table, nil
}
