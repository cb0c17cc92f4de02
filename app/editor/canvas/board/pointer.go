package board

import (
	"math"

	"orrery/app/editor/canvas/paint"
	"orrery/app/editor/canvas/scene"
	"orrery/preview/draw/shape"
)

// Button is a button of the mouse.
type Button uint8

// The buttons.
const (
	Primary Button = iota
	Secondary
	Middle
)

// Pointer is the state of the mouse and of the keys that change its meaning.
type Pointer struct {
	At             shape.Point // in the viewport
	Shift, Control bool
}

// gesture is one thing that can be done by dragging. It shows itself through Board.marks.
type gesture interface {
	drag(b *Board, p Pointer)
	drop(b *Board, p Pointer)
}

// canceller is a gesture that has something to take back when it is given up.
type canceller interface {
	cancel(b *Board)
}

// Press starts a click or a drag. Double says that it follows hard on a click at the same place.
func (b *Board) Press(p Pointer, button Button, double bool) {
	b.Cancel()
	b.steer()
	b.pointer = &p.At
	if m := b.minimap(); m != nil && m.Contains(p.At) && button == Primary {
		b.gesture = survey{*m}
		b.Track(p)
		return
	}
	b.gesture = &press{Pointer: p, button: button, double: double, hit: b.hit(p.At)}
}

// Track follows the pointer, whether or not a button is down.
func (b *Board) Track(p Pointer) {
	if b.gesture == nil && b.pointer != nil && b.hit(*b.pointer) == b.hit(p.At) {
		b.pointer = &p.At
		return
	}
	if b.pointer = &p.At; b.gesture != nil {
		b.gesture.drag(b, p)
	}
	b.host.Redraw()
}

// Release ends a click or a drag.
func (b *Board) Release(p Pointer) {
	if b.gesture == nil {
		return
	}
	b.Track(p)
	if g := b.gesture; g != nil {
		b.gesture = nil
		g.drop(b, p)
	}
	b.marks = paint.Marks{}
	b.host.Redraw()
}

// Leave says that the pointer is no longer over the canvas.
func (b *Board) Leave() {
	b.pointer = nil
	b.host.Redraw()
}

// Cancel gives up the drag in progress, and reports whether there was one.
func (b *Board) Cancel() bool {
	g := b.gesture
	if g == nil {
		return false
	}
	b.gesture, b.marks = nil, paint.Marks{}
	if c, ok := g.(canceller); ok {
		c.cancel(b)
	}
	b.host.Redraw()
	return true
}

// Scroll zooms at the pointer by notches of the wheel, and pans by those across.
func (b *Board) Scroll(p Pointer, notches shape.Point) {
	const panStep, notchesToDouble = 60, 5
	view := b.steer()
	view.Pan(shape.Pt(notches.X*panStep, 0))
	view.ZoomAt(p.At, math.Exp2(notches.Y/notchesToDouble))
	b.Track(p)
	b.host.Redraw()
}

// follow returns the canvas point under the pointer, and scrolls towards it if it is out of sight.
func (b *Board) follow(p Pointer) shape.Point {
	const rate = 0.25
	view := b.steer()
	view.Pan(view.Viewport().Clamp(p.At).Sub(p.At).Mul(rate))
	return view.ToCanvas(p.At)
}

// press is a button that is down but has not yet moved far enough to be a drag.
type press struct {
	Pointer
	button Button
	double bool
	hit    scene.Hit
}

func (g *press) drag(b *Board, p Pointer) {
	const slop = 3
	if p.At.Sub(g.At).Len() > slop {
		next := g.begin(b)
		b.gesture = next
		next.drag(b, p)
	}
}

// begin decides what the drag does.
func (g *press) begin(b *Board) gesture {
	hit, start := g.hit, b.View().ToCanvas(g.At)
	switch {
	case g.Control && hit.Node == nil && g.button != Middle:
		return newKnife(b, start)
	case g.button != Primary:
		return &pan{g.At}
	case hit.Part == scene.OnSocket:
		return newWiring(b, hit.Port)
	case hit.Part == scene.OnField && hit.Port.Control == scene.Numbers:
		return newScrub(b, hit, g.At)
	case hit.Part == scene.OnHeading:
		b.selectFrame(hit.Frame)
		return newCarry(b, start)
	case hit.Node == nil:
		return newMarquee(b, start, g.Shift)
	case hit.Node.Form == scene.Dock:
		return slide{hit.Node, start.Sub(hit.Node.Min)}
	case !b.model.IsSelected(hit.Node.Name):
		g.pick(b)
	}
	return newCarry(b, start)
}

// pick selects the node that was pressed.
func (g *press) pick(b *Board) {
	if g.Shift || g.Control {
		b.model.Toggle(g.hit.Node.Name)
	} else {
		b.selectNodes(g.hit.Node)
	}
}

func (g *press) drop(b *Board, _ Pointer) {
	switch {
	case g.button == Secondary:
		g.contextClick(b)
	case g.button == Middle:
	case g.double && g.hit.Part != scene.OnField && g.hit.Part != scene.OnFold:
		g.doubleClick(b)
	default:
		g.click(b)
	}
}

func (g *press) click(b *Board) {
	switch hit := g.hit; {
	case hit.Part == scene.OnHeading:
		b.selectFrame(hit.Frame)
	case hit.Part == scene.OnFold:
		b.fold(hit.Node)
	case hit.Part == scene.OnField:
		b.selectNodes(hit.Node)
		b.operate(hit.Port, hit.Field)
	case hit.Node != nil:
		g.pick(b)
	case !g.Shift && !g.Control:
		b.selectNodes()
	}
}

func (g *press) doubleClick(b *Board) {
	switch hit := g.hit; {
	case hit.Part == scene.OnWire:
		b.reroute(hit.Wire, b.View().ToCanvas(g.At))
	case hit.Part == scene.Nothing:
		b.OpenSearch()
	case hit.Part == scene.OnHeading:
		b.Rename()
	case hit.Node.Form == scene.Dock:
		b.renameDockPort(hit.Port)
	case hit.Part == scene.OnOrb:
		b.model.ToggleSolo(hit.Node.Name, "")
	case hit.Port != nil && hit.Port.Output:
		b.model.ToggleSolo(hit.Node.Name, hit.Port.Choice())
	case !b.model.Enter(hit.Node.Name):
		b.Rename()
	}
}

func (g *press) contextClick(b *Board) {
	switch hit := g.hit; {
	case hit.Part == scene.OnHeading:
		b.selectFrame(hit.Frame)
		b.host.Menu(g.At)
	case hit.Node == nil:
		b.OpenSearch()
	case hit.Node.Form == scene.Dock:
		b.dockMenu(hit.Port, g.At)
	default:
		if !b.model.IsSelected(hit.Node.Name) {
			b.selectNodes(hit.Node)
		}
		b.host.Menu(g.At)
	}
}
