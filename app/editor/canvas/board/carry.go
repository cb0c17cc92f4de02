package board

import (
	"slices"

	"orrery/app/editor/canvas/arrange"
	"orrery/app/editor/canvas/scene"
	"orrery/graph"
	"orrery/preview/draw/shape"
)

// carry moves the selection. The document changes only when it is dropped.
type carry struct {
	start   shape.Point
	nodes   []*scene.Node
	origins []shape.Point
	frames  map[*scene.Frame]shape.Rect // those that are not carried whole, as they were
	homes   map[*scene.Node]*scene.Frame
	splice  []scene.Wire // the two that would replace Marks.Chosen
}

func newCarry(b *Board, start shape.Point) *carry {
	g := &carry{start: start, nodes: b.selection(), frames: map[*scene.Frame]shape.Rect{}, homes: map[*scene.Node]*scene.Frame{}}
	for _, n := range g.nodes {
		g.origins, g.homes[n] = append(g.origins, n.Min), n.Frame
	}
	for _, f := range b.Scene().Frames {
		if slices.ContainsFunc(f.Nodes, func(n *scene.Node) bool { return !g.carries(n) }) {
			g.frames[f] = f.Rect
		}
	}
	return g
}

func (g *carry) carries(n *scene.Node) bool {
	_, carried := g.homes[n]
	return carried
}

func (g *carry) drag(b *Board, p Pointer) {
	at := b.follow(p)
	offset := arrange.Snap(g.origins[0].Add(at.Sub(g.start))).Sub(g.origins[0])
	for i, n := range g.nodes {
		n.MoveTo(g.origins[i].Add(offset))
		g.homes[n] = g.home(b, n, at)
	}
	for _, f := range b.Scene().Frames {
		f.Hug(b.members(f, g.homes))
	}
	b.Scene().Moved(g.carries)
	if len(g.nodes) == 1 {
		g.seekWire(b, g.nodes[0])
	}
}

// home keeps a node in its frame while it touches the place where that was, and otherwise gives it
// to the frame under the pointer.
func (g *carry) home(b *Board, n *scene.Node, pointer shape.Point) *scene.Frame {
	if was, stays := g.frames[n.Frame]; n.Frame != nil && (!stays || was.Overlaps(n.Rect)) {
		return n.Frame
	}
	for _, f := range b.Scene().Frames {
		if was, stays := g.frames[f]; stays && was.Contains(pointer) {
			return f
		}
	}
	return nil
}

// seekWire looks for a wire under an unwired node that could run through it.
func (g *carry) seekWire(b *Board, n *scene.Node) {
	if len(n.Reach(true))+len(n.Reach(false)) > 2 {
		return
	}
	through := func(w *scene.Wire) (in, out *scene.Port) {
		return scene.NewPlug(w.From).Best(n), scene.NewPlug(w.To).Best(n)
	}
	w := b.Scene().WireNear(n.Centre(), min(n.W(), n.H())/2, func(w *scene.Wire) bool {
		in, out := through(w)
		return w.From.Node.Form != scene.Dock && in != nil && out != nil
	})
	if b.marks.Chosen, g.splice = w, nil; w != nil {
		in, out := through(w)
		g.splice = []scene.Wire{{From: w.From, To: in}, {From: out, To: w.To}}
	}
}

func (g *carry) drop(b *Board, _ Pointer) {
	moved := g.nodes
	if g.splice != nil {
		moved = spread(g.nodes[0], b.marks.Chosen)
	} else if g.nodes[0].Min == g.origins[0] {
		g.cancel(b)
		return
	}
	edits := append(b.rehome(g.homes), b.place(moved))
	for _, w := range g.splice {
		edits = append(edits, b.connect(w))
	}
	b.do(edits...)
}

func (*carry) cancel(b *Board) { b.built = nil }

// spread makes room for n on a wire by pushing what follows to the right, and returns all that moved.
func spread(n *scene.Node, w *scene.Wire) []*scene.Node {
	const gap = 40
	if w.To.Node.Min.X < w.From.Node.Max.X {
		return []*scene.Node{n}
	}
	n.MoveTo(shape.Pt(max(n.Min.X, w.From.Node.Max.X+gap), n.Min.Y))
	moved := []*scene.Node{n}
	if push := n.Max.X + gap - w.To.Node.Min.X; push > 0 {
		for next := range w.To.Node.Reach(true) {
			next.MoveTo(next.Min.Add(shape.Pt(push, 0)))
			moved = append(moved, next)
		}
	}
	return moved
}

// place returns the edit that records where some nodes now are. It also records the nodes that were
// placed automatically, which would otherwise move when the file is next opened.
func (b *Board) place(moved []*scene.Node) graph.Edit {
	places := map[string]graph.Point{}
	for _, n := range slices.Concat(moved, b.unplaced()) {
		places[n.Name] = graph.Point(n.Min)
	}
	return graph.Move{Places: places}
}
