package kit

import (
	"strings"

	"fyne.io/fyne/v2"

	"orrery/app/editor/palette"
)

// Flowing is an object whose height depends on its width.
type Flowing interface {
	HeightFor(width float32) float32
}

// HeightOf is the height that an object needs at a width.
func HeightOf(object fyne.CanvasObject, width float32) float32 {
	if !object.Visible() {
		return 0
	}
	if flowing, ok := object.(Flowing); ok {
		return flowing.HeightFor(width)
	}
	return object.MinSize().Height
}

// Column stacks objects from the top, each as wide as it is.
type Column struct {
	Drawn
	Items       []fyne.CanvasObject
	Gap, Margin float32
}

// NewColumn returns a column with the usual gap and no margin.
func NewColumn(items ...fyne.CanvasObject) *Column {
	c := &Column{Items: items, Gap: Gap}
	c.Init(c)
	return c
}

// Spaced sets the gap and the margin.
func (c *Column) Spaced(gap, margin float32) *Column {
	c.Gap, c.Margin = gap, margin
	return c
}

// Add appends objects. They show at the next Refresh.
func (c *Column) Add(items ...fyne.CanvasObject) { c.Items = append(c.Items, items...) }

// HeightFor implements Flowing.
func (c *Column) HeightFor(width float32) float32 {
	var total float32
	for _, item := range c.Items {
		if height := HeightOf(item, width-2*c.Margin); height > 0 {
			total += height + c.Gap
		}
	}
	return max(total-c.Gap, 0) + 2*c.Margin
}

// MinSize implements fyne.Widget.
func (c *Column) MinSize() fyne.Size { return fyne.NewSize(0, c.HeightFor(c.Size().Width)) }

// Paint implements Painter.
func (c *Column) Paint(p *Pen) {
	b := p.Box.Inset(c.Margin, c.Margin)
	for _, item := range c.Items {
		height := HeightOf(item, b.W)
		p.Object(b.CutTop(height), item)
		if height > 0 {
			b.CutTop(c.Gap)
		}
	}
}

// Row sets objects side by side. Those with no least width share what the others leave.
type Row struct {
	Drawn
	Items []fyne.CanvasObject
	bar   bool
}

// NewRow returns a row of the usual height.
func NewRow(items ...fyne.CanvasObject) *Row {
	r := &Row{Items: items}
	r.Least.Height = RowHeight
	r.Init(r)
	return r
}

// NewBar returns a taller row with a margin, for the edge of a panel.
func NewBar(items ...fyne.CanvasObject) *Row {
	r := NewRow(items...)
	r.Least.Height, r.bar = BarHeight, true
	return r
}

// Paint implements Painter.
func (r *Row) Paint(p *Pen) {
	b := p.Box
	if r.bar {
		b = b.Centered(b.W-Margin, RowHeight)
	}
	spare, stretchy := b.W+Gap, float32(0)
	for _, item := range r.Items {
		if item.Visible() {
			spare -= item.MinSize().Width + Gap
			if item.MinSize().Width == 0 {
				stretchy++
			}
		}
	}
	for _, item := range r.Items {
		if !item.Visible() {
			continue
		}
		width := item.MinSize().Width
		if width == 0 {
			width = round(max(spare, 0) / stretchy)
		}
		p.Object(b.CutLeft(width), item)
		b.CutLeft(Gap)
	}
}

// Space is an empty object. With no width, it stretches in a Row.
func Space(width, height float32) fyne.CanvasObject { return NewSketch(width, height, func(*Pen) {}) }

// Sized gives an object a least size. With no width, it stretches in a Row.
func Sized(width, height float32, object fyne.CanvasObject) *Sketch {
	return NewSketch(width, height, func(p *Pen) { p.Object(p.Box, object) })
}

// Barred puts a bar above a body and one below it, with a hairline between. Either may be nil.
func Barred(top, body, bottom fyne.CanvasObject) *Sketch {
	return NewSketch(0, 0, func(p *Pen) {
		b := p.Box
		if top != nil {
			p.Object(b.CutTop(top.MinSize().Height), top)
			p.Rect(b.CutTop(1), palette.Void, 0)
		}
		if bottom != nil {
			p.Object(b.CutBottom(bottom.MinSize().Height), bottom)
			p.Rect(b.CutBottom(1), palette.Void, 0)
		}
		p.Object(b, body)
	})
}

// Section is a small heading with a rule after it.
func Section(title string) fyne.CanvasObject {
	return NewSketch(0, 26, func(p *Pen) {
		b := p.Box
		b.CutTop(8)
		b.CutLeft(p.Text(b, strings.ToUpper(title), Caption) + 8)
		p.Rect(Box{b.X, round(b.Center().Y), b.W, 1}, palette.Field, 0)
	})
}

// Labelled puts a name before a control, as a line of a form.
func Labelled(name string, control fyne.CanvasObject) *Row {
	return NewRow(NewSketch(84, 0, func(p *Pen) { p.Text(p.Box, name, Quiet) }), Sized(0, 0, control))
}

// Slot shows one object at a time.
type Slot struct {
	Drawn
	content fyne.CanvasObject
}

// NewSlot returns a slot that shows content.
func NewSlot(content fyne.CanvasObject) *Slot {
	s := &Slot{content: content}
	s.Init(s)
	return s
}

// Set shows another object.
func (s *Slot) Set(content fyne.CanvasObject) {
	s.content = content
	s.Refresh()
}

// Paint implements Painter.
func (s *Slot) Paint(p *Pen) { p.Object(p.Box, s.content) }
