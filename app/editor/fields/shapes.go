package fields

import (
	"slices"

	"orrery/app/editor/kit"
	"orrery/nodes"
)

// shapesButton opens a menu of changes to a whole gradient or curve, and of ones to start from.
func shapesButton(items func() []kit.Item) *kit.Button {
	button := kit.NewTool(kit.IconMore, "Flip it, or start from a ready shape", nil).As(kit.Raised)
	button.OnTap = func() { kit.CurrentHost().Menu(kit.Bounds(button).Below(), items()) }
	return button
}

var readyGradients = []struct {
	title  string
	colors []string
}{
	{"Black to white", []string{"#000000", "#ffffff"}},
	{"Fire", []string{"#000000", "#7a1203", "#e8590c", "#ffc23d", "#fffbe8"}},
	{"Sea to snow", []string{"#061a3a", "#14568a", "#cdbf8c", "#3f6b2e", "#6b5a43", "#f4f6f8"}},
	{"Desert", []string{"#3b1f14", "#8f4a24", "#c98a52", "#ecd2a4"}},
	{"Ice", []string{"#0d2740", "#4d8fb8", "#bfe2f0", "#ffffff"}},
	{"Belts and zones", []string{"#6e4630", "#e9dcc3", "#b5774a", "#f3ead8", "#8c6a55", "#d8c3a0"}},
}

// evenly spreads stops from 0 to 1.
func evenly(stops []nodes.Stop) []nodes.Stop {
	for i := range stops {
		stops[i].At = float64(i) / float64(max(len(stops)-1, 1))
	}
	return stops
}

func (g *gradient) shapes() []kit.Item {
	item := func(title string, stops []nodes.Stop) kit.Item {
		return kit.Item{Title: title, Run: func() {
			g.set(stops)
			g.Done()
		}}
	}
	var flipped []nodes.Stop
	for _, stop := range slices.Backward(g.stops) {
		flipped = append(flipped, nodes.Stop{At: 1 - stop.At, Color: stop.Color})
	}
	items := []kit.Item{item("Flip", flipped), item("Space evenly", evenly(slices.Clone(g.stops))), {}}
	for _, ready := range readyGradients {
		stops := make([]nodes.Stop, len(ready.colors))
		for i, hex := range ready.colors {
			stops[i].Color, _ = linear(hex)
		}
		items = append(items, item(ready.title, evenly(stops)))
	}
	return items
}

func (c *curve) shapes() []kit.Item {
	item := func(title string, points ...nodes.Point) kit.Item {
		return kit.Item{Title: title, Run: func() {
			c.set(points)
			c.Done()
		}}
	}
	var flipped []nodes.Point
	for _, point := range slices.Backward(c.points) {
		flipped = append(flipped, nodes.Point{X: 1 - point.X, Y: point.Y})
	}
	start, end := nodes.Point{}, nodes.Point{X: 1, Y: 1}
	return []kit.Item{
		item("Flip", flipped...), {},
		item("Straight", start, end),
		item("Contrast", start, nodes.Point{X: 0.3, Y: 0.12}, nodes.Point{X: 0.7, Y: 0.88}, end),
		item("Lift", start, nodes.Point{X: 0.3, Y: 0.65}, end),
		item("Sink", start, nodes.Point{X: 0.7, Y: 0.35}, end),
		item("Ridge", start, nodes.Point{X: 0.5, Y: 1}, nodes.Point{X: 1}),
	}
}
