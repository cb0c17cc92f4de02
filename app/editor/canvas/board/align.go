package board

import (
	"cmp"
	"slices"

	"orrery/app/editor/canvas/arrange"
	"orrery/app/editor/canvas/scene"
	"orrery/preview/draw/shape"
)

// Alignment is a way to line nodes up.
type Alignment uint8

// The alignments. Row and Column also space the nodes evenly.
const (
	Left Alignment = iota
	Right
	Top
	Bottom
	Row
	Column
)

// Align lines up the selected nodes.
func (b *Board) Align(how Alignment) {
	list := slices.Clone(b.selection())
	if len(list) < 2 {
		b.model.Notice("Select two or more nodes to align.")
		return
	}
	b.steer()
	slices.SortStableFunc(list, func(m, n *scene.Node) int {
		if how == Row {
			return cmp.Compare(m.Min.X, n.Min.X)
		}
		return cmp.Compare(m.Min.Y, n.Min.Y)
	})
	all := scene.Bounds(list)
	next := all.Min
	for _, n := range list {
		at := n.Min
		switch how {
		case Left:
			at.X = all.Min.X
		case Right:
			at.X = all.Max.X - n.W()
		case Top:
			at.Y = all.Min.Y
		case Bottom:
			at.Y = all.Max.Y - n.H()
		case Row:
			at, next = next, next.Add(shape.Pt(n.W()+arrange.ColumnGap, 0))
		case Column:
			at, next = next, next.Add(shape.Pt(0, n.H()+arrange.RowGap))
		}
		n.MoveTo(at)
	}
	b.do(b.place(list))
}

// AutoLayout arranges the selected nodes, or unless there are two or more, the whole graph.
func (b *Board) AutoLayout() {
	list, whole := b.selection(), len(b.selection()) < 2
	if whole {
		list = b.Scene().All()
	}
	b.steer()
	corner := scene.Bounds(list).Min
	b.Scene().Arrange(list)
	if whole {
		b.do(b.place(append(list, b.Scene().PlacedDocks()...)))
		b.FrameAll()
		return
	}
	b.Scene().MoveClear(list, corner)
	b.do(b.place(list))
}
