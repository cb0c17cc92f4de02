package bound

import (
	"math"

	"orrery/nodes/ir"
)

// progression is a loop's variable that starts somewhere and moves by a constant.
type progression struct {
	start   span
	step    float64
	pending int // writes to it that lay ahead when the loop began
}

// progressions finds the candidates for a loop's counter. The walk must be between its Init and its test.
func (v values) progressions(s *ir.Stmt) map[*ir.Var]progression {
	starts := map[*ir.Var]span{}
	for _, init := range s.Init {
		init.Expr.Walk(func(e *ir.Expr) { eachWrite(e, func(target *ir.Var) { delete(starts, target) }) })
		if target, value := assignment(init); target != nil {
			starts[target] = v.span(value)
		}
	}
	found := map[*ir.Var]progression{}
	for _, step := range s.Step {
		if e := step.Expr; len(e.Args) > 0 && isLocal(e.Args[0]) {
			target := e.Args[0].Var
			if start, ok := starts[target]; ok {
				found[target] = progression{start, v.stride(e), v.pending[target]}
			}
		}
	}
	return found
}

// stride returns what e adds to its first operand, or 0 if that is not a constant.
func (v values) stride(e *ir.Expr) float64 {
	switch e.Op {
	case ir.PreIncrement, ir.PostIncrement:
		return 1
	case ir.PreDecrement, ir.PostDecrement:
		return -1
	case ir.Assign:
		op, amount := e.Compound, e.Args[1]
		if op == 0 && len(amount.Args) == 2 && amount.Args[0].Var == e.Args[0].Var {
			op, amount = amount.Op, amount.Args[1]
		}
		if s := v.span(amount); s.low == s.high {
			return s.low * map[ir.Op]float64{ir.Add: 1, ir.Subtract: -1}[op]
		}
	default:
	}
	return 0
}

var (
	unknownTrips = span{0, math.Inf(1)}
	mirrored     = map[ir.Op]ir.Op{ir.Less: ir.Greater, ir.LessEqual: ir.GreaterEqual, ir.Greater: ir.Less, ir.GreaterEqual: ir.LessEqual}
)

// trips bounds how often a loop's test holds. The walk must have just left the loop.
func (v values) trips(test *ir.Expr, counters map[*ir.Var]progression) span {
	switch {
	case test == nil, test.Op == ir.Literal && test.Value != 0:
		return span{math.Inf(1), math.Inf(1)}
	case test.Op == ir.Literal:
		return span{}
	case test.Op == ir.And:
		a, b := v.trips(test.Args[0], counters), v.trips(test.Args[1], counters)
		return span{min(a.low, b.low), min(a.high, b.high)}
	case mirrored[test.Op] == 0:
		return unknownTrips
	}
	for side, op := range []ir.Op{test.Op, mirrored[test.Op]} {
		counter := test.Args[side]
		if counter.Op == ir.Convert && counter.Type.Kind != ir.Bool && counter.Args[0].Type.Kind != ir.Float {
			counter = counter.Args[0]
		}
		// The step must be the loop's only write to its counter.
		if p, ok := counters[counter.Var]; ok && p.step != 0 && p.pending-v.pending[counter.Var] == 1 {
			own, compared := fullSpan(counter.Type), fullSpan(test.Args[side].Type)
			room := span{max(own.low, compared.low), min(own.high, compared.high)}
			return p.trips(op, v.span(test.Args[1-side]), room, test.Args[side].Type.Kind == ir.Float)
		}
	}
	return unknownTrips
}

// trips bounds how often "counter op limit" holds. Outside room the counter wraps around.
func (p progression) trips(op ir.Op, limit, room span, float bool) span {
	if p.step < 0 {
		flip := func(s span) span { return span{-s.high, -s.low} }
		p.start, p.step, op, limit, room = flip(p.start), -p.step, mirrored[op], flip(limit), flip(room)
	}
	if op != ir.Less && op != ir.LessEqual || !room.holds(p.start) {
		return unknownTrips
	}
	count := func(distance float64) float64 {
		if op == ir.Less {
			return max(math.Ceil(distance/p.step), 0)
		}
		return max(math.Floor(distance/p.step)+1, 0)
	}
	trips := span{count(limit.low - p.start.high), count(limit.high - p.start.low)}
	if float && (p.step != math.Trunc(p.step) || p.start.low != math.Trunc(p.start.low)) {
		// Each sum is rounded by up to a sixteenth of the step, within the reach that is checked below.
		trips = span{math.Floor(trips.low * 0.9), math.Ceil(trips.high*1.1) + 1}
	}
	// Far from zero, adding a small step no longer changes a float.
	stalls := float && max(math.Abs(p.start.low), math.Abs(limit.high)) > p.step*(1<<20)
	last := p.start.low + trips.high*p.step + min(p.start.high-p.start.low, p.step-1)
	if stalls || last > room.high {
		trips.high = math.Inf(1)
	}
	return trips
}
