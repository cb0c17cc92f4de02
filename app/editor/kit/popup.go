package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"orrery/app/editor/palette"
)

// Popup is a card above the window. Escape closes it, and so does a click outside.
type Popup struct {
	Drawn
	OnKey    func(key fyne.KeyName)
	OnClosed func()
	Insists  bool // a click outside does not close it
	Undoes   bool // undo and redo reach the window from it
	// OnOutside follows the pointer while it is off the card.
	OnOutside func(at fyne.Position)

	host    *Host
	content fyne.CanvasObject
	width   float32
	at      fyne.Position
	modal   bool // centred, with the window dimmed
	card    Box
}

// Popover shows content with its corner at a point, or as near as fits.
func (h *Host) Popover(at fyne.Position, width float32, content fyne.CanvasObject) *Popup {
	return h.show(&Popup{at: at, width: width, content: content})
}

// Modal shows content in the middle of the dimmed window.
func (h *Host) Modal(width float32, content fyne.CanvasObject) *Popup {
	return h.show(&Popup{modal: true, width: width, content: content})
}

func (h *Host) show(p *Popup) *Popup {
	h.tip.hide()
	if _, typing := h.canvas.Focused().(*Entry); typing {
		h.Unfocus()
	}
	p.host = h
	p.Init(p)
	p.Resize(h.canvas.Size())
	h.popups = append(h.popups, p)
	h.canvas.Overlays().Add(p)
	return p
}

// Close takes the popup away, with any above it.
func (p *Popup) Close() { p.host.close(p) }

func (p *Popup) key(key fyne.KeyName) {
	if key == fyne.KeyEscape {
		p.Close()
	} else if p.OnKey != nil {
		p.OnKey(key)
	}
}

// Paint implements Painter.
func (p *Popup) Paint(pen *Pen) {
	room := pen.Box.Inset(8, 8)
	width := min(p.width, room.W)
	height := min(HeightOf(p.content, width), room.H)
	p.card = Box{Clamp(p.at.X, room.X, room.X+room.W-width), Clamp(p.at.Y, room.Y, room.Y+room.H-height), width, height}
	if p.modal {
		p.card = room.Centered(width, height)
		pen.Rect(pen.Box, palette.Fade(palette.Void, 0.66), 0)
	}
	p.card.X, p.card.Y = round(p.card.X), round(p.card.Y)
	for spread := float32(2); spread <= 8; spread += 3 {
		shadow := p.card.Inset(-spread, -spread)
		shadow.Y += spread / 2
		pen.Rect(shadow, color.NRGBA{A: 0x24}, 8+spread)
	}
	pen.Shape(p.card, palette.Panel, palette.Outline, 1, 8)
	pen.Object(p.card, p.content)
}

// MouseDown implements desktop.Mouseable.
func (p *Popup) MouseDown(e *desktop.MouseEvent) {
	if !p.Insists && !p.card.Contains(e.Position) {
		p.Close()
	}
}

// TypedKey implements fyne.Focusable. Being that stops Fyne from taking the focus out of a popup's text
// box at the end of the click that opened it.
func (p *Popup) TypedKey(e *fyne.KeyEvent) { p.key(e.Name) }

// TypedRune implements fyne.Focusable.
func (p *Popup) TypedRune(rune) {}

// FocusGained implements fyne.Focusable.
func (p *Popup) FocusGained() {}

// FocusLost implements fyne.Focusable.
func (p *Popup) FocusLost() {}

// MouseUp implements desktop.Mouseable.
func (p *Popup) MouseUp(*desktop.MouseEvent) {}

// MouseIn implements desktop.Hoverable.
func (p *Popup) MouseIn(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (p *Popup) MouseOut() {}

// MouseMoved implements desktop.Hoverable.
func (p *Popup) MouseMoved(e *desktop.MouseEvent) {
	if p.OnOutside != nil && !p.card.Contains(e.Position) {
		p.OnOutside(e.Position)
	}
}
