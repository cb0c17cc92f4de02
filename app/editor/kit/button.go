package kit

import (
	"image/color"

	"fyne.io/fyne/v2"

	"orrery/app/editor/palette"
)

// Look is how much a button stands out.
type Look uint8

// The looks.
const (
	Flat Look = iota // no background until the pointer is over it
	Faint
	Raised
	Primary
)

// Button has an icon, a text, or both.
type Button struct {
	Hot
	Text     string
	Icon     Icon
	Look     Look
	On       bool // it is a switch that is on
	Disabled bool
	OnTap    func()
}

// NewButton returns a raised button with a text.
func NewButton(text string, onTap func()) *Button {
	b := &Button{Text: text, Look: Raised, OnTap: onTap}
	b.Init(b)
	return b
}

// NewTool returns a flat button with an icon and a tooltip.
func NewTool(icon Icon, tip string, onTap func()) *Button {
	b := NewButton("", onTap).As(Flat).With(icon)
	b.Tip = tip
	return b
}

// As sets the look.
func (b *Button) As(look Look) *Button {
	b.Look = look
	return b
}

// With sets the icon.
func (b *Button) With(icon Icon) *Button {
	b.Icon = icon
	return b
}

// SetState says whether the button is switched on and whether it can be pressed.
func (b *Button) SetState(on, enabled bool) {
	if b.On != on || b.Disabled == enabled {
		b.On, b.Disabled = on, !enabled
		b.Refresh()
	}
}

// Tapped implements fyne.Tappable.
func (b *Button) Tapped(*fyne.PointEvent) {
	b.HideTip()
	if !b.Disabled {
		b.OnTap()
	}
}

func (b *Button) style() Style {
	if b.Look == Primary {
		return Strong
	}
	return Body
}

func (b *Button) contentWidth() float32 {
	switch {
	case b.Text == "":
		return iconSize
	case b.Icon == "":
		return b.style().Width(b.Text)
	}
	return iconSize + 6 + b.style().Width(b.Text)
}

// MinSize implements fyne.Widget.
func (b *Button) MinSize() fyne.Size {
	padding := float32(22)
	switch {
	case b.Text == "" && b.Look == Faint:
		padding = 2
	case b.Text == "":
		padding = 10
	case b.Look <= Faint:
		padding = 14
	}
	return fyne.NewSize(round(b.contentWidth()+padding), RowHeight)
}

func (b *Button) colors() (fill color.Color, ink color.NRGBA) {
	switch {
	case b.Disabled && b.Look <= Faint:
		return nil, palette.Outline
	case b.Disabled:
		return palette.Field, palette.Faint
	case b.Look == Primary && b.Hovered:
		return color.NRGBA{R: 0xff, G: 0xc8, B: 0x80, A: 0xff}, palette.Void
	case b.Look == Primary:
		return palette.Accent, palette.Void
	case b.On:
		return palette.Fade(palette.Accent, 0.16), palette.Accent
	case b.Hovered:
		return palette.Hover, palette.Text
	case b.Look == Raised:
		return palette.Field, palette.Text
	case b.Look == Faint:
		return nil, palette.Faint
	}
	return nil, palette.Muted
}

// Paint implements Painter.
func (b *Button) Paint(p *Pen) {
	fill, ink := b.colors()
	p.Rect(p.Box, fill, Radius)
	box := p.Box.Centered(min(b.contentWidth(), p.Box.W), p.Box.H)
	if b.Icon != "" {
		p.Icon(box.CutLeft(iconSize), b.Icon, ink)
		box.CutLeft(6)
	}
	p.Text(box, b.Text, b.style().In(ink))
}

// Switch is a setting that is on or off.
type Switch struct {
	Hot
	On       bool
	onChange func(bool)
}

// NewSwitch returns a switch that is off.
func NewSwitch(onChange func(on bool)) *Switch {
	s := &Switch{onChange: onChange}
	s.Least.Height = RowHeight
	s.Init(s)
	return s
}

// Tapped implements fyne.Tappable.
func (s *Switch) Tapped(*fyne.PointEvent) {
	s.On = !s.On
	s.Refresh()
	s.onChange(s.On)
}

// Paint implements Painter.
func (s *Switch) Paint(p *Pen) {
	track := Box{0, (p.Box.H - 16) / 2, 30, 16}
	fill, knob, x := palette.Hover, palette.Muted, float32(8)
	if s.On {
		fill, knob, x = palette.Accent, palette.Void, 22
	}
	p.Rect(track, fill, 8)
	p.Dot(fyne.NewPos(x, track.Center().Y), 10, knob, nil)
}

// Choice shows one of some options and opens a menu of them.
type Choice struct {
	Hot
	Options  []string
	Selected string
	onPick   func(option string)
}

// NewChoice returns a choice that stretches in a Row.
func NewChoice(options []string, selected string, onPick func(option string)) *Choice {
	c := &Choice{Options: options, Selected: selected, onPick: onPick}
	c.Least.Height = RowHeight
	c.Init(c)
	return c
}

// Tapped implements fyne.Tappable.
func (c *Choice) Tapped(*fyne.PointEvent) {
	var items []Item
	for _, option := range c.Options {
		items = append(items, Item{Title: option, Checked: option == c.Selected, Run: func() {
			c.Selected = option
			c.Refresh()
			c.onPick(option)
		}})
	}
	CurrentHost().Menu(Bounds(c).Below(), items)
}

// Paint implements Painter.
func (c *Choice) Paint(p *Pen) {
	b := p.Box
	p.Rect(b, FieldColor(c.Hovered), Radius)
	p.Icon(b.CutRight(24), IconDown, palette.Muted)
	b.CutLeft(8)
	p.Text(b, c.Selected, Body)
}

// FieldColor is the background of a control.
func FieldColor(hovered bool) color.NRGBA {
	if hovered {
		return palette.Hover
	}
	return palette.Field
}

// Tabs is a strip of titles, of which one is current.
type Tabs struct {
	Hot
	Titles  []string
	Current int
	onPick  func(index int)
}

// NewTabs returns tabs with the first current.
func NewTabs(titles []string, onPick func(index int)) *Tabs {
	t := &Tabs{Titles: titles, onPick: onPick}
	t.Init(t)
	return t
}

// Pick makes a tab current, as a click does.
func (t *Tabs) Pick(index int) {
	t.Current = index
	t.Refresh()
	t.onPick(index)
}

// TabBox is where a tab lies in the strip.
func (t *Tabs) TabBox(index int) Box {
	b := Box{H: RowHeight}
	for _, title := range t.Titles[:index+1] {
		b.X, b.W = b.X+b.W, round(Body.Width(title))+20
	}
	return b
}

// MinSize implements fyne.Widget.
func (t *Tabs) MinSize() fyne.Size {
	last := t.TabBox(len(t.Titles) - 1)
	return fyne.NewSize(last.X+last.W, RowHeight)
}

// Tapped implements fyne.Tappable.
func (t *Tabs) Tapped(e *fyne.PointEvent) {
	for i := range t.Titles {
		if t.TabBox(i).Contains(e.Position) {
			t.Pick(i)
		}
	}
}

// Paint implements Painter.
func (t *Tabs) Paint(p *Pen) {
	for i, title := range t.Titles {
		style := Quiet
		if i == t.Current {
			style = Body
			p.Rect(t.TabBox(i), palette.Field, Radius)
		}
		p.Text(t.TabBox(i), title, style.Centered())
	}
}
