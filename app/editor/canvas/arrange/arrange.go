// Package arrange places the boxes of a directed graph in columns, so that edges run from left to
// right and seldom cross (Sugiyama, Tagawa and Toda, 1981).
package arrange

import (
	"math"

	"orrery/preview/draw/shape"
)

// The clear space between boxes, and the grid that their corners land on.
const (
	ColumnGap = 60
	RowGap    = 30
	Grid      = 10
)

// Graph is what to arrange. It may have cycles.
type Graph struct {
	Sizes  []shape.Point
	Edges  []Edge
	Groups []Group
}

// Edge joins the right side of one box to the left side of another.
type Edge struct {
	From, To End
}

// End is where an edge meets a box.
type End struct {
	Box int
	Y   float64 // below the top of the box
	top float64 // when the box is a group, how far below its top the member starts
}

// Group is a set of boxes that stay together, with nothing else among them. A box that is in several
// groups stays with the first.
type Group struct {
	Boxes         []int
	Before, After shape.Point // clear space to the left and above, and to the right and below
}

// Layout returns the top left corner of each box. The least x and y are 0.
func Layout(g Graph) []shape.Point {
	// Each group is laid out alone, and then takes part as one large box.
	var outer Graph
	owners, places := make([]int, len(g.Sizes)), make([]shape.Point, len(g.Sizes))
	grouped := make([]bool, len(g.Sizes))
	for _, group := range g.Groups {
		var members []int
		for _, box := range group.Boxes {
			if !grouped[box] {
				grouped[box], members = true, append(members, box)
			}
		}
		if len(members) == 0 {
			continue
		}
		inner := g.Sub(members)
		inner.Groups = nil
		corners := columns(inner)
		for i, box := range members {
			owners[box], places[box] = len(outer.Sizes), corners[i].Add(Snap(group.Before))
		}
		outer.Sizes = append(outer.Sizes, inner.bounds(corners).Size().Add(group.Before).Add(group.After))
	}
	groups := len(outer.Sizes)
	for box, size := range g.Sizes {
		if !grouped[box] {
			owners[box], outer.Sizes = len(outer.Sizes), append(outer.Sizes, size)
		}
	}
	lift := func(e End) End { return End{owners[e.Box], places[e.Box].Y + e.Y, places[e.Box].Y} }
	for _, e := range g.Edges {
		outer.Edges = append(outer.Edges, Edge{lift(e.From), lift(e.To)})
	}
	corners := islands(outer)
	tuck(outer, corners, groups)
	for box := range places {
		places[box] = places[box].Add(corners[owners[box]])
	}
	return moveTo(places, g.bounds(places).Min, shape.Point{})
}

// Sub returns the part of g that lies among some boxes, numbered in that order.
func (g Graph) Sub(boxes []int) Graph {
	var sub Graph
	index := make(map[int]int, len(boxes))
	for i, box := range boxes {
		index[box], sub.Sizes = i, append(sub.Sizes, g.Sizes[box])
	}
	for _, e := range g.Edges {
		var from, to bool
		e.From.Box, from = index[e.From.Box]
		if e.To.Box, to = index[e.To.Box]; from && to {
			sub.Edges = append(sub.Edges, e)
		}
	}
	for _, group := range g.Groups {
		kept := Group{Before: group.Before, After: group.After}
		for _, box := range group.Boxes {
			if i, ok := index[box]; ok {
				kept.Boxes = append(kept.Boxes, i)
			}
		}
		sub.Groups = append(sub.Groups, kept)
	}
	return sub
}

// Complete fills in the places of the loose boxes, near what they are joined to and clear of the rest.
func Complete(g Graph, places []shape.Point, loose []int) {
	sub := g.Sub(loose)
	corners := Layout(sub)
	within := make(map[int]shape.Point, len(loose))
	for i, box := range loose {
		within[box] = corners[i]
	}
	var fixed []shape.Rect
	for box := range g.Sizes {
		if _, isLoose := within[box]; !isLoose {
			fixed = append(fixed, g.rect(places, box))
		}
	}
	block := sub.bounds(corners)
	block = Clear(block.Add(Snap(g.wanted(places, within, fixed))), fixed)
	for i, corner := range moveTo(corners, shape.Point{}, block.Min) {
		places[loose[i]] = corner
	}
}

// wanted returns where a block of loose boxes would best sit: beside the first fixed box that it is
// joined to, or else at the first fixed box of all.
func (g Graph) wanted(places []shape.Point, within map[int]shape.Point, fixed []shape.Rect) shape.Point {
	for _, e := range g.Edges {
		from, fromLoose := within[e.From.Box]
		to, toLoose := within[e.To.Box]
		stride := shape.Pt(g.Sizes[e.From.Box].X+ColumnGap, 0)
		switch {
		case fromLoose && !toLoose:
			return places[e.To.Box].Sub(stride).Sub(from)
		case toLoose && !fromLoose:
			return places[e.From.Box].Add(stride).Sub(to)
		}
	}
	if len(fixed) == 0 {
		return shape.Point{}
	}
	return fixed[0].Min
}

// Clear moves box down, right, up or left, whichever is the shortest way to touch none of the others.
func Clear(box shape.Rect, others []shape.Rect) shape.Rect {
	var best shape.Point
	for i, way := range []shape.Point{{Y: 1}, {X: 1}, {Y: -1}, {X: -1}} {
		if offset := escape(box, others, way); i == 0 || offset.Len() < best.Len() {
			best = offset
		}
	}
	return box.Add(best)
}

// escape returns how far box must go one way to touch none of the others.
func escape(box shape.Rect, others []shape.Rect, way shape.Point) shape.Point {
	var offset shape.Point
	for moved := true; moved; {
		moved = false
		for _, other := range others {
			if at := box.Add(offset); other.Grow(Grid).Overlaps(at) {
				depth := max(other.Max.Sub(at.Min).Dot(way), other.Min.Sub(at.Max).Dot(way))
				offset, moved = offset.Add(Snap(way.Mul(depth+RowGap))), true
			}
		}
	}
	return offset
}

func (g Graph) rect(places []shape.Point, box int) shape.Rect {
	return shape.Span(places[box], places[box].Add(g.Sizes[box]))
}

func (g Graph) bounds(places []shape.Point) shape.Rect {
	var all shape.Rect
	for box := range places {
		r := g.rect(places, box)
		if box == 0 {
			all = r
		}
		all = all.Union(r)
	}
	return all
}

func moveTo(places []shape.Point, from, to shape.Point) []shape.Point {
	for i := range places {
		places[i] = places[i].Sub(from).Add(to)
	}
	return places
}

// Snap returns the nearest point of the Grid.
func Snap(p shape.Point) shape.Point {
	return shape.Pt(math.Round(p.X/Grid)*Grid, math.Round(p.Y/Grid)*Grid)
}
