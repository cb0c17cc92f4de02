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

// Menu shows a list of things to do, and closes when one is picked.
func (h *Host) Menu(at fyne.Position, items []Item) *Popup {
	list := NewList()
	list.Checks = true
	list.SetItems(items)
	popup := h.Popover(at, max(list.naturalWidth(), 150), NewSketch(0, list.contentHeight()+8, func(p *Pen) {
		p.Object(p.Box.Inset(4, 4), list)
	}))
	list.BeforeRun = popup.Close
	popup.OnKey = func(key fyne.KeyName) { list.Key(key) }
	return popup
}

// Dialog shows a modal card with a title, a body and a row of buttons. Enter presses the last button.
func (h *Host) Dialog(title string, width float32, body fyne.CanvasObject, buttons ...*Button) *Popup {
	row := NewRow(Space(0, 0))
	row.Least.Height = 28
	for _, button := range buttons {
		row.Items = append(row.Items, button)
	}
	last := buttons[len(buttons)-1].As(Primary)
	popup := h.Modal(width, NewColumn(NewLabel(title, Heading), body, row).Spaced(14, 20))
	popup.Insists = true
	popup.OnKey = func(key fyne.KeyName) {
		if IsEnter(key) {
			last.Tapped(nil)
		}
	}
	return popup
}

// Answer is a button of Ask. Run may be nil.
type Answer struct {
	Text string
	Run  func()
}

// Ask shows a message and closes on any answer. Enter gives the last.
func (h *Host) Ask(title, message string, answers ...Answer) *Popup {
	var popup *Popup
	var buttons []*Button
	for _, answer := range answers {
		buttons = append(buttons, NewButton(answer.Text, func() {
			popup.Close()
			if answer.Run != nil {
				answer.Run()
			}
		}))
	}
	popup = h.Dialog(title, 480, NewLabel(message, Quiet), buttons...)
	return popup
}

// Fail says what could not be done, and why.
func (h *Host) Fail(title string, err error) {
	const most = 1500 // runes; a broken file can have thousands of problems
	message := []rune(err.Error())
	if len(message) > most {
		message = append(message[:most], '…')
	}
	h.Ask(title, string(message), Answer{Text: "OK"})
}

// Prompt asks for some text.
type Prompt struct {
	Title, Text string
	Multiline   bool
	// Submit takes the text. If it fails, the prompt stays open and shows why.
	Submit func(text string) error
}

// Prompt shows a text box at a point.
func (h *Host) Prompt(at fyne.Position, prompt Prompt) {
	entry, problem := NewEntry(prompt.Text, ""), NewLabel("", Small.In(palette.Problem))
	column := NewColumn(NewLabel(prompt.Title, Small), entry, problem).Spaced(6, 10)
	if prompt.Multiline {
		entry.MultiLine, entry.Wrapping = true, fyne.TextWrapWord
		entry.SetMinRowsVisible(4)
		column.Add(NewLabel("Shift+Enter starts a new line.", Small.In(palette.Faint)))
	}
	popup := h.Popover(at, 280, column)
	entry.OnKey = func(key fyne.KeyName) bool {
		if !IsEnter(key) || prompt.Multiline && Held(fyne.KeyModifierShift) {
			return false
		}
		if err := prompt.Submit(entry.Text); err != nil {
			problem.SetText(err.Error())
			popup.Refresh()
		} else {
			popup.Close()
		}
		return true
	}
	h.Focus(entry)
	entry.SelectAll()
}

// Middle is where a popover of that width starts when it has nothing to point at.
func (h *Host) Middle(width float32) fyne.Position {
	return fyne.NewPos((h.Size().Width-width)/2, h.Size().Height/7)
}
