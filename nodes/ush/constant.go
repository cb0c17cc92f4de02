package ush

import (
	"math"
	"slices"

	"orrery/nodes/ir"
)

// constantInteger reads an expression that must be known now.
func (p *parser) constantInteger(role string) int {
	first := p.token
	e := p.operators(1)
	value, known := p.evaluate(e)
	if !known || len(value) != 1 || value[0] != math.Trunc(value[0]) || math.Abs(value[0]) > math.MaxUint32 {
		fail(first, "%s must be a constant whole number; use a literal, a static const or a #define", role)
	}
	return int(value[0])
}

func (p *parser) requireConstant(name *token, e *ir.Expr) *ir.Expr {
	folded := p.constant(e)
	if folded == nil {
		fail(name, "the value of %s must be a constant, made of numbers, other constants and intrinsics; compute it inside a function", name)
	}
	return folded
}

// constant returns e as literals where it can, else as it is if it reads only constants, else nil.
func (p *parser) constant(e *ir.Expr) *ir.Expr {
	if value, known := p.evaluate(e); known {
		return literal(e.Type, value)
	}
	switch e.Op {
	case ir.Variable:
		if e.Var.Storage == ir.Constant {
			return e
		}
		return nil
	case ir.Call, ir.Evaluate, sequence:
		return nil
	default:
	}
	folded := *e
	folded.Args = make([]*ir.Expr, len(e.Args))
	for i, arg := range e.Args {
		if folded.Args[i] = p.constant(arg); folded.Args[i] == nil {
			return nil
		}
	}
	return &folded
}

func literal(t ir.Type, value []float64) *ir.Expr {
	if len(value) == 1 {
		return ir.Number(t.Kind, value[0])
	}
	e := ir.Apply(ir.Construct, t)
	if t.Rows > 0 {
		for row := range slices.Chunk(value, t.Width) {
			e.Args = append(e.Args, literal(ir.Vector(t.Kind, t.Width), row))
		}
		return e
	}
	for _, x := range value {
		e.Args = append(e.Args, ir.Number(t.Kind, x))
	}
	return e
}

// evaluate returns the components of a scalar, vector or matrix, if they are known and finite.
func (p *parser) evaluate(e *ir.Expr) (value []float64, known bool) {
	if !e.Type.Numeric() {
		return nil, false
	}
	if stored := p.stored(e); stored != nil {
		if !isFolded(stored) {
			return nil, false
		}
		e = stored
	}
	args := make([][]float64, len(e.Args))
	for i, arg := range e.Args {
		if args[i], known = p.evaluate(arg); !known {
			return nil, false
		}
	}
	value = compute(e, args)
	for i, x := range value {
		if math.IsNaN(x) || math.IsInf(float64(float32(x)), 0) {
			return nil, false
		}
		value[i] = toKind(x, e.Type.Kind)
	}
	return value, value != nil
}

func isFolded(e *ir.Expr) bool {
	return e.Op == ir.Literal || e.Op == ir.Construct && !slices.ContainsFunc(e.Args, func(arg *ir.Expr) bool { return !isFolded(arg) })
}

// stored returns the value that a constant, or a member or element of one, was given.
func (p *parser) stored(e *ir.Expr) *ir.Expr {
	if e.Op == ir.Variable {
		if v := p.variables[e.Var]; v != nil {
			return v.value
		}
		return nil
	}
	if e.Op != ir.Select && (e.Op != ir.Index || e.Args[0].Type.Kind != ir.Array) {
		return nil
	}
	whole := p.stored(e.Args[0])
	if whole == nil || whole.Op != ir.Construct {
		return nil
	}
	if e.Op == ir.Select {
		return whole.Args[e.Member]
	}
	if index, known := p.evaluate(e.Args[1]); known {
		return whole.Args[int(index[0])]
	}
	return nil
}

// toKind converts as a GPU does: toward zero, and modulo 2^32.
func toKind(x float64, kind ir.Kind) float64 {
	switch kind {
	case ir.Bool:
		return truth(x != 0)
	case ir.Int:
		return float64(int32(wrap(x)))
	case ir.Uint:
		return float64(wrap(x))
	default:
		return x
	}
}

func wrap(x float64) uint32 { return uint32(int64(math.Mod(x, 1<<32))) }

func truth(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
