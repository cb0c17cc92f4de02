package fields

import (
	"cmp"
	"slices"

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
}

func newCurve(b Binding) Field {
	c := &curve{Binding: b}
	x := kit.NewSlider(nodes.Port{Max: 1, Strict: true}, func(x float64) {
		c.plot.pick(c.insert(without(c.points, c.plot.selected), nodes.Point{X: x, Y: c.points[c.plot.selected].Y}))
	}, b.Done)
	y := kit.NewSlider(nodes.Port{Max: 1}, func(y float64) {
		c.plot.pick(c.insert(without(c.points, c.plot.selected), nodes.Point{X: c.points[c.plot.selected].X, Y: y}))
	}, b.Done)
	x.Name, y.Name = "in", "out"
	c.plot = newPlot(c, 130, b.Done, func() {
		x.SetValue(c.points[c.plot.selected].X)
		y.SetValue(c.points[c.plot.selected].Y)
	})
	return Field{Object: kit.NewColumn(c.plot, kit.NewRow(x, y)), Wide: true, Show: c.show}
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
	const segments = 64
	c.plot.paintGrid(p, 4, 4)
	valueAt := nodes.CurveFunc(c.points)
	for i := range segments {
		from, to := float64(i)/segments, float64(i+1)/segments
		p.Line(c.plot.point(from, c.depth(valueAt(from))), c.plot.point(to, c.depth(valueAt(to))), palette.Type(nodes.CurveType), 1.5)
	}
	for i := range c.points {
		fill := palette.Text
		if i == c.plot.selected {
			fill = palette.Accent
		}
		p.Dot(c.plot.point(c.place(i)), 12, fill, palette.Canvas)
	}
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
