package nodetest

import (
	"fmt"
	"testing"

	"orrery/preview/gputest"
)

// withLimbSpot makes a graph with a field, whose one spot lies on the right limb of a photograph.
func withLimbSpot(t *testing.T, polarity float64, lines ...string) *gputest.Material {
	t.Helper()
	return material(t, append(lines,
		fmt.Sprintf("field: {type: SunBFieldCompute, spots: [{lat: 0, lon: 90, radius: 0.1, polarity: %g}]}", polarity))...)
}

func TestTheChromosphereIsARedRimThatSpotsHeatAndRaise(t *testing.T) {
	lines := []string{"n: {type: SunChromosphere, field: field, height: 0.05}", "out: {type: Shell, radius: 1, emission: n, offset: n.offset}"}
	calm, active := withLimbSpot(t, 0, lines...), withLimbSpot(t, -1, lines...)

	s := photograph(calm, 4, 200)
	rim := s.ring(0.99, 1.02)
	between(t, "the rim's green over its red", rim[1]/rim[0], 0, 0.2)
	between(t, "the glow over the disc", s.ring(0, 0.85)[0]/rim[0], 0, 0)
	between(t, "the glow above the spicules", s.ring(1.1, 1.25)[0]/rim[0], 0, 0.01)

	hot := photograph(active, 4, 200).At(100+int(1/s.pixel), 100)
	between(t, "blue over green above a spot", float64(hot[2]/hot[1]), 1.5, 2.2) // 2.12 for a black body at 50,000 K
	between(t, "how far a spot raises the mesh", active.Probe("n.offset", 0, 90)[0]-calm.Probe("n.offset", 0, 90)[0], 0.01, 0.05)
}

func TestTheCoronaIsTheStarsOwnLightAndArchesOverSpots(t *testing.T) {
	lines := []string{"n: {type: SunCorona, field: field}", "out: {type: Shell, radius: n.radius, emission: n}"}
	calm, active := photograph(withLimbSpot(t, 0, lines...), 5, 100), photograph(withLimbSpot(t, -1, lines...), 5, 100)
	glow := calm.ring(1.1, 1.5)
	near(t, "its colour", []float64{glow[1] / glow[0], glow[2] / glow[0]}, 0.01, 0.876, 0.820) // the Planck locus at 5772 K

	gain := func(side int) float64 {
		var with, without float32
		for x := int(1.05 / calm.pixel); x < int(1.25/calm.pixel); x++ {
			with, without = with+active.At(50+side*x, 50)[0], without+calm.At(50+side*x, 50)[0]
		}
		return float64(with / without)
	}
	between(t, "the gain above the spot", gain(1), 1.1, 4)
	between(t, "the gain on the far side", gain(-1), 0.99, 1.01)
}
