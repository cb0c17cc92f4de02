package arrange

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"orrery/preview/draw/shape"
)

// islands lays out each connected part of a graph alone, and packs the parts in rows, the widest first.
func islands(g Graph) []shape.Point {
	type island struct {
		boxes  []int
		places []shape.Point
		size   shape.Point
	}
	var all []island
	area, widest := 0.0, 0.0
	for boxes, part := range g.parts() {
		places := columns(part)
		size := part.bounds(places).Size().Add(shape.Pt(ColumnGap, RowGap))
		all = append(all, island{boxes, places, size})
		area, widest = area+size.X*size.Y, max(widest, size.X)
	}
	slices.SortStableFunc(all, func(a, b island) int { return cmp.Compare(b.size.X, a.size.X) })

	places, width := make([]shape.Point, len(g.Sizes)), max(widest, math.Sqrt(aspect*area))
	var at shape.Point
	bottom := 0.0
	for _, part := range all {
		if at.X+part.size.X > width {
			at = shape.Pt(0, bottom)
		}
		for i, box := range part.boxes {
			places[box] = Snap(at).Add(part.places[i])
		}
		at.X, bottom = at.X+part.size.X, max(bottom, at.Y+part.size.Y)
	}
	return places
}

// parts yields the boxes of each connected part, and that part as a graph numbered in their order.
func (g Graph) parts() iter.Seq2[[]int, Graph] {
	touching := make([][]Edge, len(g.Sizes))
	for _, e := range g.Edges {
		touching[e.From.Box] = append(touching[e.From.Box], e)
		touching[e.To.Box] = append(touching[e.To.Box], e)
	}
	return func(yield func([]int, Graph) bool) {
		seen := make([]bool, len(g.Sizes))
		for first := range g.Sizes {
			var boxes []int
			near := Graph{Sizes: g.Sizes}
			for queue := []int{first}; len(queue) > 0; queue = queue[1:] {
				box := queue[0]
				if seen[box] {
					continue
				}
				seen[box], boxes = true, append(boxes, box)
				for _, e := range touching[box] {
					if queue = append(queue, e.From.Box, e.To.Box); e.To.Box == box {
						near.Edges = append(near.Edges, e)
					}
				}
			}
			if slices.Sort(boxes); len(boxes) > 0 && !yield(boxes, near.Sub(boxes)) {
				return
			}
		}
	}
}
