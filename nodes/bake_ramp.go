package nodes

import (
	"cmp"
	"slices"
	"sort"
)

// rampWidth resolves stops a thousandth apart, such as those of a shoreline.
const rampWidth = 1024

// GradientFunc returns the colour at each place along a gradient. Stops may come in any order, and
// blend in linear light. Past the end stops the colour holds; with no stops it is black.
func GradientFunc(stops []Stop) func(at float64) [3]float64 {
	if len(stops) == 0 {
		stops = []Stop{{}}
	}
	stops = slices.Clone(stops)
	slices.SortStableFunc(stops, func(a, b Stop) int { return cmp.Compare(a.At, b.At) })
	return func(at float64) [3]float64 {
		next := sort.Search(len(stops), func(i int) bool { return stops[i].At > at })
		if next == 0 || next == len(stops) {
			return stops[max(next-1, 0)].Color
		}
		from, to := stops[next-1], stops[next]
		t := (at - from.At) / (to.At - from.At)
		var color [3]float64
		for i := range color {
			color[i] = from.Color[i] + t*(to.Color[i]-from.Color[i])
		}
		return color
	}
}

// CurveFunc returns the smooth curve through the points, which never overshoots them. Points may come
// in any order. Past the end points the value holds; with no points it is 0.
func CurveFunc(points []Point) func(x float64) float64 {
	if len(points) == 0 {
		points = []Point{{}}
	}
	points = slices.Clone(points)
	slices.SortStableFunc(points, func(a, b Point) int { return cmp.Compare(a.X, b.X) })
	return func(x float64) float64 {
		next := sort.Search(len(points), func(i int) bool { return points[i].X > x })
		if next == 0 || next == len(points) {
			return points[max(next-1, 0)].Y
		}
		from, to := points[next-1], points[next]
		span := to.X - from.X
		t := (x - from.X) / span
		bend := monotoneSlope(points, next-1)*(1-t) - monotoneSlope(points, next)*t
		return from.Y + (to.Y-from.Y)*t*t*(3-2*t) + span*t*(1-t)*bend
	}
}

// monotoneSlope is the weighted harmonic mean of the slopes on both sides of a point, and 0 at a peak
// (Fritsch and Butland 1984). At an end, or beside a vertical step, it is the slope on the other side.
func monotoneSlope(points []Point, i int) float64 {
	before, at, after := points[max(i-1, 0)], points[i], points[min(i+1, len(points)-1)]
	left, right := at.X-before.X, after.X-at.X
	in, out := (at.Y-before.Y)/left, (after.Y-at.Y)/right
	switch {
	case left == 0:
		return out
	case right == 0:
		return in
	case in*out <= 0:
		return 0
	}
	return 3 * (left + right) / ((left+2*right)/in + (2*left+right)/out)
}

func gradientTable(stops []Stop) *Table {
	gradient := GradientFunc(stops)
	return rowTable(rampWidth, func(at float64) [4]float64 {
		color := gradient(at)
		return [4]float64{color[0], color[1], color[2], 1}
	})
}

func curveTable(points []Point) *Table {
	curve := CurveFunc(points)
	return rowTable(rampWidth, func(x float64) [4]float64 {
		y := curve(x)
		return [4]float64{y, y, y, 1}
	})
}
