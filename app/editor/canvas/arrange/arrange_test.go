package arrange

import (
	"testing"

	"pgregory.net/rapid"

	"orrery/preview/draw/shape"
)

func cards(count int, edges ...[2]int) Graph {
	var g Graph
	for range count {
		g.Sizes = append(g.Sizes, shape.Pt(190, 100))
	}
	for _, e := range edges {
		g.Edges = append(g.Edges, Edge{End{Box: e[0], Y: 30}, End{Box: e[1], Y: 70}})
	}
	return g
}

// anyGraph has edges only from lower numbers to higher, unless cycles is set.
func anyGraph(t *rapid.T, cycles bool) Graph {
	var g Graph
	for range rapid.IntRange(1, 30).Draw(t, "boxes") {
		g.Sizes = append(g.Sizes, shape.Pt(rapid.Float64Range(20, 250).Draw(t, "w"), rapid.Float64Range(20, 300).Draw(t, "h")))
	}
	box := rapid.IntRange(0, len(g.Sizes)-1)
	for range rapid.IntRange(0, 60).Draw(t, "edges") {
		if from, to := box.Draw(t, "from"), box.Draw(t, "to"); cycles || from < to {
			g.Edges = append(g.Edges, Edge{End{Box: from, Y: 10}, End{Box: to, Y: 15}})
		}
	}
	return g
}

func expectApart(t *rapid.T, g Graph, places []shape.Point) {
	for a := range places {
		for b := range a {
			if g.rect(places, a).Overlaps(g.rect(places, b)) {
				t.Fatalf("boxes %d and %d overlap", a, b)
			}
		}
	}
}

func TestEdgesRunRightAndBoxesStayApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGraph(t, false)
		places := Layout(g)
		expectApart(t, g, places)
		for _, e := range g.Edges {
			if g.rect(places, e.From.Box).Max.X >= places[e.To.Box].X {
				t.Fatalf("%v runs backwards", e)
			}
		}
	})
}

func TestAGroupHoldsNoStrangersEvenWithCycles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGraph(t, true)
		g.Groups = make([]Group, 3)
		homes := rapid.SliceOfN(rapid.IntRange(-2, 2), len(g.Sizes), len(g.Sizes)).Draw(t, "homes")
		for box, home := range homes {
			if home >= 0 {
				g.Groups[home] = Group{append(g.Groups[home].Boxes, box), shape.Pt(20, 54), shape.Pt(20, 30)}
			}
		}
		places := Layout(g)
		expectApart(t, g, places)
		for i, group := range g.Groups {
			for _, a := range group.Boxes {
				for _, b := range group.Boxes {
					span := g.rect(places, a).Union(g.rect(places, b))
					span = shape.Rect{Min: span.Min.Sub(group.Before), Max: span.Max.Add(group.After)}
					for stranger, home := range homes {
						if home != i && span.Overlaps(g.rect(places, stranger)) {
							t.Fatalf("box %d is inside group %d", stranger, i)
						}
					}
				}
			}
		}
	})
}

func TestAChainIsOneRow(t *testing.T) {
	const length = 5000
	g := cards(length)
	for i := 1; i < length; i++ {
		g.Edges = append(g.Edges, Edge{End{Box: i - 1, Y: 30}, End{Box: i, Y: 70}})
	}
	for i, p := range Layout(g) {
		if p != shape.Pt(float64(i)*(190+ColumnGap), 0) {
			t.Fatalf("box %d is at %v", i, p)
		}
	}
}

func TestAZigzagIsUntangled(t *testing.T) {
	// It is a path, so it can be drawn with no crossing, but not in the order of its numbers.
	g := cards(9, [2]int{0, 5}, [2]int{3, 5}, [2]int{3, 8}, [2]int{1, 8}, [2]int{1, 6}, [2]int{4, 6}, [2]int{4, 7}, [2]int{2, 7})
	places := Layout(g)
	for _, a := range g.Edges {
		for _, b := range g.Edges {
			if places[a.From.Box].Y < places[b.From.Box].Y && places[a.To.Box].Y > places[b.To.Box].Y {
				t.Errorf("%v crosses %v", a, b)
			}
		}
	}
}

func TestGroupsThatFeedNothingFillGaps(t *testing.T) {
	// Box 0 feeds one long group and eight short ones, which in a single column would stand 1,140 tall.
	g := cards(10)
	g.Sizes[1].X = 1200
	for box := 1; box < 10; box++ {
		g.Edges = append(g.Edges, Edge{To: End{Box: box}})
		g.Groups = append(g.Groups, Group{Boxes: []int{box}})
	}
	if size := g.bounds(Layout(g)).Size(); size.X > 1450 || size.Y > 1000 {
		t.Errorf("the layout is %v", size)
	}
}

func TestCompleteLeavesFixedBoxesAlone(t *testing.T) {
	g := cards(3, [2]int{2, 0})
	places := []shape.Point{{X: 1000, Y: 500}, {X: 750, Y: 500}, {}}
	Complete(g, places, []int{2})
	if places[0] != shape.Pt(1000, 500) || places[1] != shape.Pt(750, 500) || places[2] != shape.Pt(750, 630) {
		t.Errorf("got %v, want the last left of what it feeds and under what is in the way", places)
	}
}
