package imagefile

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// cellOf sorts colours into cells by the top six bits of each channel.
func cellOf(c color.NRGBA) int { return int(c.R>>2)<<12 | int(c.G>>2)<<6 | int(c.B>>2) }

const cells = 1 << 18

func isClear(c color.NRGBA) bool { return c.A < 0x80 }

// cluster is a weighted sum of colours.
type cluster struct {
	sum    mgl64.Vec3
	weight float64
}

func (c cluster) mean() mgl64.Vec3 { return c.sum.Mul(1 / c.weight) }

func (c cluster) plus(d cluster) cluster { return cluster{c.sum.Add(d.sum), c.weight + d.weight} }

type histogram struct {
	cells    []cluster
	anyClear bool
}

func newHistogram() *histogram { return &histogram{cells: make([]cluster, cells)} }

func (h *histogram) add(c color.NRGBA) {
	if isClear(c) {
		h.anyClear = true
		return
	}
	h.cells[cellOf(c)] = h.cells[cellOf(c)].plus(cluster{mgl64.Vec3{float64(c.R), float64(c.G), float64(c.B)}, 1})
}

// box is some cells that share one entry of a palette.
type box struct {
	cells  []cluster
	mean   mgl64.Vec3
	axis   int     // the channel in which they differ most
	spread float64 // their squared error in it
}

func newBox(cells []cluster) box {
	var all cluster
	for _, c := range cells {
		all = all.plus(c)
	}
	b := box{cells: cells, mean: all.mean()}
	for axis := range 3 {
		spread := 0.0
		for _, c := range cells {
			miss := c.mean()[axis] - b.mean[axis]
			spread += c.weight * miss * miss
		}
		if spread > b.spread && len(cells) > 1 {
			b.axis, b.spread = axis, spread
		}
	}
	return b
}

// halves cuts a box at its mean.
func (b box) halves() (box, box) {
	along := func(c cluster) float64 { return c.mean()[b.axis] }
	slices.SortFunc(b.cells, func(c, d cluster) int { return cmp.Compare(along(c), along(d)) })
	cut := max(slices.IndexFunc(b.cells, func(c cluster) bool { return along(c) > b.mean[b.axis] }), 1)
	return newBox(b.cells[:cut]), newBox(b.cells[cut:])
}

// palette keeps cutting the box with the largest error. Entry 0 is black or clear, for empty space.
func (h *histogram) palette() *palette {
	p := &palette{colors: color.Palette{color.NRGBA{A: 0xff}}, nearest: slices.Repeat([]int16{-1}, cells)}
	if h.anyClear {
		p.colors[0] = color.Transparent
	}
	used := slices.DeleteFunc(h.cells, func(c cluster) bool { return c.weight == 0 })
	if len(used) == 0 {
		return p
	}
	for i, c := range used {
		// The root lets a small bright detail compete with a large dim sky.
		weight := math.Sqrt(c.weight)
		used[i] = cluster{c.mean().Mul(weight), weight}
	}
	bySpread := func(a, b box) int { return cmp.Compare(b.spread, a.spread) }
	boxes := []box{newBox(used)}
	for len(boxes) < 255 && boxes[0].spread > 0 {
		low, high := boxes[0].halves()
		boxes = append(boxes[1:], low, high)
		slices.SortFunc(boxes, bySpread)
	}
	for _, b := range boxes {
		p.colors = append(p.colors, color.NRGBA{R: uint8(b.mean[0] + 0.5), G: uint8(b.mean[1] + 0.5), B: uint8(b.mean[2] + 0.5), A: 0xff})
	}
	return p
}

type palette struct {
	colors  color.Palette
	nearest []int16 // the entry for each cell, or -1 until it is needed
}

// An ordered dither stays still from frame to frame, where error diffusion would crawl.
var bayer = [4][4]int{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}

func (p *palette) paint(pixels []color.NRGBA, size image.Point) *image.Paletted {
	frame := image.NewPaletted(image.Rectangle{Max: size}, p.colors)
	for i, c := range pixels {
		if isClear(c) || c == p.colors[0] {
			continue
		}
		offset := (bayer[i/size.X%4][i%size.X%4] - 8) / 2
		shift := func(x uint8) uint8 { return uint8(min(max(int(x)+min(offset, int(x)), 0), 0xff)) }
		c = color.NRGBA{R: shift(c.R), G: shift(c.G), B: shift(c.B), A: 0xff}
		if p.nearest[cellOf(c)] < 0 {
			p.nearest[cellOf(c)] = int16(p.colors.Index(c))
		}
		frame.Pix[i] = uint8(p.nearest[cellOf(c)])
	}
	return frame
}
