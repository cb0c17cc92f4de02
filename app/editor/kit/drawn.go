package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Painter is a widget that draws itself with a Pen.
type Painter interface {
	fyne.Widget
	Paint(p *Pen)
}

// Drawn is the base of a Painter. Refresh paints it again, but not the widgets inside it.
type Drawn struct {
	widget.BaseWidget
	Least fyne.Size // its MinSize
	self  Painter
}

// Init must be given the widget that embeds d.
func (d *Drawn) Init(self Painter) {
	d.self = self
	d.ExtendBaseWidget(self)
}

// MinSize implements fyne.Widget.
func (d *Drawn) MinSize() fyne.Size { return d.Least }

// CreateRenderer implements fyne.Widget.
func (d *Drawn) CreateRenderer() fyne.WidgetRenderer {
	r := &renderer{painter: d.self}
	r.Layout(d.Size())
	return r
}

type renderer struct {
	painter Painter
	pen     Pen
}

func (r *renderer) Layout(size fyne.Size) {
	r.pen.begin(size)
	if size.Width > 0 {
		r.painter.Paint(&r.pen)
	}
}

// repaint is refreshed to mark a window dirty. Refreshing the widget itself would make Fyne free the
// textures of everything inside it.
var repaint = &canvas.Rectangle{}

func (r *renderer) Refresh() {
	r.Layout(r.painter.Size())
	if c := fyne.CurrentApp().Driver().CanvasForObject(r.painter); c != nil {
		c.Refresh(repaint)
	}
}

func (r *renderer) MinSize() fyne.Size           { return r.painter.MinSize() }
func (r *renderer) Objects() []fyne.CanvasObject { return r.pen.objects }
func (r *renderer) Destroy()                     {}

// Hot is the base of a Painter that reacts to the pointer.
type Hot struct {
	Drawn
	Tip     string
	Hovered bool
}

// MouseIn implements desktop.Hoverable.
func (h *Hot) MouseIn(*desktop.MouseEvent) {
	h.Hovered = true
	h.Refresh()
	if h.Tip != "" {
		CurrentHost().tip.showSoon(h.Tip, h.self)
	}
}

// MouseMoved implements desktop.Hoverable.
func (h *Hot) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (h *Hot) MouseOut() {
	h.Hovered = false
	h.Refresh()
	h.HideTip()
}

// HideTip takes the tooltip away, once the user has begun to act.
func (h *Hot) HideTip() { CurrentHost().tip.hide() }

// Sketch is a Painter made from a function.
type Sketch struct {
	Drawn
	paint func(p *Pen)
}

// NewSketch returns a widget of at least that size.
func NewSketch(width, height float32, paint func(p *Pen)) *Sketch {
	s := &Sketch{paint: paint}
	s.Least = fyne.NewSize(width, height)
	s.Init(s)
	return s
}

// Paint implements Painter.
func (s *Sketch) Paint(p *Pen) { s.paint(p) }

// Held reports whether a modifier key is down. Fyne's drag and scroll events do not say.
func Held(modifier fyne.KeyModifier) bool {
	driver, ok := fyne.CurrentApp().Driver().(desktop.Driver)
	return ok && driver.CurrentKeyModifiers()&modifier != 0
}
