package shape

import "math"

// Point is a place or an offset, with y down.
type Point struct {
	X, Y float64
}

// Pt is short for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p - q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Dot returns the scalar product.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Len returns the distance from the origin.
func (p Point) Len() float64 { return math.Sqrt(p.Dot(p)) }

// Round returns the nearest point with whole coordinates.
func (p Point) Round() Point { return Point{math.Floor(p.X + 0.5), math.Floor(p.Y + 0.5)} }

// Rect is an upright rectangle.
type Rect struct {
	Min, Max Point
}

// XYWH returns the rectangle with that top left corner, width and height.
func XYWH(x, y, w, h float64) Rect { return Rect{Point{x, y}, Point{x + w, y + h}} }

// Span returns the rectangle that has p and q as opposite corners.
func Span(p, q Point) Rect { return Rect{p, p}.Union(Rect{q, q}) }

// Around returns the square that holds a circle.
func Around(centre Point, radius float64) Rect { return Rect{centre, centre}.Grow(radius) }

// W returns the width.
func (r Rect) W() float64 { return r.Max.X - r.Min.X }

// H returns the height.
func (r Rect) H() float64 { return r.Max.Y - r.Min.Y }

// Size returns the width and height.
func (r Rect) Size() Point { return r.Max.Sub(r.Min) }

// Centre returns the middle.
func (r Rect) Centre() Point { return r.Min.Add(r.Max).Mul(0.5) }

// Add returns r moved by p.
func (r Rect) Add(p Point) Rect { return Rect{r.Min.Add(p), r.Max.Add(p)} }

// Grow returns r with each side moved outwards by d.
func (r Rect) Grow(d float64) Rect { return Rect{r.Min.Sub(Point{d, d}), r.Max.Add(Point{d, d})} }

// Union returns the smallest rectangle that holds r and s.
func (r Rect) Union(s Rect) Rect {
	return Rect{
		Point{min(r.Min.X, s.Min.X), min(r.Min.Y, s.Min.Y)},
		Point{max(r.Max.X, s.Max.X), max(r.Max.Y, s.Max.Y)},
	}
}

// Clamp returns the point of r that is nearest to p.
func (r Rect) Clamp(p Point) Point {
	return Point{min(max(p.X, r.Min.X), r.Max.X), min(max(p.Y, r.Min.Y), r.Max.Y)}
}

// Contains reports whether p is inside r or on its edge.
func (r Rect) Contains(p Point) bool { return r.Overlaps(Rect{p, p}) }

// Overlaps reports whether r and s share a point.
func (r Rect) Overlaps(s Rect) bool {
	return r.Min.X <= s.Max.X && s.Min.X <= r.Max.X && r.Min.Y <= s.Max.Y && s.Min.Y <= r.Max.Y
}
