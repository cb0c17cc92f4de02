package board

import (
	"orrery/app/editor/canvas/scene"
	"orrery/graph"
	"orrery/preview/draw/shape"
)

// knife cuts the wires that the pointer's path crosses.
type knife struct{}

func newKnife(b *Board, start shape.Point) knife {
	b.marks.Knife, b.marks.Doomed = []shape.Point{start}, map[*scene.Wire]bool{}
	return knife{}
}

func (knife) drag(b *Board, p Pointer) {
	from, to := b.marks.Knife[len(b.marks.Knife)-1], b.follow(p)
	b.marks.Knife = append(b.marks.Knife, to)
	for _, w := range b.Scene().Wires {
		// Wires from a module's inputs run faintly behind everything, and would be cut by accident.
		if w.From.Node.Form != scene.Dock && w.Crosses(from, to) {
			b.marks.Doomed[w] = true
		}
	}
}

func (knife) drop(b *Board, _ Pointer) {
	var edits []graph.Edit
	for _, w := range b.Scene().Wires {
		if b.marks.Doomed[w] {
			edits = append(edits, unplug(w.To))
		}
	}
	b.do(edits...)
}
