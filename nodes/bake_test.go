package nodes

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"
)

func TestBlackbodyMatchesIlluminantA(t *testing.T) {
	x, y, z := planckXYZ(2855.54)
	if diff := cmp.Diff([]float64{0.44757, 0.40745}, []float64{x / (x + y + z), y / (x + y + z)}, cmpopts.EquateApprox(0, 3e-5)); diff != "" {
		t.Error(diff)
	}
}

func TestBlackbodyIsAColourAtAnyTemperature(t *testing.T) {
	for _, kelvin := range []float64{-5, 0, 1, 500, 1e9, math.MaxFloat32} {
		if c := Blackbody(kelvin); slices.Max(c[:]) != 1 || slices.Min(c[:]) < 0 {
			t.Errorf("%g K is %v", kelvin, c)
		}
	}
}

func TestCurvePassesThroughItsPointsAndNeverOvershoots(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		places := rapid.SliceOfNDistinct(rapid.IntRange(0, 100), 2, 8, rapid.ID).Draw(t, "places")
		var points []Point
		for _, place := range places {
			points = append(points, Point{X: float64(place) / 100, Y: rapid.Float64Range(-2, 2).Draw(t, "y")})
		}
		curve := CurveFunc(points)
		slices.SortFunc(points, func(a, b Point) int { return int(math.Copysign(1, a.X-b.X)) })
		for i, to := range points[1:] {
			from := points[i]
			last := from.Y
			for step := range 21 {
				y := curve(from.X + (to.X-from.X)*float64(step)/20)
				if !(y >= min(last, to.Y)-1e-9 && y <= max(last, to.Y)+1e-9) {
					t.Fatalf("between %v and %v the curve goes from %g to %g", from, to, last, y)
				}
				last = y
			}
			if curve(to.X) != to.Y {
				t.Fatalf("the curve misses %v", to)
			}
		}
	})
}

func TestRampsHandleFewAndCoincidentPoints(t *testing.T) {
	line, step := CurveFunc([]Point{{0, 0}, {1, 2}}), CurveFunc([]Point{{0, 0}, {0.5, 0}, {0.5, 1}, {1, 1}})
	edge := GradientFunc([]Stop{{At: 0.5, Color: [3]float64{0.25}}, {At: 0.5, Color: [3]float64{1}}})
	got := []float64{line(0.3), line(7), step(0.49), step(0.51), CurveFunc(nil)(0.5), edge(0.49)[0], edge(0.5)[0], GradientFunc(nil)(0.5)[0]}
	if diff := cmp.Diff([]float64{0.6, 2, 0, 1, 0, 0.25, 1, 0}, got, cmpopts.EquateApprox(0, 1e-12)); diff != "" {
		t.Error(diff)
	}
}

func TestTooManySpotsAreRefused(t *testing.T) {
	_, err := SpotsBaker.Bake(Args{"value": {Spots: make([]Spot, MaxSpots+1)}})
	if err == nil || !strings.Contains(err.Error(), "limit of 4096") {
		t.Errorf("got %v", err)
	}
}
