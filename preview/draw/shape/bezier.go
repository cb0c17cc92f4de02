package shape

import (
	"iter"
	"math"
)

// Bezier is a cubic curve, given by its control points.
type Bezier [4]Point

// Line returns the straight curve from p to q.
func Line(p, q Point) Bezier {
	third := q.Sub(p).Mul(1.0 / 3)
	return Bezier{p, p.Add(third), q.Sub(third), q}
}

// At returns the point at t, which runs from 0 to 1.
func (b *Bezier) At(t float64) Point {
	s := 1 - t
	return b[0].Mul(s * s * s).Add(b[1].Mul(3 * s * s * t)).Add(b[2].Mul(3 * s * t * t)).Add(b[3].Mul(t * t * t))
}

// Tangent returns the direction at t, at no particular length.
func (b *Bezier) Tangent(t float64) Point {
	s := 1 - t
	return b[1].Sub(b[0]).Mul(s * s).Add(b[2].Sub(b[1]).Mul(2 * s * t)).Add(b[3].Sub(b[2]).Mul(t * t))
}

// Bounds returns a rectangle that holds the curve.
func (b *Bezier) Bounds() Rect { return Span(b[0], b[1]).Union(Span(b[2], b[3])) }

// Pieces returns how many chords follow the curve to within tolerance (Wang's formula).
func (b *Bezier) Pieces(tolerance float64) int {
	const most = 256
	bend := max(b[0].Sub(b[1].Mul(2)).Add(b[2]).Len(), b[1].Sub(b[2].Mul(2)).Add(b[3]).Len())
	return 1 + int(min(math.Sqrt(0.75*bend/tolerance), most))
}

// chords yields straight pieces that stay within half a unit of the curve.
func (b *Bezier) chords() iter.Seq2[Point, Point] {
	return func(yield func(Point, Point) bool) {
		from, pieces := b[0], b.Pieces(0.5)
		for i := 1; i <= pieces; i++ {
			to := b.At(float64(i) / float64(pieces))
			if !yield(from, to) {
				return
			}
			from = to
		}
	}
}

// Distance returns how far p is from the curve, to within half a unit.
func (b *Bezier) Distance(p Point) float64 {
	least := math.Inf(1)
	for from, to := range b.chords() {
		along := to.Sub(from)
		t := min(max(p.Sub(from).Dot(along)/max(along.Dot(along), 1e-12), 0), 1)
		least = min(least, p.Sub(from.Add(along.Mul(t))).Len())
	}
	return least
}

// Crosses reports whether the straight line from p to q meets the curve.
func (b *Bezier) Crosses(p, q Point) bool {
	if !b.Bounds().Overlaps(Span(p, q)) {
		return false
	}
	for from, to := range b.chords() {
		if leftOf(p, q, from) != leftOf(p, q, to) && side(from, to, p)*side(from, to, q) <= 0 {
			return true
		}
	}
	return false
}

func side(from, to, p Point) float64 { return (to.X-from.X)*(p.Y-from.Y) - (to.Y-from.Y)*(p.X-from.X) }

func leftOf(from, to, p Point) bool { return side(from, to, p) < 0 }
