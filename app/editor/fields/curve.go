package fields

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2/canvas"

	"orrery/app/editor/kit"
	"orrery/app/editor/model"
	"orrery/app/editor/palette"
	"orrery/nodes"
)

type curve struct {
	Binding
	points    []nodes.Point
	low, high float64 // the values at the bottom and the top
	plot      *plot
	line      *canvas.Image
	traced    string // what line shows
}

func newCurve(b Binding) Field {
	c := &curve{Binding: b, line: kit.NewPicture()}
	x := kit.NewSlider(nodes.Port{Max: 1, Strict: true}, func(x float64) {
		c.plot.pick(c.insert(without(c.points, c.plot.selected), nodes.Point{X: x, Y: c.points[c.plot.selected].Y}))
	}, b.Done)
	y := kit.NewSlider(nodes.Port{Max: 1}, func(y float64) {
		c.plot.pick(c.insert(without(c.points, c.plot.selected), nodes.Point{X: c.points[c.plot.selected].X, Y: y}))
	}, b.Done)
	x.Name, y.Name = "in", "out"
	c.plot = newPlot(c, 120, b.Done, func() {
		x.SetValue(c.points[c.plot.selected].X)
		y.SetValue(c.points[c.plot.selected].Y)
	})
	return Field{Object: kit.NewColumn(c.plot, kit.NewRow(x, y, shapesButton(c.shapes))), Wide: true, Show: c.show}
}

func (c *curve) show(v nodes.Value) {
	c.points = slices.SortedStableFunc(slices.Values(v.Curve), func(a, b nodes.Point) int { return cmp.Compare(a.X, b.X) })
	if len(c.points) == 0 {
		c.points = []nodes.Point{{}}
	}
	if !c.plot.held { // the range must not slide under a drag
		c.low, c.high = 0, 1
		for _, point := range c.points {
			c.low, c.high = min(c.low, point.Y), max(c.high, point.Y)
		}
	}
	c.plot.pick(c.plot.selected)
}

func (c *curve) set(points []nodes.Point) {
	c.points = points
	c.Set(model.Literal(nodes.CurveType, nodes.Value{Curve: points}))
}

func (c *curve) insert(others []nodes.Point, point nodes.Point) int {
	points, index := reinsert(others, point, func(p nodes.Point) float64 { return p.X })
	c.set(points)
	return index
}

func (c *curve) depth(value float64) float64 { return (c.high - value) / (c.high - c.low) }

func (c *curve) pointAt(x, y float64) nodes.Point {
	return nodes.Point{X: x, Y: c.high - y*(c.high-c.low)}
}

func (c *curve) count() int           { return len(c.points) }
func (c *curve) add(x, y float64) int { return c.insert(c.points, c.pointAt(x, y)) }

func (c *curve) place(index int) (x, y float64) {
	return kit.Clamp(c.points[index].X, 0, 1), c.depth(c.points[index].Y)
}

func (c *curve) move(index int, x, y float64) int {
	return c.insert(without(c.points, index), c.pointAt(x, y))
}

func (c *curve) remove(index int) {
	if len(c.points) > 1 {
		c.set(without(c.points, index))
	}
}

func (c *curve) paint(p *kit.Pen) {
	c.plot.paintGrid(p, 4, 4)
	area, scale := c.plot.area(), kit.CurrentHost().Scale()
	size := image.Pt(max(int(area.W*scale), 2), max(int(area.H*scale), 2))
	if key := fmt.Sprint(size, c.points, c.low, c.high); key != c.traced {
		valueAt := nodes.CurveFunc(c.points)
		c.traced, c.line.Image = key, trace(size, 1.6*float64(scale), func(x float64) float64 { return c.depth(valueAt(x)) })
		c.line.Refresh()
	}
	p.Object(area, c.line)
	for i := range c.points {
		fill := palette.Text
		if i == c.plot.selected {
			fill = palette.Accent
		}
		p.Dot(c.plot.point(c.place(i)), 12, fill, palette.Canvas)
	}
}

// trace draws a graph with a smooth line and a wash under it. Fyne's own lines are jagged.
func trace(size image.Point, width float64, depthAt func(x float64) float64) *image.RGBA {
	const wash = 0.1
	picture, ink := image.NewRGBA(image.Rectangle{Max: size}), palette.Type(nodes.CurveType)
	rowAt := func(column float64) float64 { return depthAt(column/float64(size.X)) * float64(size.Y) }
	for x := range size.X {
		left, right := rowAt(float64(x)), rowAt(float64(x+1))
		slant := math.Hypot(1, right-left)
		for y := range size.Y {
			below := (float64(y) + 0.5 - (left+right)/2) / slant
			cover := max(kit.Clamp(width/2+0.5-math.Abs(below), 0, 1), wash*kit.Clamp(below, 0, 1))
			level := func(full uint8) uint8 { return uint8(float64(full) * cover) }
			picture.SetRGBA(x, y, color.RGBA{R: level(ink.R), G: level(ink.G), B: level(ink.B), A: level(0xff)})
		}
	}
	return picture
}

func (p *plot) paintGrid(pen *kit.Pen, columns, rows int) {
	pen.Rect(pen.Box, palette.Canvas, kit.Radius)
	a := p.area()
	for i := range columns + 1 {
		pen.Rect(kit.Box{X: a.X + a.W*float32(i)/float32(columns), Y: a.Y, W: 1, H: a.H}, palette.Grid, 0)
	}
	for i := range rows + 1 {
		pen.Rect(kit.Box{X: a.X, Y: a.Y + a.H*float32(i)/float32(rows), W: a.W, H: 1}, palette.Grid, 0)
	}
}
