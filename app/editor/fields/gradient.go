package fields

import (
	"cmp"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"orrery/app/editor/kit"
	"orrery/app/editor/model"
	"orrery/app/editor/palette"
	"orrery/nodes"
)

type gradient struct {
	Binding
	stops   []nodes.Stop
	plot    *plot
	picture *canvas.Image
}

func newGradient(b Binding) Field {
	g := &gradient{Binding: b, picture: kit.NewPicture()}
	swatch := newSwatch(func(c [3]float64) {
		stops := slices.Clone(g.stops)
		stops[g.plot.selected].Color = c
		g.set(stops)
	}, b.Done)
	at := kit.NewSlider(nodes.Port{Max: 1, Strict: true}, func(x float64) { g.plot.pick(g.move(g.plot.selected, x, 0)) }, b.Done)
	at.Name = "at"
	g.plot = newPlot(g, 44, b.Done, func() {
		swatch.show(g.stops[g.plot.selected].Color)
		at.SetValue(g.stops[g.plot.selected].At)
	})
	g.plot.level = true
	return Field{Object: kit.NewColumn(g.plot, kit.NewRow(swatch, at, shapesButton(g.shapes))), Wide: true, Show: func(v nodes.Value) {
		g.show(v.Gradient)
		g.plot.pick(g.plot.selected)
	}}
}

func (g *gradient) show(stops []nodes.Stop) {
	stops = slices.SortedStableFunc(slices.Values(stops), func(a, b nodes.Stop) int { return cmp.Compare(a.At, b.At) })
	if len(stops) == 0 {
		stops = []nodes.Stop{{}}
	}
	if !slices.Equal(stops, g.stops) {
		g.stops = stops
		colorAt := nodes.GradientFunc(stops)
		kit.Shade(g.picture, 512, 1, func(x, _ float64) color.NRGBA { return palette.Display(colorAt(x)) })
	}
}

func (g *gradient) set(stops []nodes.Stop) {
	g.show(stops)
	g.Set(model.Literal(nodes.GradientType, nodes.Value{Gradient: stops}))
}

func (g *gradient) insert(others []nodes.Stop, stop nodes.Stop) int {
	stops, index := reinsert(others, stop, func(s nodes.Stop) float64 { return s.At })
	g.set(stops)
	return index
}

func (g *gradient) count() int                     { return len(g.stops) }
func (g *gradient) place(index int) (x, y float64) { return kit.Clamp(g.stops[index].At, 0, 1), 1 }

func (g *gradient) add(x, _ float64) int {
	return g.insert(g.stops, nodes.Stop{At: x, Color: nodes.GradientFunc(g.stops)(x)})
}

func (g *gradient) move(index int, x, _ float64) int {
	return g.insert(without(g.stops, index), nodes.Stop{At: x, Color: g.stops[index].Color})
}

func (g *gradient) remove(index int) {
	if len(g.stops) > 1 {
		g.set(without(g.stops, index))
	}
}

func (g *gradient) paint(p *kit.Pen) {
	bar := p.Box.Inset(plotInset, 0)
	bar.H -= 16
	p.Object(bar, g.picture)
	p.Shape(bar.Inset(-1, -1), nil, palette.Outline, 1, 2)
	for i, stop := range g.stops {
		at, rim := g.plot.point(g.place(i)), palette.Muted
		if i == g.plot.selected {
			rim = palette.Accent
		}
		p.Line(fyne.NewPos(at.X, bar.H-5), at, rim, 1.5)
		p.Dot(at, 14, palette.Display(stop.Color), rim)
	}
}
