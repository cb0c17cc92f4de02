package board

import (
	"slices"

	"orrery/app/editor/canvas/scene"
	"orrery/preview/draw/shape"
)

// marquee selects the nodes that a box touches.
type marquee struct {
	corner shape.Point
	kept   []*scene.Node
}

func newMarquee(b *Board, corner shape.Point, extend bool) *marquee {
	g := &marquee{corner: corner}
	if extend {
		g.kept = b.selection()
	}
	return g
}

func (g *marquee) drag(b *Board, p Pointer) {
	box := shape.Span(g.corner, b.follow(p))
	b.marks.Box = &box
	b.marks.Caught = map[*scene.Node]bool{}
	for _, n := range g.caught(b) {
		b.marks.Caught[n] = true
	}
}

func (g *marquee) caught(b *Board) []*scene.Node {
	return slices.Concat(g.kept, b.Scene().Within(*b.marks.Box))
}

// drop changes the selection only now, since the inspector is rebuilt each time that it changes.
func (g *marquee) drop(b *Board, _ Pointer) { b.selectNodes(g.caught(b)...) }

// SelectAll selects every node.
func (b *Board) SelectAll() { b.selectNodes(b.Scene().All()...) }
