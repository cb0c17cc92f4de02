package arrange

import (
	"cmp"
	"slices"

	"orrery/preview/draw/shape"
)

// vertex is a box, or a lane that keeps a column clear for an edge that passes through it.
type vertex struct {
	size    shape.Point
	lane    bool
	column  int // counted from the right
	row     int
	y       float64
	links   [2][]link // by side
	visited bool
}

// side is where a vertex's neighbours lie.
type side int

const (
	left side = iota
	right
)

// link is an edge as one of its vertices sees it.
type link struct {
	to        *vertex
	own, away End
}

func join(from, to *vertex, e Edge) {
	from.links[right] = append(from.links[right], link{to, e.From, e.To})
	to.links[left] = append(to.links[left], link{from, e.To, e.From})
}

// columns lays out a graph that has no groups.
func columns(g Graph) []shape.Point {
	boxes := make([]*vertex, len(g.Sizes))
	for i, size := range g.Sizes {
		boxes[i] = &vertex{size: size}
	}
	rank(boxes, g.Edges)
	connect(boxes, g.Edges)
	table := firstOrder(boxes)
	table.untangle()
	table.straighten()

	spans, x := make([][2]float64, len(table)), 0.0
	for i, column := range slices.Backward(table) {
		width, wires := 0.0, 0
		for _, v := range column {
			width, wires = max(width, v.size.X), wires+len(v.links[right])
		}
		// A thick bundle of wires needs more room to fan out.
		spans[i], x = [2]float64{x, x + width}, x+width+ColumnGap+min(float64(wires/3)*Grid, ColumnGap)
	}
	places := make([]shape.Point, len(boxes))
	for i, v := range boxes {
		// A box that is much narrower than its column goes to the side where most of its wires are.
		const noticeable = 100
		x, slack := spans[v.column][0], spans[v.column][1]-spans[v.column][0]-v.size.X
		if slack > noticeable && len(v.links[right]) >= len(v.links[left]) {
			x += slack
		}
		places[i] = Snap(shape.Pt(x, v.y))
	}
	return moveTo(places, g.bounds(places).Min, shape.Point{})
}

// rank puts each box as far right as its edges allow, so that it sits beside what it feeds. The
// edge that closes a cycle is left pointing backwards.
func rank(boxes []*vertex, edges []Edge) {
	feeds := make([][]int, len(boxes))
	for _, e := range edges {
		feeds[e.From.Box] = append(feeds[e.From.Box], e.To.Box)
	}
	started, finished := make([]bool, len(boxes)), make([]bool, len(boxes))
	var visit func(box int)
	visit = func(box int) {
		if started[box] {
			return
		}
		started[box] = true
		for _, next := range feeds[box] {
			if visit(next); finished[next] {
				boxes[box].column = max(boxes[box].column, boxes[next].column+1)
			}
		}
		finished[box] = true
	}
	for box := range boxes {
		visit(box)
	}
	pullLeft(boxes, edges)
}

// pullLeft moves a box that takes in more edges than it sends out to just after its sources, which
// shortens more edges than it lengthens.
func pullLeft(boxes []*vertex, edges []Edge) {
	sources, sent := map[*vertex][]*vertex{}, map[*vertex]int{}
	for _, e := range edges {
		if from, to := boxes[e.From.Box], boxes[e.To.Box]; from.column > to.column {
			sources[to] = append(sources[to], from)
			sent[from]++
		}
	}
	byColumn := func(a, b *vertex) int { return a.column - b.column }
	for _, v := range slices.Backward(slices.SortedStableFunc(slices.Values(boxes), byColumn)) {
		if len(sources[v]) > sent[v] {
			v.column = slices.MinFunc(sources[v], byColumn).column - 1
		}
	}
}

// connect links neighbouring columns, through lanes where an edge spans several. Edges from one
// output share their lanes.
func connect(boxes []*vertex, edges []Edge) {
	// Lanes could grow as the square of the boxes, so very long edges get none.
	const longest = 12
	lanes := map[End][]*vertex{}
	for _, e := range edges {
		from, to := boxes[e.From.Box], boxes[e.To.Box]
		span := from.column - to.column
		if span < 1 || span > longest {
			continue
		}
		output := e.From
		for i := range span - 1 {
			if i == len(lanes[output]) {
				lane := &vertex{lane: true, column: from.column - 1}
				lanes[output] = append(lanes[output], lane)
				join(from, lane, Edge{From: e.From})
			}
			from, e.From = lanes[output][i], End{}
		}
		join(from, to, e)
	}
}

// table holds the vertices by column, from the right, and then by row.
type table [][]*vertex

// firstOrder lists vertices as a walk up from the results meets them, which leaves a tree uncrossed.
func firstOrder(boxes []*vertex) table {
	var t table
	var visit func(v *vertex)
	visit = func(v *vertex) {
		if v.visited {
			return
		}
		for len(t) <= v.column {
			t = append(t, nil)
		}
		v.visited, v.row = true, len(t[v.column])
		t[v.column] = append(t[v.column], v)
		slices.SortStableFunc(v.links[left], func(a, b link) int { return cmp.Compare(a.own.Y, b.own.Y) })
		for _, l := range v.links[left] {
			visit(l.to)
		}
	}
	for _, v := range boxes {
		if len(v.links[right]) == 0 {
			visit(v)
		}
	}
	return t
}

// sweep calls step on each column in turn, starting on the side whose links step should follow.
func (t table) sweep(from side, step func(column []*vertex, from side)) {
	for i := range t {
		if from == left {
			i = len(t) - 1 - i
		}
		step(t[i], from)
	}
}
