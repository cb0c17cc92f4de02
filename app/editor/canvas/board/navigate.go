package board

import (
	"math"

	"github.com/sahilm/fuzzy"

	"orrery/app/editor/canvas/scene"
	"orrery/preview/draw/shape"
)

// pan slides the view with the pointer.
type pan struct {
	last shape.Point
}

func (g *pan) drag(b *Board, p Pointer) {
	b.steer().Pan(p.At.Sub(g.last))
	g.last = p.At
}

func (*pan) drop(*Board, Pointer) {}

// survey centres the view on the part of the minimap that is under the pointer.
type survey struct {
	minimap scene.Minimap
}

func (g survey) drag(b *Board, p Pointer) { b.steer().Centre = g.minimap.ToCanvas(p.At) }

func (survey) drop(*Board, Pointer) {}

// FrameAll shows the whole graph.
func (b *Board) FrameAll() { b.show(b.Scene().Bounds) }

// FrameSelection shows the selected nodes, or with none, the whole graph.
func (b *Board) FrameSelection() {
	if len(b.selection()) == 0 {
		b.FrameAll()
		return
	}
	b.show(scene.Bounds(b.selection()))
}

func (b *Board) show(r shape.Rect) {
	b.steer().Show(r)
	b.host.Redraw()
}

// ZoomIn enlarges the middle of the view.
func (b *Board) ZoomIn() { b.zoom(math.Sqrt2) }

// ZoomOut shrinks the middle of the view.
func (b *Board) ZoomOut() { b.zoom(1 / math.Sqrt2) }

func (b *Board) zoom(factor float64) {
	b.steer().ZoomAt(b.size.Mul(0.5), factor)
	b.host.Redraw()
}

// ToggleMinimap hides the minimap or brings it back.
func (b *Board) ToggleMinimap() {
	b.noMinimap = !b.noMinimap
	b.host.Redraw()
}

// Find returns the names of the nodes whose name, title or type matches a query, best first.
func (b *Board) Find(query string) []string {
	all := b.Scene().All()
	if query == "" {
		return scene.Names(all)
	}
	labels := make([]string, len(all))
	for i, n := range all {
		labels[i] = n.Name + " " + n.Title + " " + b.Scene().Doc.Node(n.Name).Type
	}
	var names []string
	for _, match := range fuzzy.Find(query, labels) {
		names = append(names, all[match.Index].Name)
	}
	return names
}

// Reveal selects a node and brings it to the middle of the view.
func (b *Board) Reveal(node string) {
	if n := b.Scene().Node(node); n != nil {
		b.selectNodes(n)
		b.show(n.Rect)
	}
}
