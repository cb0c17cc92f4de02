package js

import (
	"fmt"
	"slices"

	"orrery/codegen/printer"
	"orrery/nodes/ir"
)

// reference stands for the object through which a function writes to its argument.
const reference ir.Intrinsic = "reference"

func referenceTo(place *ir.Expr) *ir.Expr { return ir.BuiltinOf(reference, place.Type, place) }

func withReferences(call *ir.Expr) *ir.Expr {
	changed := ir.CallOf(call.Func, slices.Clone(call.Args)...)
	for i, param := range call.Func.Params {
		if byReference(param) && !param.Type.Resource() {
			changed.Args[i] = referenceTo(call.Args[i])
		}
	}
	return changed
}

// spelled is an expression that prints as text.
func spelled(p *printer.Printer, t ir.Type, text string) *ir.Expr {
	v := &ir.Var{Type: t}
	p.Spell(v, text)
	return ir.Ref(v)
}

// settled works out the subscripts of a place first, so that use may read and write it freely.
func settled(p *printer.Printer, place *ir.Expr, use func(place *ir.Expr) printer.Code) printer.Code {
	var names, subscripts []*ir.Expr
	var settle func(e *ir.Expr) *ir.Expr
	settle = func(e *ir.Expr) *ir.Expr {
		if e.Op == ir.Variable {
			return e
		}
		copied := *e
		copied.Args = append([]*ir.Expr{settle(e.Args[0])}, e.Args[1:]...)
		if e.Op == ir.Index && e.Args[1].Op != ir.Literal {
			copied.Args[1] = spelled(p, e.Args[1].Type, fmt.Sprint("$", len(names)))
			names, subscripts = append(names, copied.Args[1]), append(subscripts, e.Args[1])
		}
		return &copied
	}
	code := use(settle(place))
	if len(names) == 0 {
		return code
	}
	return atom("((%s) => %s)(%s)", printer.List(names, p.Text), code.At(printer.Postfix), printer.List(subscripts, p.Text))
}

func accessor(p *printer.Printer, place *ir.Expr) printer.Code {
	return settled(p, place, func(place *ir.Expr) printer.Code {
		return atom("({ get value() { return %s; }, set value($new) { %s; } })", p.Text(place), store(p, place, spelled(p, place.Type, "$new")))
	})
}

// store returns the assignment that puts a value in a place.
func store(p *printer.Printer, place, value *ir.Expr) string {
	if place.Op == ir.Variable || place.Args[0].Type.Resource() {
		return p.Text(place) + " = " + p.Text(value)
	}
	whole := place.Args[0]
	var changed printer.Code
	switch place.Op {
	case ir.Select:
		changed = atom("{ ...%s, %s: %s }", p.Text(whole), p.Names.Member(whole.Type.Struct, place.Member), p.Text(value))
	case ir.Index:
		changed = formula(p, "with", "a.map((old, i) => i === b ? c : old)", whole.Type, whole, place.Args[1], value)
	default:
		numbers := components(whole.Type)
		for i := range numbers {
			numbers[i] = "a" + numbers[i]
		}
		for i, at := range components(place.Type) {
			numbers[place.Lanes[i]] = "b" + at
		}
		changed = formula(p, "with_"+laneNames(place.Lanes), shaped(whole.Type, numbers), whole.Type, whole, value)
	}
	return store(p, whole, spelled(p, whole.Type, changed.Text))
}

var steps = map[ir.Op]ir.Op{ir.PreIncrement: ir.Add, ir.PostIncrement: ir.Add, ir.PreDecrement: ir.Subtract, ir.PostDecrement: ir.Subtract}

// update prints an assignment or an increment.
func update(p *printer.Printer, e *ir.Expr) printer.Code {
	if e.Op != ir.Assign && e.Args[0].Op == ir.Variable && e.Type.Width == 1 && e.Type.Kind != ir.Uint {
		return p.Common(e)
	}
	return settled(p, e.Args[0], func(place *ir.Expr) printer.Code {
		var value *ir.Expr
		switch {
		case e.Op != ir.Assign:
			value = ir.Apply(steps[e.Op], e.Type, place, spelled(p, e.Type, each(e.Type, "1")))
		case e.Compound != 0:
			value = ir.Apply(e.Compound, e.Type, place, e.Args[1])
		default:
			value = e.Args[1]
		}
		switch stored := store(p, place, value); {
		case e.Op == ir.PostIncrement || e.Op == ir.PostDecrement:
			return atom("[%s, %s][0]", p.Text(place), stored)
		case place.Op == ir.Variable:
			return printer.Code{Text: stored, Level: printer.Assignment}
		default:
			return atom("(%s, %s)", stored, p.Text(place))
		}
	})
}

// Threads run one after another, so an atomic is a plain update. In each template, old is the element.
var atomics = map[ir.Intrinsic]string{
	ir.InterlockedAdd: "old + b", ir.InterlockedAnd: "old & b", ir.InterlockedOr: "old | b", ir.InterlockedXor: "old ^ b",
	ir.InterlockedMin: "Math.min(old, b)", ir.InterlockedMax: "Math.max(old, b)", ir.InterlockedExchange: "b",
	ir.InterlockedCompareExchange: "old === b ? c : old",
}

func atomic(p *printer.Printer, e *ir.Expr) printer.Code {
	element, params, operands := e.Args[0], "a b", e.Args[1:2]
	if e.Intrinsic == ir.InterlockedCompareExchange {
		params, operands = "a b c", e.Args[1:3]
	}
	body := []string{"const old = a.value;", "a.value = " + wrapped(element.Type.Kind, atomics[e.Intrinsic]) + ";", "return old;"}
	old := p.Invoke(printer.Helper{Name: string(e.Intrinsic), Params: params, Body: body}, element.Type,
		append([]*ir.Expr{referenceTo(element)}, operands...)...)
	if len(e.Args) == 1+len(operands) {
		return old
	}
	return p.Expr(ir.Apply(ir.Assign, element.Type, e.Args[len(e.Args)-1], spelled(p, element.Type, old.Text)))
}
