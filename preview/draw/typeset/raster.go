package typeset

import (
	"image"
	"image/draw"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/vector"
)

// Rasterizer fills glyph outlines. The zero value is ready, and is not safe for concurrent use.
type Rasterizer struct {
	faces map[*font.Font]*font.Face // its own, since a Face has caches that the shaper's goroutine writes
	path  vector.Rasterizer
}

// Mask returns the coverage of a glyph at size pixels to the em, moved right by shift pixels. Its
// bounds are relative to the glyph's origin, and empty for a glyph with no outline.
func (r *Rasterizer) Mask(g Glyph, size, shift float64) *image.Alpha {
	if r.faces == nil {
		r.faces = map[*font.Font]*font.Face{}
	}
	if r.faces[g.Font] == nil {
		r.faces[g.Font] = font.NewFace(g.Font)
	}
	outline, _ := r.faces[g.Font].GlyphData(g.ID).(font.GlyphOutline)
	scale := size / float64(g.Font.Upem())
	place := func(p font.SegmentPoint) (x, y float64) { return float64(p.X)*scale + shift, -float64(p.Y) * scale }

	var bounds image.Rectangle
	for _, segment := range outline.Segments {
		for _, p := range segment.ArgsSlice() {
			x, y := place(p)
			pixel := image.Pt(int(math.Floor(x)), int(math.Floor(y)))
			bounds = bounds.Union(image.Rectangle{Min: pixel, Max: pixel.Add(image.Pt(1, 1))})
		}
	}
	mask := image.NewAlpha(bounds)
	if bounds.Empty() {
		return mask
	}

	r.path.Reset(bounds.Dx(), bounds.Dy())
	r.path.DrawOp = draw.Src
	for _, segment := range outline.Segments {
		var xs, ys [3]float32
		for i, p := range segment.ArgsSlice() {
			x, y := place(p)
			xs[i], ys[i] = float32(x-float64(bounds.Min.X)), float32(y-float64(bounds.Min.Y))
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			r.path.ClosePath()
			r.path.MoveTo(xs[0], ys[0])
		case opentype.SegmentOpLineTo:
			r.path.LineTo(xs[0], ys[0])
		case opentype.SegmentOpQuadTo:
			r.path.QuadTo(xs[0], ys[0], xs[1], ys[1])
		case opentype.SegmentOpCubeTo:
			r.path.CubeTo(xs[0], ys[0], xs[1], ys[1], xs[2], ys[2])
		}
	}
	r.path.ClosePath()
	r.path.Draw(mask, bounds, image.Opaque, image.Point{})
	return mask
}
