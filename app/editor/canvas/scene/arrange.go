package scene

import (
	"orrery/app/editor/canvas/arrange"
	"orrery/preview/draw/shape"
)

// Arrange lays some nodes out automatically, near what they are wired to and clear of the others.
func (s *Scene) Arrange(loose []*Node) {
	defer s.Settle()
	if len(loose) == 0 {
		return
	}
	all := s.All()
	index := make(map[*Node]int, len(all))
	for i, n := range all {
		index[n] = i
	}
	boxes := func(list []*Node) []int {
		indices := make([]int, len(list))
		for i, n := range list {
			indices[i] = index[n]
		}
		return indices
	}
	var g arrange.Graph
	places := make([]shape.Point, len(all))
	for i, n := range all {
		g.Sizes, places[i] = append(g.Sizes, n.Size()), n.Min
	}
	for _, w := range s.Wires {
		if w.From.Node.Form != Dock && w.To.Node.Form != Dock {
			g.Edges = append(g.Edges, arrange.Edge{
				From: arrange.End{Box: index[w.From.Node], Y: w.From.Y},
				To:   arrange.End{Box: index[w.To.Node], Y: w.To.Y},
			})
		}
	}
	// The height of a frame's note depends on the frame's width, which the first round finds.
	for range 1 + min(len(s.Frames), 1) {
		g.Groups = nil
		for _, f := range s.Frames {
			f.Hug(f.Nodes)
			before, after := f.margins()
			g.Groups = append(g.Groups, arrange.Group{Boxes: boxes(f.Nodes), Before: before, After: after})
		}
		arrange.Complete(g, places, boxes(loose))
		for _, n := range loose {
			n.MoveTo(places[index[n]])
		}
	}
}

// MoveClear moves some nodes together so that their top left corner is at a point, or as near to it
// as they can be without covering others.
func (s *Scene) MoveClear(list []*Node, at shape.Point) {
	moving := make(map[*Node]bool, len(list))
	for _, n := range list {
		moving[n] = true
	}
	var others []shape.Rect
	for _, n := range s.All() {
		if !moving[n] {
			others = append(others, n.Rect)
		}
	}
	block := Bounds(list)
	offset := arrange.Clear(block.Add(at.Sub(block.Min)), others).Min.Sub(block.Min)
	for _, n := range list {
		n.Rect = n.Add(offset)
	}
}
