// Package batch turns a shape.List into one stream of quads and the texture that they read. It is
// the whole of the painter's work on the CPU.
package batch

import (
	"image"
	"image/color"
	"math"

	"orrery/preview/draw/shape"
)

// Quad is one instance: a four-sided patch that shows part of a rounded box. Its corners are each
// end plus and minus that end's normal, so the quads of a curve meet with no gap or overlap.
type Quad struct {
	Ends           [4]float32 // x and y of the start, then of the end
	Normals        [4]float32
	Patch          [4]float32 // its first and last corners, from the middle of the box
	Style          [4]float32 // half the box's size, its corner radius, 1 / width of the fade
	Ramp           [4]float32 // the blend from From to To is dot(xy, place in the box) + z; w is the border's width
	Texels         [4]float32 // its corners in the atlas; zero if it has no texture
	From, To, Edge color.NRGBA
}

// endless is a half size that puts a box's edge out of sight.
const endless = 1 << 12

// Batch holds the quads of the last List, and the glyphs and images of recent ones.
// The zero value is ready.
type Batch struct {
	Quads []Quad
	// Plain lists the Quads that lie deep inside a large box. They need only its colour, which
	// a software renderer works out three times as fast.
	Plain []int
	atlas *atlas
}

// Build replaces the quads with those of list.
func (b *Batch) Build(list *shape.List) {
	if b.atlas == nil {
		b.atlas = newAtlas(firstAtlas)
	}
	b.fill(list)
	// A fresh atlas forgets what earlier lists needed. It grows only if this one alone overflows it.
	for side := b.atlas.pixels.Rect.Dx(); b.atlas.full && side <= largestAtlas; side *= 2 {
		b.atlas = newAtlas(side)
		b.fill(list)
	}
}

// Atlas returns the texture, and the part of it that has changed since the last call.
func (b *Batch) Atlas() (pixels *image.RGBA, changed image.Rectangle) {
	changed, b.atlas.dirty = b.atlas.dirty, image.Rectangle{}
	return b.atlas.pixels, changed
}

func (b *Batch) fill(list *shape.List) {
	b.Quads, b.Plain = b.Quads[:0], b.Plain[:0]
	var next [3]int
	bounds := list.Bounds()
	for _, kind := range list.Order {
		switch i := next[kind]; kind {
		case shape.BoxKind:
			b.box(&list.Boxes[i])
		case shape.WireKind:
			b.wire(&list.Wires[i], bounds)
		case shape.TextKind:
			b.text(&list.Texts[i])
		}
		next[kind]++
	}
}

func pair(p, q shape.Point) [4]float32 {
	return [4]float32{float32(p.X), float32(p.Y), float32(q.X), float32(q.Y)}
}

func corners(r image.Rectangle) shape.Rect {
	return shape.XYWH(float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy()))
}

// add appends a copy of q that covers r, where the middle of its box is at centre.
func (b *Batch) add(q *Quad, r shape.Rect, centre shape.Point) {
	middle, down := r.Centre().Y, shape.Pt(0, r.H()/2)
	q.Ends = pair(shape.Pt(r.Min.X, middle), shape.Pt(r.Max.X, middle))
	q.Normals, q.Patch = pair(down, down), pair(r.Min.Sub(centre), r.Max.Sub(centre))
	b.Quads = append(b.Quads, *q)
}

