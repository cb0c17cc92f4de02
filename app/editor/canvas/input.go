package canvas

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"orrery/app/editor/canvas/board"
	"orrery/app/editor/kit"
	"orrery/preview/draw/shape"
)

var _ interface {
	desktop.Mouseable
	desktop.Hoverable
	fyne.Draggable
	fyne.Scrollable
	fyne.Focusable
	fyne.Tabbable
	fyne.Shortcutable
} = (*Canvas)(nil)

// mouse is what Fyne's events leave out.
type mouse struct {
	last      board.Pointer
	button    desktop.MouseButton
	pressed   time.Time
	pressAt   shape.Point
	releasing bool
	moves     kit.Latest
}

// pointer reads the modifier keys from the driver, since most events do not carry them.
func (c *Canvas) pointer(at fyne.Position) board.Pointer {
	var keys fyne.KeyModifier
	if driver, ok := fyne.CurrentApp().Driver().(desktop.Driver); ok {
		keys = driver.CurrentKeyModifiers()
	}
	c.mouse.last = board.Pointer{At: point(at), Shift: keys&fyne.KeyModifierShift != 0, Control: keys&fyne.KeyModifierControl != 0}
	return c.mouse.last
}

var buttons = map[desktop.MouseButton]board.Button{
	desktop.MouseButtonPrimary:   board.Primary,
	desktop.MouseButtonSecondary: board.Secondary,
	desktop.MouseButtonTertiary:  board.Middle,
}

// MouseDown implements desktop.Mouseable. It spots double clicks itself, as Fyne's would delay every single one.
func (c *Canvas) MouseDown(e *desktop.MouseEvent) {
	const doubleTime, doubleReach = 400 * time.Millisecond, 4
	button, known := buttons[e.Button]
	if !known {
		return
	}
	if window := fyne.CurrentApp().Driver().CanvasForObject(c); window != nil {
		window.Focus(c)
	}
	p, m := c.pointer(e.Position), &c.mouse
	double := e.Button == m.button && time.Since(m.pressed) < doubleTime && p.At.Sub(m.pressAt).Len() < doubleReach
	if m.button, m.pressed, m.pressAt = e.Button, time.Now(), p.At; double {
		m.pressed = time.Time{}
	}
	c.Press(p, button, double)
}

// MouseUp implements desktop.Mouseable.
func (c *Canvas) MouseUp(e *desktop.MouseEvent) { c.release(c.pointer(e.Position)) }

func (c *Canvas) release(p board.Pointer) {
	c.mouse.moves.Flush()
	c.mouse.releasing = true
	c.Release(p)
	c.mouse.releasing = false
}

// Dragged implements fyne.Draggable.
func (c *Canvas) Dragged(e *fyne.DragEvent) {
	c.Hold()
	p := c.pointer(e.Position)
	c.mouse.moves.Soon(func() { c.Track(p) })
}

// DragEnd implements fyne.Draggable. It is the only word of a button that is released outside the canvas.
func (c *Canvas) DragEnd() { c.release(c.mouse.last) }

// MouseIn implements desktop.Hoverable.
func (c *Canvas) MouseIn(e *desktop.MouseEvent) { c.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable. Drags with the right button arrive only here.
func (c *Canvas) MouseMoved(e *desktop.MouseEvent) {
	if e.Button != 0 {
		c.Hold()
	}
	c.Track(c.pointer(e.Position))
}

// MouseOut implements desktop.Hoverable. A drag with the right button ends here, since its release would be lost.
func (c *Canvas) MouseOut() {
	if c.mouse.button == desktop.MouseButtonSecondary {
		c.Cancel()
	}
	c.Leave()
}

// Scrolled implements fyne.Scrollable.
func (c *Canvas) Scrolled(e *fyne.ScrollEvent) {
	const notch = 25
	c.Hold()
	c.Scroll(c.pointer(e.Position), point(fyne.Position{X: e.Scrolled.DX, Y: e.Scrolled.DY}).Mul(1.0/notch))
}

// TypedKey implements fyne.Focusable.
func (c *Canvas) TypedKey(e *fyne.KeyEvent) {
	if e.Name != fyne.KeyEscape || !c.Cancel() {
		send(c.OnKey, e)
	}
}

// TypedShortcut implements fyne.Shortcutable.
func (c *Canvas) TypedShortcut(s fyne.Shortcut) { send(c.OnShortcut, s) }

// AcceptsTab implements fyne.Tabbable.
func (*Canvas) AcceptsTab() bool { return true }

// TypedRune implements fyne.Focusable.
func (*Canvas) TypedRune(rune) {}

// FocusGained implements fyne.Focusable.
func (*Canvas) FocusGained() {}

// FocusLost implements fyne.Focusable.
func (*Canvas) FocusLost() {}
