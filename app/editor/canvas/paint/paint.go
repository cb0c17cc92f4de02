// Package paint decides how the canvas looks: it turns a scene, and what the user is doing to it,
// into a list of shapes.
package paint

import (
	"image"
	"image/color"
	"math"

	"orrery/app/editor/canvas/scene"
	"orrery/app/editor/palette"
	"orrery/preview/draw/shape"
	"orrery/preview/draw/typeset"
)

// State is all that a picture of the canvas depends on, besides the thumbnails.
type State struct {
	Scene   *scene.Scene
	View    scene.View
	Frame   *scene.Frame // the selected one
	Solo    *scene.Port
	Hover   scene.Hit
	Hint    string         // a line of help along the bottom
	Minimap *scene.Minimap // nil for none
	Marks   Marks
}

// Marks are what a gesture in progress shows. Points are in canvas units.
type Marks struct {
	Box     *shape.Rect          // of a box selection,
	Caught  map[*scene.Node]bool // and the nodes that it will select
	Knife   []shape.Point        // the path that cuts wires
	Doomed  map[*scene.Wire]bool // wires that will go
	Chosen  *scene.Wire          // the wire that a node will be put on
	Plug    *scene.Plug          // a wire being drawn,
	PlugAt  shape.Point          // where it ends,
	Fitting map[*scene.Port]bool // where it could,
	Refusal string               // and why it cannot end there
}

// Painter fills lists. It is not safe for concurrent use.
type Painter struct {
	Regular, Bold *typeset.Font
	Thumbnail     func(node string) Thumbnail
}

// Thumbnail is what a node gives. It is empty until that is known.
type Thumbnail struct {
	Image   *image.RGBA // nil for a number that is the same everywhere
	Caption string      // that number, or the range of those in the Image
}

// Paint replaces list with a picture of the state whose viewport fills that many pixels.
func (p *Painter) Paint(list *shape.List, state *State, size image.Point) {
	list.Reset(size, palette.Canvas)
	view := state.View
	scale := float64(size.X) / view.Size.X
	// With a whole offset, every shape keeps its pixels while the view pans.
	offset := view.ToViewport(shape.Point{}).Mul(scale).Round()
	f := frame{
		Painter: p, State: state,
		canvas:   pen{list, view.Zoom * scale, offset},
		viewport: pen{list: list, scale: scale},
		visible:  view.Visible(),
	}
	f.grid()
	for _, group := range state.Scene.Frames {
		f.group(group)
	}
	f.wires()
	for _, group := range state.Scene.Frames {
		f.heading(group)
	}
	for _, n := range state.Scene.Nodes {
		f.node(n)
	}
	f.problems()
	f.marks()
	f.closeUp()
	f.minimap()
	f.hint()
}

// frame is one picture in the making.
type frame struct {
	*Painter
	*State
	canvas, viewport pen
	visible          shape.Rect
}

// hairline is the width in pixels of the thinnest line that suits the screen.
func (f *frame) hairline() float64 { return max(math.Floor(f.viewport.scale), 1) }

// Sketchy reports whether nodes are mere blocks, with no thumbnails, and wires straight lines.
func (s *State) Sketchy() bool {
	const many, speckZoom = 300, 0.07
	return s.View.Zoom < speckZoom || s.View.Zoom < TitleZoom && len(s.Scene.Nodes) > many
}

func (f *frame) detailed() bool { return f.View.Zoom >= scene.DetailZoom }

// grid draws dots whose spacing doubles as the zoom halves. Those about to go fade out first.
func (f *frame) grid() {
	const spacing, least = 20.0, 22.0
	step := spacing * math.Exp2(math.Ceil(math.Log2(least/(spacing*f.View.Zoom))))
	strong := palette.Mix(palette.Grid, palette.Outline, 0.35)
	weak := palette.Fade(strong, float32(step*f.View.Zoom/least-1))
	side := 2 * f.hairline()
	first, last := f.visible.Min.Mul(1/step).Round(), f.visible.Max.Mul(1/step).Round()
	for row := int(first.Y); row <= int(last.Y); row++ {
		for column := int(first.X); column <= int(last.X); column++ {
			at := f.canvas.point(shape.Pt(float64(column), float64(row)).Mul(step)).Round()
			dot := shape.Box{Rect: shape.XYWH(at.X-side/2, at.Y-side/2, side, side), Radius: side, Fill: weak}
			if (row|column)&1 == 0 {
				dot.Fill = strong
			}
			f.canvas.list.Box(dot)
		}
	}
}

var (
	black = color.NRGBA{A: 0xff}
	white = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
)
