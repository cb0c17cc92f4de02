package preview

import (
	"context"
	"fmt"
	"image"
	"math"
	"time"

	"github.com/go-gl/gl/v4.3-core/gl"

	"orrery/codegen"
)

// CheckSize refuses a picture or map that is empty or too large.
func CheckSize(size image.Point) error {
	if min(size.X, size.Y) < 1 || max(size.X, size.Y) > MaxSide {
		return fmt.Errorf("the size %dx%d is outside the limit of 1 to %d pixels a side", size.X, size.Y, MaxSide)
	}
	return nil
}

// Render draws a picture for a display: sRGB, with premultiplied alpha. It fills all of into, which may
// not be a SubImage. A Program that was compiled for a Map shows that map, unrolled.
func (g *GPU) Render(program *codegen.Program, view View, into *image.RGBA) (Stats, error) {
	return g.RenderContext(context.Background(), program, view, into)
}

// RenderContext is Render that stops soon after ctx ends, and then leaves into as it was.
func (g *GPU) RenderContext(ctx context.Context, program *codegen.Program, view View, into *image.RGBA) (Stats, error) {
	size := into.Rect.Size()
	if err := CheckSize(size); err != nil {
		return Stats{}, err
	}
	return g.do(ctx, program, view, func(r *run) error {
		whole := image.Rectangle{Max: size}
		radiance, err := r.radiance(size, whole, view.Samples)
		if err != nil {
			return err
		}
		defer r.stats.since(time.Now(), PostStep, "display")
		shown := r.target(forBytes, size)
		r.display(shown, radiance, r.bloom(radiance), size, whole, true)
		read(shown, gl.UNSIGNED_BYTE, into.Pix)
		return nil
	})
}

// RenderHDR draws linear radiance with premultiplied alpha, before bloom, exposure and tone map.
func (g *GPU) RenderHDR(program *codegen.Program, view View, into *Image) (Stats, error) {
	return g.renderWindow(program, view, into.Rect.Max, into)
}

// Pixel returns what RenderHDR would give at one place, for the cost of that pixel.
func (g *GPU) Pixel(program *codegen.Program, view View, size image.Point, x, y int) ([4]float32, error) {
	pixel := NewImage(image.Rect(x, y, x+1, y+1))
	if !pixel.Rect.In(image.Rectangle{Max: size}) {
		return [4]float32{}, nil
	}
	_, err := g.renderWindow(program, view, size, pixel)
	return pixel.At(x, y), err
}

func (g *GPU) renderWindow(program *codegen.Program, view View, size image.Point, into *Image) (Stats, error) {
	if err := CheckSize(size); err != nil {
		return Stats{}, err
	}
	return g.do(context.Background(), program, view, func(r *run) error {
		radiance, err := r.radiance(size, into.Rect, view.Samples)
		if err == nil {
			readUpright(radiance, into)
		}
		return err
	})
}

func readUpright(t *target, into *Image) {
	read(t, gl.FLOAT, into.Pix)
	spare := make([]float32, 4*into.Rect.Dx())
	for top, bottom := into.Rect.Min.Y, into.Rect.Max.Y-1; top < bottom; top, bottom = top+1, bottom-1 {
		copy(spare, into.Row(top))
		copy(into.Row(top), into.Row(bottom))
		copy(into.Row(bottom), spare)
	}
}

// Encoding is what the numbers of a streamed picture mean.
type Encoding uint8

// The encodings.
const (
	Radiance Encoding = iota // as RenderHDR
	Display                  // as Render, from 0 to 1 and with no dither
	Dithered                 // Display, for rounding to 8 bits
)

// streamPixels is the most that Stream draws at once.
const streamPixels = 1 << 22

// Stream draws a picture of any size in bounded memory, and hands it over in Bands. The receiver may keep
// each band, but may not call the GPU.
func (g *GPU) Stream(ctx context.Context, program *codegen.Program, view View, size image.Point, encoding Encoding, receive func(*Image) error) (Stats, error) {
	if err := CheckSize(size); err != nil {
		return Stats{}, err
	}
	bands := []image.Rectangle{{Max: size}}
	if size.X*size.Y > streamPixels {
		bands = Bands(size, streamPixels/2)
	}
	return g.do(ctx, program, view, func(r *run) error {
		var bloom *target
		if len(bands) > 1 && encoding != Radiance && view.Scene.Bloom > 0 {
			// Bloom needs the whole picture, but not its detail.
			small := size.Div(int(math.Ceil(math.Sqrt(float64(size.X*size.Y) / (1 << 20)))))
			whole, err := r.radiance(small, image.Rectangle{Max: small}, 1)
			if err != nil {
				return err
			}
			bloom = r.bloom(whole)
		}
		for _, window := range bands {
			radiance, err := r.radiance(size, window, view.Samples)
			if err != nil {
				return err
			}
			start, band := time.Now(), NewImage(window)
			if encoding == Radiance {
				readUpright(radiance, band)
			} else {
				if len(bands) == 1 {
					bloom = r.bloom(radiance)
				}
				shown := r.target(forDisplay, window.Size())
				r.display(shown, radiance, bloom, size, window, encoding == Dithered)
				read(shown, gl.FLOAT, band.Pix)
			}
			r.stats.since(start, PostStep, "display")
			if err := receive(band); err != nil {
				return err
			}
		}
		return nil
	})
}
