package thumbs

import (
	"image"
	"image/color"
	"math"
	"slices"

	"orrery/app/editor/canvas/paint"
	"orrery/app/editor/dial"
	"orrery/app/editor/palette"
	"orrery/nodes"
	"orrery/preview"
)

// negative is a node's values on the disc, before they are made fit to see.
type negative struct {
	values *preview.Image
	output nodes.Type
	levels [][]float64 // the finite values of each channel that is shown, in rising order; never empty
}

func newNegative(values *preview.Image, output nodes.Type) negative {
	n := negative{values, output, make([][]float64, min(output.Width(), 3))}
	for c := range n.levels {
		for pixel := range slices.Chunk(values.Pix, 4) {
			if x := float64(pixel[c]); pixel[3] == 1 && math.Abs(x) <= math.MaxFloat32 {
				n.levels[c] = append(n.levels[c], x)
			}
		}
		if slices.Sort(n.levels[c]); len(n.levels[c]) == 0 {
			n.levels[c] = []float64{0}
		}
	}
	return n
}

// extent returns the least value, and the greatest among the lower share of each channel.
func (n negative) extent(share float64) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, levels := range n.levels {
		low, high = min(low, levels[0]), max(high, levels[int(share*float64(len(levels)-1))])
	}
	return low, high
}

// flat reports whether every pixel is the same.
func (n negative) flat() bool {
	return !slices.ContainsFunc(n.levels, func(levels []float64) bool {
		high := levels[len(levels)-1]
		return high-levels[0] > 1e-4*max(math.Abs(high), 1e-3)
	})
}

// dark reports whether nearly every pixel is nearly zero.
func (n negative) dark() bool {
	low, high := n.extent(0.95)
	return max(-low, high) < 0.01
}

// develop makes the picture. Numbers that stray from 0 to 1 are stretched to fit, and colours are
// dimmed to fit, so that kelvins and bright light both show their pattern.
func (n negative) develop() paint.Thumbnail {
	low, high := n.extent(1)
	caption := dial.Format(low, 3) + " to " + dial.Format(high, 3)
	switch {
	case n.flat() && len(n.levels) == 1:
		return paint.Thumbnail{Caption: dial.Format(high, 3)}
	case n.output == nodes.Color || n.flat():
		_, bright := n.extent(0.95) // a few glints should not darken the rest
		low, high = 0, max(bright, 1)
	case low > -0.01 && high < 1.01 && high-low > 0.2:
		low, high = 0, 1
	}
	picture := image.NewRGBA(n.values.Rect)
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			pixel := n.values.At(x, y)
			var level [3]float64
			for c := range level {
				if pixel[3] > 0 && (c < len(n.levels) || len(n.levels) == 1) {
					level[c] = (float64(pixel[c]/pixel[3]) - low) / (high - low)
				}
			}
			picture.Set(x, y, palette.Mix(palette.Void, tone(level, n.output), relief(x, y, picture.Rect.Dx())))
		}
	}
	return paint.Thumbnail{Image: picture, Caption: caption}
}

// tone shows colours as light, and other numbers as even steps of lightness, vectors in softened hues.
func tone(level [3]float64, output nodes.Type) color.NRGBA {
	if output == nodes.Color {
		return palette.Display(level)
	}
	grey := (level[0] + level[1] + level[2]) / 3
	step := func(x float64) uint8 { return uint8(255 * min(max(0.7*x+0.3*grey, 0), 1)) }
	return color.NRGBA{R: step(level[0]), G: step(level[1]), B: step(level[2]), A: 0xff}
}

// relief dims the rim a little, so that even a flat colour reads as a globe.
func relief(x, y, side int) float64 {
	u, v := 2*float64(x)/float64(side)-1, 2*float64(y)/float64(side)-1
	return 0.7 + 0.3*math.Sqrt(max(1-u*u-v*v, 0))
}
