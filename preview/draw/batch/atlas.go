package batch

import (
	"image"
	"math"

	"github.com/go-text/typesetting/font"
	"golang.org/x/image/draw"

	"orrery/preview/draw/typeset"
)

const (
	firstAtlas   = 1024 // texels a side
	largestAtlas = 8192
	phases       = 3 // places within a pixel at which a glyph is rasterised
)

// atlas packs glyphs and images into one texture, on shelves.
type atlas struct {
	pixels     *image.RGBA
	dirty      image.Rectangle
	full       bool
	shelves    map[int]image.Point // the next free place on the open shelf of each height
	floor      int                 // where the next shelf starts
	glyphs     map[glyphKey]sprite
	images     map[imageKey]image.Rectangle
	rasterizer typeset.Rasterizer
}

type glyphKey struct {
	font        *font.Font
	id          font.GID
	size, phase uint16
}

type imageKey struct {
	image  *image.RGBA
	shrink int
}

// sprite is a glyph's texels, and where their corner lies from its origin.
type sprite struct {
	texels image.Rectangle
	offset image.Point
}

func newAtlas(side int) *atlas {
	pixels := image.NewRGBA(image.Rect(0, 0, side, side))
	return &atlas{
		pixels:  pixels,
		dirty:   pixels.Rect,
		shelves: map[int]image.Point{},
		glyphs:  map[glyphKey]sprite{},
		images:  map[imageKey]image.Rectangle{},
	}
}

// reserve finds room, with an empty texel to the right and below. With no room it sets full.
func (a *atlas) reserve(size image.Point) image.Rectangle {
	const step = 8
	height := (size.Y/step + 1) * step
	at, open := a.shelves[height]
	if !open || at.X+size.X >= a.pixels.Rect.Max.X {
		at = image.Pt(0, a.floor)
		a.floor += height
	}
	texels := image.Rectangle{Min: at, Max: at.Add(size)}
	if !texels.In(a.pixels.Rect) {
		a.full = true
		return image.Rectangle{}
	}
	a.shelves[height] = image.Pt(texels.Max.X+1, at.Y)
	a.dirty = a.dirty.Union(texels)
	return texels
}

// ink thickens partial coverage: blended in sRGB, thin light strokes on a dark ground look starved.
var ink = func() (table [256]uint8) {
	for i := range table {
		table[i] = uint8(255*math.Pow(float64(i)/255, 0.78) + 0.5)
	}
	return table
}()

func (a *atlas) glyph(g typeset.Glyph, size float64, phase int) sprite {
	const steps = 8 // sizes to the pixel
	key := glyphKey{g.Font, g.ID, uint16(size*steps + 0.5), uint16(phase)}
	s, ok := a.glyphs[key]
	if ok {
		return s
	}
	if mask := a.rasterizer.Mask(g, float64(key.size)/steps, float64(phase)/phases); !mask.Rect.Empty() {
		for i, coverage := range mask.Pix {
			mask.Pix[i] = ink[coverage]
		}
		s = sprite{a.reserve(mask.Rect.Size()), mask.Rect.Min}
		draw.Draw(a.pixels, s.texels, mask, mask.Rect.Min, draw.Src)
	}
	a.glyphs[key] = s
	return s
}

// image returns the texels of a copy that is small enough not to alias when drawn width pixels wide.
func (a *atlas) image(source *image.RGBA, width float64) image.Rectangle {
	key := imageKey{source, 1}
	for float64(source.Rect.Dx()/key.shrink) > 1.6*max(width, 1) {
		key.shrink *= 2
	}
	texels, ok := a.images[key]
	if !ok {
		texels = a.reserve(image.Pt(max(source.Rect.Dx()/key.shrink, 1), max(source.Rect.Dy()/key.shrink, 1)))
		if key.shrink == 1 {
			draw.Draw(a.pixels, texels, source, source.Rect.Min, draw.Src)
		} else {
			draw.BiLinear.Scale(a.pixels, texels, source, source.Rect, draw.Src, nil)
		}
		a.images[key] = texels
	}
	return texels
}
