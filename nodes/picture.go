package nodes

import (
	"image"
	"image/color"
	"math"
	"sync"
)

// Picture is a decoded image file, turned upright, with straight alpha. It keeps nothing else of the file.
type Picture struct {
	Size     image.Point
	SRGB     bool // its red, green and blue are encoded; otherwise they are data
	Sampling Sampling

	at func(x, y int) color.NRGBA64
	// converted says that the file holds 8 bits of another colour model, so any finer bits are only rounding.
	converted bool
}

// ReadsPicture reports whether the baker's table is a Picture's.
func (b Baker) ReadsPicture() bool { return b == ImageBaker || b == EquirectBaker }

// Picture decodes the file of a baker that ReadsPicture.
func (b Baker) Picture(args Args) (*Picture, error) {
	stored, turn, err := loadImage(args["path"].Text)
	if err != nil {
		return nil, err
	}
	read, bounds := straight(stored), stored.Bounds()
	p := &Picture{
		Size: turn.shown(bounds.Size()), SRGB: args["content"].Text != "data",
		Sampling: Sampling{RepeatU: true, RepeatV: b == ImageBaker, Mipmaps: true},
		at:       func(x, y int) color.NRGBA64 { return read(turn.source(bounds, x, y)) },
	}
	switch stored.(type) {
	case *image.YCbCr, *image.NYCbCrA, *image.CMYK:
		p.converted = true
	}
	return p, nil
}

// widen times an 8-bit level is the 16-bit level that equals it.
const widen = 0x101

// straight reads a picture's texels, keeping the colour under a transparent one, which the standard
// conversion loses at 8 bits. An opaque picture needs no conversion, and so no allocation for each texel.
func straight(picture image.Image) func(x, y int) color.NRGBA64 {
	if p, ok := picture.(interface {
		image.RGBA64Image
		Opaque() bool
	}); ok && p.Opaque() {
		return func(x, y int) color.NRGBA64 { return color.NRGBA64(p.RGBA64At(x, y)) }
	}
	return func(x, y int) color.NRGBA64 {
		c := picture.At(x, y)
		if c, ok := c.(color.NRGBA); ok {
			return color.NRGBA64{R: uint16(c.R) * widen, G: uint16(c.G) * widen, B: uint16(c.B) * widen, A: uint16(c.A) * widen}
		}
		wide, _ := color.NRGBA64Model.Convert(c).(color.NRGBA64)
		return wide
	}
}

// each visits every texel, and the rows in parallel.
func (p *Picture) each(visit func(x, y int, c color.NRGBA64)) {
	var rows sync.WaitGroup
	for y := range p.Size.Y {
		rows.Go(func() {
			for x := range p.Size.X {
				visit(x, y, p.at(x, y))
			}
		})
	}
	rows.Wait()
}

// linearLight undoes the sRGB transfer function for each 16-bit level.
var linearLight = sync.OnceValue(func() *[1 << 16]float32 {
	var levels [1 << 16]float32
	for i := range levels {
		encoded := float64(i) / math.MaxUint16
		levels[i] = float32(encoded / 12.92)
		if encoded > 0.04045 {
			levels[i] = float32(math.Pow((encoded+0.055)/1.055, 2.4))
		}
	}
	return &levels
})

func (p *Picture) table() *Table {
	texels, levels := make([]float32, 4*p.Size.X*p.Size.Y), linearLight()
	p.each(func(x, y int, c color.NRGBA64) {
		texel := texels[4*(y*p.Size.X+x):]
		for i, level := range [...]uint16{c.R, c.G, c.B, c.A} {
			if texel[i] = float32(level) / math.MaxUint16; p.SRGB && i < 3 {
				texel[i] = levels[level]
			}
		}
	})
	return &Table{Width: p.Size.X, Height: p.Size.Y, Texels: texels, Sampling: p.Sampling}
}

// Needs says what it takes to hold a picture's texels.
type Needs struct {
	Color bool // some texel is not grey
	Alpha bool // some texel is not opaque
	Deep  bool // some level lies between two of 8 bits
}

// Needs looks at every texel.
func (p *Picture) Needs() Needs {
	rows := make([]Needs, p.Size.Y)
	p.each(func(_, y int, c color.NRGBA64) {
		deep := c.R%widen|c.G%widen|c.B%widen|c.A%widen != 0
		rows[y].add(Needs{Color: c.R != c.G || c.G != c.B, Alpha: c.A != math.MaxUint16, Deep: deep && !p.converted})
	})
	var all Needs
	for _, row := range rows {
		all.add(row)
	}
	return all
}

func (n *Needs) add(more Needs) {
	*n = Needs{n.Color || more.Color, n.Alpha || more.Alpha, n.Deep || more.Deep}
}

// Image returns the texels in the smallest type of image that meets the needs.
func (p *Picture) Image(needs Needs) image.Image {
	if !needs.Deep {
		return p.Bytes(needs, func(level uint16) uint8 { return uint8((int(level) + widen/2) / widen) })
	}
	if !needs.Color && !needs.Alpha {
		grey := image.NewGray16(image.Rectangle{Max: p.Size})
		p.each(func(x, y int, c color.NRGBA64) { grey.SetGray16(x, y, color.Gray16{Y: c.R}) })
		return grey
	}
	full := image.NewNRGBA64(image.Rectangle{Max: p.Size})
	p.each(full.SetNRGBA64)
	return full
}

// Bytes returns an 8-bit image, with a byte made from each 16-bit level.
func (p *Picture) Bytes(needs Needs, narrow func(level uint16) uint8) image.Image {
	if !needs.Color && !needs.Alpha {
		grey := image.NewGray(image.Rectangle{Max: p.Size})
		p.each(func(x, y int, c color.NRGBA64) { grey.SetGray(x, y, color.Gray{Y: narrow(c.R)}) })
		return grey
	}
	full := image.NewNRGBA(image.Rectangle{Max: p.Size})
	p.each(func(x, y int, c color.NRGBA64) {
		full.SetNRGBA(x, y, color.NRGBA{R: narrow(c.R), G: narrow(c.G), B: narrow(c.B), A: narrow(c.A)})
	})
	return full
}
