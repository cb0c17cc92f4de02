package paint

import (
	"image/color"
	"math"

	"orrery/app/editor/canvas/scene"
	"orrery/app/editor/dial"
	"orrery/app/editor/palette"
	"orrery/nodes"
	"orrery/preview/draw/shape"
)

const (
	rowText     = 11.5
	fieldRadius = 5
	textInset   = 6
)

// row draws a port's name and control.
func (f *frame) row(p *scene.Port) {
	label := style{font: f.Regular, size: rowText, ink: palette.Mix(palette.Muted, palette.Text, 0.3)}
	switch {
	case p.Faulty:
		label.ink = palette.Problem
	case p == f.Solo:
		label.ink = palette.Good
	case f.Marks.Fitting[p]:
		label.ink = white
	case p.Spare:
		label.ink = palette.Faint
	case len(p.Wires) > 0:
		label.ink = palette.Text
	}
	room, name := trim(p.Row(), textInset, textInset), p.Spec.Name
	if p.Spare {
		name = "+ " + name
	}
	if p.Output {
		label.align = flushRight
	}
	room.Max.X = min(room.Max.X, f.control(p, room))
	f.canvas.text(room, name, label)
}

// control draws what lies beside an input's name, and returns the x at which the name must end.
func (f *frame) control(p *scene.Port, room shape.Rect) float64 {
	const gap = 4
	value := style{f.Regular, rowText, palette.Text, flushRight}
	field := p.Field(0)
	switch p.Control {
	case scene.Bare:
		return room.Max.X
	case scene.Implied:
		value.ink = palette.Faint
		return room.Max.X - gap - f.canvas.text(trim(room, room.W()/2-10, 0), p.Text, value)
	case scene.Numbers:
		if len(p.Value.Numbers) == 1 {
			return f.slider(p, room, value) - gap
		}
		for i, x := range p.Value.Numbers {
			f.canvas.box(f.field(p, i))
			f.canvas.text(p.Field(i), dial.Format(x, 2), style{f.Regular, 10.5, palette.Text, centred})
		}
	case scene.Menu:
		f.canvas.box(f.field(p, 0))
		f.canvas.chevron(shape.Pt(room.Max.X-4, room.Centre().Y), 1.75, palette.Muted)
		return room.Max.X - 14 - gap - f.canvas.text(trim(room, 40, 14), p.Text, value)
	case scene.Switch:
		f.toggle(field.Grow(-2), p.Value.Numbers[0] != 0)
	case scene.Swatch:
		f.canvas.box(f.framed(field, palette.Display([3]float64(p.Value.Numbers))))
	case scene.Gradient:
		f.gradient(field, p.Value.Gradient)
	case scene.Curve:
		f.canvas.box(f.field(p, 0))
		f.curve(trim(field.Grow(-3), 3, 3), p.Value.Curve)
	case scene.Chip:
		return f.chip(p) - gap
	case scene.Summary:
		f.canvas.box(f.field(p, 0))
		f.canvas.text(trim(field, textInset, textInset), p.Text, style{f.Regular, 10.5, palette.Muted, centred})
	}
	return field.Min.X
}

func (f *frame) hovered(p *scene.Port, i int) bool {
	return f.Hover.Part == scene.OnField && f.Hover.Port == p && f.Hover.Field == i
}

// field returns the sunken box behind one part of a control.
func (f *frame) field(p *scene.Port, i int) shape.Box {
	box := shape.Box{Rect: p.Field(i), Radius: fieldRadius, Fill: palette.Fade(palette.Void, 0.45)}
	if f.hovered(p, i) {
		box.Border, box.Edge = f.hairline(), palette.Fade(white, 0.22)
	}
	return box
}

func (f *frame) framed(r shape.Rect, fill color.NRGBA) shape.Box {
	return shape.Box{Rect: r.Grow(-1), Radius: fieldRadius, Fill: fill, Border: f.hairline(), Edge: palette.Fade(white, 0.16)}
}

