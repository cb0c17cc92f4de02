package arrange

import "slices"

// straighten gives each vertex a height that keeps it level with its neighbours.
func (t table) straighten() {
	const sweeps = 9 // odd, so that the last one lines inputs up with what they feed
	for i := range sweeps {
		t.sweep(side(1-i%2), settle)
	}
}

// want returns the median of the heights that would make v's edges on one side level.
func (v *vertex) want(from side) float64 {
	if len(v.links[from]) == 0 {
		return v.y
	}
	// Wires can bend, so a box that has boxes to line up with takes no notice of lanes.
	choosy := !v.lane && slices.ContainsFunc(v.links[from], func(l link) bool { return !l.to.lane })
	var heights []float64
	for _, l := range v.links[from] {
		if !choosy || !l.to.lane {
			heights = append(heights, l.to.y+l.to.anchor(l.away)-v.anchor(l.own))
		}
	}
	slices.Sort(heights)
	return (heights[len(heights)/2] + heights[(len(heights)-1)/2]) / 2
}

// anchor is the depth at which an edge counts as meeting v. Boxes line up by their tops, not by
// their ports, which would make a chain climb like a stair.
func (v *vertex) anchor(e End) float64 {
	const firstPort = 30
	return e.top + min(firstPort, v.size.Y/2)
}

// settle moves a column's vertices as near to where they want to be as their order and sizes allow,
// by least squares: runs that would overlap are pooled and move as one.
func settle(column []*vertex, from side) {
	type run struct {
		first, end int
		sum        float64 // of where its vertices want the top of a tightly packed column
		weight     float64
	}
	var runs []run
	depths, depth := make([]float64, len(column)), 0.0
	for row, v := range column {
		if row > 0 {
			depth += column[row-1].size.Y + gap(column[row-1], v)
		}
		depths[row] = depth
		weight := 1.0
		if v.lane {
			weight = 0.001 // lanes give way to boxes
		}
		r := run{row, row + 1, weight * (v.want(from) - depth), weight}
		for len(runs) > 0 {
			above := runs[len(runs)-1]
			if above.sum/above.weight < r.sum/r.weight {
				break
			}
			r, runs = run{above.first, r.end, above.sum + r.sum, above.weight + r.weight}, runs[:len(runs)-1]
		}
		runs = append(runs, r)
	}
	for _, r := range runs {
		for row := r.first; row < r.end; row++ {
			column[row].y = r.sum/r.weight + depths[row]
		}
	}
}

func gap(upper, lower *vertex) float64 {
	switch {
	case upper.lane && lower.lane:
		return Grid / 2
	case upper.lane || lower.lane:
		return RowGap * 2 / 3
	}
	return RowGap
}
