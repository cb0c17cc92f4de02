package paint

import (
	"image/color"

	"orrery/app/editor/canvas/scene"
	"orrery/app/editor/palette"
	"orrery/graph"
	"orrery/preview/draw/shape"
)

func frameHue(group *scene.Frame) color.NRGBA {
	if linear, err := graph.TextValue(group.Source.Color).Numbers(); err == nil && len(linear) >= 3 {
		// Lightened, so that a title in the darkest colour can still be read.
		return palette.Mix(palette.Display([3]float64(linear)), white, 0.18)
	}
	return palette.Muted
}

// group draws a frame.
func (f *frame) group(group *scene.Frame) {
	if !group.Overlaps(f.visible) {
		return
	}
	tint := frameHue(group)
	box := shape.Box{Rect: group.Rect, Radius: 16, Fill: palette.Fade(tint, 0.05), Border: f.hairline(), Edge: palette.Fade(tint, 0.24)}
	switch group {
	case f.Frame:
		box.Edge = palette.Accent
	case f.Hover.Frame:
		box.Edge.A *= 2
	}
	f.canvas.box(box)
}

// heading draws a frame's title and note. The title stays legible from afar, above the frame if it must.
func (f *frame) heading(group *scene.Frame) {
	const titleSize, noteSize, outsideZoom = 14, 11.5, 0.17
	if !group.Grow(titleSize / f.View.Zoom).Overlaps(f.visible) {
		return
	}
	inner := trim(group.Heading(), scene.FramePadding, scene.FramePadding)
	title := style{font: f.Bold, size: max(titleSize, 11/f.View.Zoom), ink: palette.Mix(frameHue(group), white, 0.25)}
	line := shape.XYWH(inner.Min.X, inner.Min.Y+4, inner.W(), scene.FrameTitle)
	if f.View.Zoom < outsideZoom {
		line = shape.XYWH(group.Min.X, group.Min.Y-1.6*title.size, group.W(), 1.6*title.size)
	} else if !f.detailed() {
		line.Max.Y = line.Min.Y + scene.FrameTitle + scene.FramePadding - 6
		title.size = min(title.size, 0.85*line.H())
	}
	if line.W() > 3*title.size {
		f.canvas.text(line, group.Source.Title, title)
	}
	if f.detailed() {
		inner.Min.Y += scene.FrameTitle - 2
		lines := f.Regular.Wrap(group.Source.Note, inner.W()/noteSize, group.NoteLines)
		f.canvas.paragraph(inner, lines, scene.NoteLine, style{font: f.Regular, size: noteSize, ink: palette.Muted})
	}
}

// problems hangs each node's error under it, over everything else.
func (f *frame) problems() {
	if !f.detailed() || f.Marks.Plug != nil {
		return
	}
	for _, n := range f.Scene.Nodes {
		if n.Problem != "" && n.Overlaps(f.visible) {
			f.complaint(&f.canvas, shape.Pt(n.Min.X, n.Max.Y+8), max(n.W(), scene.CardWidth), n.Problem)
		}
	}
}

// complaint draws text in a red bubble, with its top left corner at a point.
func (f *frame) complaint(p *pen, at shape.Point, width float64, text string) {
	const size, leading, padding, mostLines = 11, 15, 8, 5
	lines := f.Regular.Wrap(text, (width-2*padding)/size, mostLines)
	r := shape.XYWH(at.X, at.Y, width, float64(len(lines))*leading+2*padding)
	p.shadow(r, 7)
	p.box(shape.Box{
		Rect: r, Radius: 7, Fill: palette.Mix(palette.Canvas, palette.Problem, 0.2),
		Border: f.hairline(), Edge: palette.Fade(palette.Problem, 0.5),
	})
	p.paragraph(r.Grow(-padding), lines, leading, style{font: f.Regular, size: size, ink: palette.Mix(palette.Problem, white, 0.62)})
}