// slider draws a lone number, and returns the x at which its text starts.
func (f *frame) slider(p *scene.Port, room shape.Rect, value style) float64 {
	x, track := p.Value.Numbers[0], f.field(p, 0)
	if dial.Spans(p.Spec, x) {
		edge := dial.Share(p.Spec, x) * track.W()
		track.Ramp = shape.Ramp{Start: edge - 0.4, End: edge + 0.4, Color: track.Fill}
		track.Fill = palette.Mix(palette.Node, p.Node.Hue, 0.3)
	}
	f.canvas.box(track)
	if p.Spec.Unit != "" {
		room.Max.X -= 3 + f.canvas.text(trim(room, room.W()-48, 0), p.Spec.Unit, style{f.Regular, 10, palette.Muted, flushRight})
	}
	return room.Max.X - f.canvas.text(room, dial.Format(x, 4), value)
}

func (f *frame) toggle(r shape.Rect, on bool) {
	radius := r.H() / 2
	track, knob, x := palette.Fade(palette.Void, 0.6), palette.Faint, r.Min.X+radius
	if on {
		track, knob, x = palette.Mix(palette.Fill, palette.Link, 0.3), palette.Text, r.Max.X-radius
	}
	f.canvas.box(shape.Box{Rect: r, Radius: radius, Fill: track, Border: f.hairline(), Edge: palette.Fade(white, 0.12)})
	f.canvas.disc(shape.Pt(x, r.Centre().Y), radius-2.5, shape.Box{Fill: knob})
}

// gradient draws a strip as coats of colour, each fading in over the last, so its corners stay round.
func (f *frame) gradient(r shape.Rect, stops []nodes.Stop) {
	const coats = 16
	if len(stops) > 0 {
		at := nodes.GradientFunc(stops)
		coat := shape.Box{Rect: r.Grow(-1), Radius: fieldRadius, Fill: palette.Display(at(0))}
		for i := 1.0; i <= coats; i++ {
			coat.Ramp = shape.Ramp{Start: (i - 1) / coats * coat.W(), End: i / coats * coat.W(), Color: palette.Display(at(i / coats))}
			f.canvas.box(coat)
			coat.Fill = color.NRGBA{}
		}
	}
	f.canvas.box(f.framed(r, color.NRGBA{}))
}

func (f *frame) curve(r shape.Rect, points []nodes.Point) {
	if len(points) == 0 {
		return
	}
	at := nodes.CurveFunc(points)
	low, high := 0.0, 1.0
	for _, p := range points {
		low, high = min(low, p.Y), max(high, p.Y)
	}
	var path [21]shape.Point
	for i := range path {
		x := float64(i) / float64(len(path)-1)
		path[i] = shape.Pt(r.Min.X+x*r.W(), r.Max.Y-(at(x)-low)/(high-low)*r.H())
	}
	f.canvas.path(1.4, palette.Type(nodes.CurveType), path[:]...)
}

// chip draws the name of a parameter in a pill, and returns the x at which the pill starts.
func (f *frame) chip(p *scene.Port) float64 {
	const size, padding = 10.5, 7
	r := p.Row().Grow(-1)
	label := f.Regular.Fit(p.Spec.Name, 6).Width * rowText
	line := f.Regular.Fit("$"+p.Text, math.Floor((r.W()-label-textInset-3*padding)/size*2)/2)
	r.Min.X = r.Max.X - line.Width*size - 2*padding
	pill := shape.Box{Rect: r, Radius: r.H(), Fill: palette.Fade(palette.Link, 0.16), Border: f.hairline(), Edge: palette.Fade(palette.Link, 0.3)}
	if f.hovered(p, 0) {
		pill.Edge = palette.Link
	}
	f.canvas.box(pill)
	f.canvas.line(r, line, style{f.Regular, size, palette.Mix(palette.Link, white, 0.25), centred})
	return r.Min.X
}