func (b *Batch) box(box *shape.Box) {
	half, centre, fade := box.Size().Mul(0.5), box.Centre(), max(box.Blur, 1)
	radius := min(box.Radius, half.X, half.Y)
	q := Quad{Style: pair(half, shape.Pt(radius, 1/fade)), From: box.Fill, Edge: box.Edge}
	q.Ramp[3] = float32(box.Border)
	if ramp := &box.Ramp; ramp.End > ramp.Start {
		slope, axis, edge := 1/(ramp.End-ramp.Start), 0, half.X
		if ramp.Down {
			axis, edge = 1, half.Y
		}
		q.To, q.Ramp[axis], q.Ramp[2] = ramp.Color, float32(slope), float32((edge-ramp.Start)*slope)
	}
	if box.Image != nil {
		// Stopping at the centres of the outer texels keeps the atlas's neighbours from bleeding in.
		texels := corners(b.atlas.image(box.Image, box.W())).Grow(-0.5)
		q.Texels = pair(texels.Min, texels.Max)
		b.add(&q, box.Rect, centre)
		return
	}

	const (
		cornerCut = 0.3  // of its radius: how far in a round corner reaches along its diagonal
		hollowing = 1500 // pixels that make it worth leaving out the inside
		switching = 8000 // pixels that make it worth a change of shader
	)
	outer, inner := box.Grow(fade/2), box.Grow(-cornerCut*radius-box.Border-fade/2-1)
	inner = shape.Rect{Min: inner.Min.Round(), Max: inner.Max.Round()}
	if area := max(inner.W(), 0) * inner.H(); area < hollowing || area < switching && !box.Hollow {
		b.add(&q, outer, centre)
		return
	}
	b.add(&q, shape.Span(outer.Min, shape.Pt(outer.Max.X, inner.Min.Y)), centre)
	b.add(&q, shape.Span(outer.Max, shape.Pt(outer.Min.X, inner.Max.Y)), centre)
	b.add(&q, shape.Span(inner.Min, shape.Pt(outer.Min.X, inner.Max.Y)), centre)
	b.add(&q, shape.Span(inner.Max, shape.Pt(outer.Max.X, inner.Min.Y)), centre)
	if !box.Hollow {
		b.Plain = append(b.Plain, len(b.Quads))
		b.add(&q, inner, centre)
	}
}

func (b *Batch) wire(wire *shape.Wire, bounds shape.Rect) {
	curve, half := &wire.Curve, max(wire.Width, 1)/2
	reach := half + 0.5
	normalAt := func(t float64) shape.Point {
		along := curve.Tangent(t)
		return shape.Pt(-along.Y, along.X).Mul(reach / max(along.Len(), 1e-9))
	}
	quad := Quad{
		Patch: pair(shape.Pt(-1, -reach), shape.Pt(1, reach)),
		Style: [4]float32{endless, float32(half), 0, 1},
		From:  wire.From, To: wire.To,
	}
	bounds = bounds.Grow(reach)
	pieces := curve.Pieces(0.3)
	step := 1 / float64(pieces)
	from, fromNormal := curve[0], normalAt(0)
	for i := 1; i <= pieces; i++ {
		t := float64(i) * step
		to, toNormal := curve.At(t), normalAt(t)
		if shape.Span(from, to).Overlaps(bounds) {
			quad.Ends, quad.Normals = pair(from, to), pair(fromNormal, toNormal)
			quad.Ramp[0], quad.Ramp[2] = float32(step/2), float32(t-step/2)
			b.Quads = append(b.Quads, quad)
		}
		from, fromNormal = to, toNormal
	}
}

// text places each glyph texel for pixel, from a bitmap made at this very size.
func (b *Batch) text(text *shape.Text) {
	origin := text.Origin.Round()
	quad := Quad{Style: [4]float32{endless, endless, 0, 1}, From: text.Color}
	for _, g := range text.Line.Glyphs {
		x := g.X*text.Size + 0.5/phases
		column := math.Floor(x)
		s := b.atlas.glyph(g, text.Size, int((x-column)*phases))
		if s.texels.Empty() {
			continue
		}
		at := origin.Add(shape.Pt(column, g.Y*text.Size).Round())
		texels := corners(s.texels)
		quad.Texels = pair(texels.Min, texels.Max)
		b.add(&quad, corners(s.texels.Sub(s.texels.Min).Add(s.offset)).Add(at), at)
	}
}
