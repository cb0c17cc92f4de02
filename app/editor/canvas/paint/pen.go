package paint

import (
	"image/color"

	"orrery/app/editor/palette"
	"orrery/preview/draw/shape"
	"orrery/preview/draw/typeset"
)

// pen adds shapes to a list from some other units than pixels.
type pen struct {
	list   *shape.List
	scale  float64
	offset shape.Point
}

func (p *pen) point(q shape.Point) shape.Point { return q.Mul(p.scale).Add(p.offset) }

// box draws b with its edges on whole pixels. Its Border alone is in pixels already.
func (p *pen) box(b shape.Box) {
	b.Min, b.Max = p.point(b.Min).Round(), p.point(b.Max).Round()
	b.Max = shape.Pt(max(b.Max.X, b.Min.X+1), max(b.Max.Y, b.Min.Y+1))
	b.Radius, b.Blur = b.Radius*p.scale, b.Blur*p.scale
	b.Ramp.Start, b.Ramp.End = b.Ramp.Start*p.scale, b.Ramp.End*p.scale
	p.list.Box(b)
}

// disc draws b as a circle. Its Border is in pixels.
func (p *pen) disc(centre shape.Point, radius float64, b shape.Box) {
	b.Radius, b.Blur = radius*p.scale, b.Blur*p.scale
	b.Rect = shape.Around(p.point(centre), b.Radius)
	p.list.Box(b)
}

func (p *pen) shadow(r shape.Rect, radius float64) {
	const drop, blur = 4, 16
	p.box(shape.Box{Rect: r.Add(shape.Pt(0, drop)), Radius: radius + blur/4, Blur: blur, Hollow: true, Fill: palette.Fade(black, 0.5)})
}

// wire draws w, whose Width is in pixels.
func (p *pen) wire(w shape.Wire) {
	for i, control := range w.Curve {
		w.Curve[i] = p.point(control)
	}
	p.list.Wire(w)
}

// path joins points with straight lines.
func (p *pen) path(width float64, ink color.NRGBA, points ...shape.Point) {
	for i := 1; i < len(points); i++ {
		p.wire(shape.Wire{Curve: shape.Line(points[i-1], points[i]), Width: width * p.scale, From: ink, To: ink})
	}
}

// The share of a box's spare width that lies before its text.
const (
	flushLeft  = 0
	centred    = 0.5
	flushRight = 1
)

// style is how a piece of text is set.
type style struct {
	font  *typeset.Font
	size  float64
	ink   color.NRGBA
	align float64
}

// text sets one line in the middle of r's height, cut short to fit, and returns its width.
func (p *pen) text(r shape.Rect, text string, s style) float64 {
	// Whole halves of an em keep the number of lines that the font must remember small.
	return p.line(r, s.font.Fit(text, float64(int(2*r.W()/s.size+0.5))/2), s)
}

func (p *pen) line(r shape.Rect, line *typeset.Line, s style) float64 {
	const halfCapital = 0.36 // ems
	width := line.Width * s.size
	origin := shape.Pt(r.Min.X+(r.W()-width)*s.align, r.Centre().Y+halfCapital*s.size)
	p.list.Text(shape.Text{Line: line, Origin: p.point(origin), Size: s.size * p.scale, Color: s.ink})
	return width
}

// paragraph sets lines one under another from the top of r.
func (p *pen) paragraph(r shape.Rect, lines []*typeset.Line, leading float64, s style) {
	for i, line := range lines {
		p.line(shape.XYWH(r.Min.X, r.Min.Y+float64(i)*leading, r.W(), leading), line, s)
	}
}

// chevron draws a small arrowhead that points down, or up if drop is negative.
func (p *pen) chevron(centre shape.Point, drop float64, ink color.NRGBA) {
	p.path(1.3, ink, centre.Add(shape.Pt(-3.5, -drop)), centre.Add(shape.Pt(0, drop)), centre.Add(shape.Pt(3.5, -drop)))
}

// trim returns r without that much of its left and right sides.
func trim(r shape.Rect, left, right float64) shape.Rect {
	r.Min.X, r.Max.X = r.Min.X+left, r.Max.X-right
	return r
}
