package shape

import (
	"math"
	"testing"
)

// quarterCircle is the usual cubic for a quarter of a circle of radius 100, true to 0.03.
var quarterCircle = Bezier{{100, 0}, {100, 55.228}, {55.228, 100}, {0, 100}}

func TestDistanceToAnArc(t *testing.T) {
	for _, p := range []Point{{0, 0}, {30, 40}, {60, 80}, {120, 160}} {
		if got, want := quarterCircle.Distance(p), math.Abs(p.Len()-100); math.Abs(got-want) > 0.55 {
			t.Errorf("%v is %g from the arc, want %g", p, got, want)
		}
	}
}

func TestTangentOfAnArcIsSquareToItsRadius(t *testing.T) {
	for _, at := range []float64{0, 0.3, 0.5, 1} {
		tangent := quarterCircle.Tangent(at)
		if cosine := tangent.Dot(quarterCircle.At(at)) / tangent.Len() / 100; math.Abs(cosine) > 0.01 {
			t.Errorf("at %g the cosine is %g", at, cosine)
		}
	}
}

func TestCrosses(t *testing.T) {
	for line, want := range map[[2]Point]bool{
		{{0, 0}, {100, 100}}:   true,
		{{0, 0}, {60, 60}}:     false,
		{{80, 80}, {100, 100}}: false,
		{{99, 50}, {50, 99}}:   false,
	} {
		if got := quarterCircle.Crosses(line[0], line[1]); got != want {
			t.Errorf("Crosses(%v) = %v", line, got)
		}
	}
}
