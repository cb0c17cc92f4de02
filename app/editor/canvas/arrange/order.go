package arrange

import (
	"cmp"
	"slices"
)

// untangle reorders each column by the mean row of its neighbours, back and forth, and keeps the
// order with the fewest crossings.
func (t table) untangle() {
	const sweeps = 12
	best, fewest := t.clone(), t.crossings()
	for i := 0; i < sweeps && fewest > 0; i++ {
		t.sweep(side(i%2), sortByNeighbours)
		t.sweep(side(i%2), swapNeighbours)
		if n := t.crossings(); n < fewest {
			best, fewest = t.clone(), n
		}
	}
	copy(t, best)
	for _, column := range t {
		number(column)
	}
}

func (t table) clone() table {
	c := make(table, len(t))
	for i, column := range t {
		c[i] = slices.Clone(column)
	}
	return c
}

func number(column []*vertex) {
	for row, v := range column {
		v.row = row
	}
}

// level orders the ends of edges down a column: by row, then by port.
func (v *vertex) level(e End) float64 { return float64(v.row) + e.Y/(v.size.Y+1) }

func sortByNeighbours(column []*vertex, from side) {
	var linked []*vertex
	means := make([]float64, len(column))
	for _, v := range column {
		for _, l := range v.links[from] {
			means[v.row] += l.to.level(l.away) / float64(len(v.links[from]))
		}
		if len(v.links[from]) > 0 {
			linked = append(linked, v)
		}
	}
	slices.SortStableFunc(linked, func(a, b *vertex) int { return cmp.Compare(means[a.row], means[b.row]) })
	for row, v := range column {
		if len(v.links[from]) > 0 {
			column[row], linked = linked[0], linked[1:]
		}
	}
	number(column)
}

// swapNeighbours exchanges each two adjacent vertices whose edges then cross less.
func swapNeighbours(column []*vertex, _ side) {
	for row := 1; row < len(column); row++ {
		upper, lower := column[row-1], column[row]
		const mostPairs = 1000 // so that two hubs side by side cost little
		gain := 0
		for s := range upper.links {
			if len(upper.links[s])*len(lower.links[s]) > mostPairs {
				continue
			}
			for _, a := range upper.links[s] {
				for _, b := range lower.links[s] {
					gain += cmp.Compare(a.to.level(a.away), b.to.level(b.away))
				}
			}
		}
		if gain > 0 {
			column[row-1], column[row] = lower, upper
			lower.row, upper.row = row-1, row
		}
	}
}

// crossings counts the pairs of edges whose order differs at their two ends.
func (t table) crossings() int {
	count := 0
	for _, column := range t {
		var edges [][2]float64
		for _, v := range column {
			for _, l := range v.links[left] {
				edges = append(edges, [2]float64{v.level(l.own), l.to.level(l.away)})
			}
		}
		slices.SortFunc(edges, func(a, b [2]float64) int { return slices.Compare(a[:], b[:]) })
		var seen []float64
		for _, e := range edges {
			at, _ := slices.BinarySearch(seen, e[1]+1e-9)
			count += len(seen) - at
			seen = slices.Insert(seen, at, e[1])
		}
	}
	return count
}
