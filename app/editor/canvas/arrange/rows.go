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
	heights := make([]float64, len(v.links[from]))
	for i, l := range v.links[from] {
		heights[i] = l.to.y + l.to.anchor(l.away) - v.anchor(l.own)
	}
	slices.Sort(heights)
	return (heights[len(heights)/2] + heights[(len(heights)-1)/2]) / 2
}

// anchor is the depth at which an edge counts as meeting v. Boxes line up by their tops, not by
// their ports, which would make a chain climb like a stair.
func (v *vertex) anchor(e End) float64 {
	const firstPort = 40
	if v.lane {
		return 0
	}
	return e.top + firstPort
}

// settle moves a column's vertices as near to where they want to be as their order and sizes allow,
// by least squares: runs that would overlap are pooled and move as one.
func settle(column []*vertex, from side) {
	type run struct {
		first int
		sum   float64 // of where its vertices want the top of a tightly packed column
		count float64
	}
	var runs []run
	depths, depth := make([]float64, len(column)), 0.0
	for row, v := range column {
		if row > 0 {
			depth += column[row-1].size.Y + gap(column[row-1], v)
		}
		depths[row] = depth
		r := run{row, v.want(from) - depth, 1}
		for len(runs) > 0 {
			above := runs[len(runs)-1]
			if above.sum/above.count < r.sum/r.count {
				break
			}
			r, runs = run{above.first, above.sum + r.sum, above.count + r.count}, runs[:len(runs)-1]
		}
		runs = append(runs, r)
	}
	for _, r := range runs {
		for row := r.first; row < r.first+int(r.count); row++ {
			column[row].y = r.sum/r.count + depths[row]
		}
	}
}

func gap(upper, lower *vertex) float64 {
	if upper.lane && lower.lane {
		return Grid
	}
	return RowGap
}
