package paint

import (
	"orrery/app/editor/canvas/scene"
	"orrery/app/editor/palette"
	"orrery/preview/draw/shape"
)

// wireWidth is in pixels.
func (f *frame) wireWidth() float64 { return max(2*f.canvas.scale, 1.1*f.viewport.scale) }

// wires draws the plain wires, and then over them those that matter at the moment.
func (f *frame) wires() {
	var lit []*scene.Wire
	for _, w := range f.Scene.Wires {
		curve := w.Curve()
		if !curve.Bounds().Grow(4).Overlaps(f.visible) {
			continue
		}
		if f.isLit(w) {
			lit = append(lit, w)
			continue
		}
		var opacity float32 = 0.72
		switch {
		case w.From.Node.Form == scene.Dock:
			opacity = 0.13 // the input's chip says the same, and these wires cross the whole graph
		case w.From.Node.Muted, !f.detailed():
			opacity = 0.5
		}
		stroke := f.stroke(w, curve)
		stroke.From, stroke.To = palette.Fade(stroke.From, opacity), palette.Fade(stroke.To, opacity)
		f.canvas.wire(stroke)
	}
	for _, w := range lit {
		f.glowing(f.stroke(w, w.Curve()))
	}
}

func (f *frame) isLit(w *scene.Wire) bool {
	hovered := f.Hover.Port != nil && (f.Hover.Port == w.From || f.Hover.Port == w.To)
	return hovered || w == f.Hover.Wire || w == f.Marks.Chosen || f.Marks.Doomed[w] ||
		f.Selected(w.From.Node.Name) || f.Selected(w.To.Node.Name)
}

// stroke gives a wire the colour of what it carries, turning into that of the input it feeds.
func (f *frame) stroke(w *scene.Wire, curve shape.Bezier) shape.Wire {
	s := shape.Wire{Curve: curve, Width: f.wireWidth(), From: palette.Type(w.From.Type), To: palette.Type(w.To.Type)}
	switch {
	case f.Marks.Doomed[w]:
		s.From = palette.Fade(palette.Problem, 0.4)
		s.To = s.From
	case w == f.Marks.Chosen:
		s.From, s.To, s.Width = palette.Accent, palette.Accent, 1.6*s.Width
	case w.To.Faulty:
		s.To = palette.Problem
	}
	return s
}

func (f *frame) glowing(w shape.Wire) {
	if f.View.Zoom >= PictureZoom {
		f.canvas.wire(shape.Wire{Curve: w.Curve, Width: 3.5 * w.Width, From: palette.Fade(w.From, 0.13), To: palette.Fade(w.To, 0.13)})
	}
	w.Width *= 1.15
	f.canvas.wire(w)
}

// plug draws the wire that the user is holding.
func (f *frame) plug() {
	held, end := f.Marks.Plug.Held, f.Marks.PlugAt
	ink := palette.Type(held.Type)
	if f.Marks.Refusal != "" {
		ink = palette.Problem
	}
	curve := scene.Cable(held.Socket(), end)
	if !held.Output {
		curve = scene.Cable(end, held.Socket())
	}
	f.glowing(shape.Wire{Curve: curve, Width: f.wireWidth(), From: ink, To: ink})
	f.canvas.disc(end, 4.5, shape.Box{Fill: ink})
}
