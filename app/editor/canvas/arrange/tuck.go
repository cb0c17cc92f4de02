package arrange

import (
	"slices"

	"orrery/preview/draw/shape"
)

// aspect is the shape of a typical canvas, which a layout should fill.
const aspect = 1.5

// tuck moves each of the first few boxes, if it feeds nothing, into a gap that lets the whole be seen
// larger. Groups differ so much in size that columns of them are mostly empty space.
func tuck(g Graph, places []shape.Point, few int) {
	const mostBoxes, rounds = 64, 3
	if len(places) > mostBoxes {
		return
	}
	for turn := range rounds * few {
		box := turn % few
		if slices.ContainsFunc(g.Edges, func(e Edge) bool { return e.From.Box == box && e.To.Box != box }) {
			continue
		}
		best, least := places[box], g.sprawl(places)
		for _, places[box] = range g.gaps(places, box) {
			if sprawl := g.sprawl(places); sprawl < least {
				best, least = places[box], sprawl
			}
		}
		places[box] = best
	}
}

// sprawl is the height of the smallest canvas that shows the layout, and a little for the length of its edges.
func (g Graph) sprawl(places []shape.Point) float64 {
	const slack = 0.15
	length := 0.0
	for _, e := range g.Edges {
		from := places[e.From.Box].Add(shape.Pt(g.Sizes[e.From.Box].X, e.From.Y))
		length += places[e.To.Box].Add(shape.Pt(0, e.To.Y)).Sub(from).Len()
	}
	size := g.bounds(places).Size()
	return max(size.X/aspect, size.Y) + slack*length/float64(len(g.Edges)+1)
}

// gaps returns the free places for a box that adjoin another box and lie to the right of all that feeds it.
func (g Graph) gaps(places []shape.Point, box int) []shape.Point {
	size := g.Sizes[box]
	var others []shape.Rect
	var gaps []shape.Point
	for other := range places {
		if r := g.rect(places, other); other != box {
			others = append(others, r)
			gaps = append(gaps,
				Snap(shape.Pt(r.Min.X, r.Max.Y+RowGap)),
				Snap(shape.Pt(r.Min.X, r.Min.Y-RowGap-size.Y)),
				Snap(shape.Pt(r.Max.X+ColumnGap, r.Min.Y)))
		}
	}
	return slices.DeleteFunc(gaps, func(at shape.Point) bool {
		room := shape.Span(at, at.Add(size)).Grow(RowGap - Grid)
		return slices.ContainsFunc(others, room.Overlaps) || slices.ContainsFunc(g.Edges, func(e Edge) bool {
			return e.To.Box == box && e.From.Box != box && g.rect(places, e.From.Box).Max.X+RowGap > at.X
		})
	})
}