func (f *frame) marks() {
	marks := &f.Marks
	if marks.Box != nil {
		f.canvas.box(shape.Box{Rect: *marks.Box, Fill: palette.Fade(palette.Accent, 0.07), Border: f.hairline(), Edge: palette.Fade(palette.Accent, 0.7)})
	}
	f.canvas.path(1.6/f.View.Zoom, palette.Problem, marks.Knife...)
	if marks.Plug != nil {
		f.plug()
	}
	if marks.Refusal != "" {
		const width, height = 240, 76
		room := shape.Rect{Max: f.View.Size.Sub(shape.Pt(width+4, height))}
		f.complaint(&f.viewport, room.Clamp(f.View.ToViewport(marks.PlugAt).Add(shape.Pt(14, 18))), width, marks.Refusal)
	}
}

// closeUp shows a large copy of the thumbnail under the pointer, above its node if there is room.
func (f *frame) closeUp() {
	const radius, gap = 72, 10
	if f.Hover.Part != scene.OnOrb {
		return
	}
	n := f.Hover.Node
	thumbnail := f.Thumbnail(n.Name)
	if thumbnail.Image == nil {
		return
	}
	centre := f.View.ToViewport(shape.Pt(n.Orb().Centre().X, n.Min.Y)).Sub(shape.Pt(0, radius+gap))
	if centre.Y < radius {
		centre = f.View.ToViewport(shape.Pt(n.Min.X, n.Orb().Centre().Y)).Sub(shape.Pt(radius+gap, 0))
	}
	ball := shape.Box{
		Rect:   shape.Around(f.View.Viewport().Grow(-radius).Clamp(centre), radius),
		Radius: radius, Border: f.hairline(), Edge: palette.Fade(white, 0.25),
	}
	showPicture(&ball, thumbnail.Image)
	f.viewport.shadow(ball.Rect, radius)
	f.viewport.box(ball)
	if thumbnail.Caption != "" {
		label := shape.XYWH(ball.Min.X+12, ball.Max.Y-18, ball.W()-24, 20)
		f.panel(label)
		f.viewport.text(label, thumbnail.Caption, style{f.Regular, 11, palette.Text, centred})
	}
}

func (f *frame) panel(r shape.Rect) {
	f.viewport.box(shape.Box{Rect: r, Radius: 8, Fill: palette.Fade(palette.Void, 0.98), Border: f.hairline(), Edge: palette.Fade(palette.Outline, 0.7)})
}

func (f *frame) minimap() {
	m := f.Minimap
	if m == nil {
		return
	}
	f.panel(m.Rect)
	for _, group := range f.Scene.Frames {
		f.viewport.box(shape.Box{Rect: m.Place(group.Rect), Radius: 2, Fill: palette.Fade(frameHue(group), 0.16)})
	}
	for _, n := range f.Scene.Nodes {
		fill, marked := f.mark(n)
		if !marked {
			fill = palette.Fade(n.Hue, 0.7)
		}
		f.viewport.box(shape.Box{Rect: m.Place(n.Rect), Radius: 1.5, Fill: fill})
	}
	f.viewport.box(shape.Box{Rect: m.Place(f.visible), Radius: 4, Fill: palette.Fade(white, 0.06), Border: f.hairline(), Edge: palette.Fade(white, 0.45)})
}

// hint shows help for what is under the pointer, or on an empty canvas, how to begin.
func (f *frame) hint() {
	const size, leading, padding, margin = 12, 17, 7, 12
	if len(f.Scene.Doc.Nodes) == 0 {
		middle := f.View.Viewport()
		f.viewport.text(middle.Add(shape.Pt(0, -13)), "Press Space to add a node", style{f.Bold, 16, palette.Muted, centred})
		f.viewport.text(middle.Add(shape.Pt(0, 13)), "Start with a Surface, then wire a colour into it.", style{f.Regular, 13, palette.Faint, centred})
	}
	right := f.View.Size.X
	if f.Minimap != nil {
		right = f.Minimap.Min.X
	}
	lines := f.Regular.Wrap(f.Hint, float64(int(right-2*margin-4*padding)/size), 2)
	if len(lines) == 0 {
		return
	}
	width, height := max(lines[0].Width, lines[len(lines)-1].Width)*size+4*padding, float64(len(lines))*leading+2*padding
	r := shape.XYWH(margin, f.View.Size.Y-margin-height, width, height)
	f.panel(r)
	f.viewport.paragraph(trim(r.Grow(-padding), padding, padding), lines, leading, style{font: f.Regular, size: size, ink: palette.Muted})
}
