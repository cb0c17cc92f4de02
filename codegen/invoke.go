package codegen

import (
	"fmt"
	"slices"

	"orrery/nodes"
	"orrery/nodes/ir"
)

// invoke calls one of an op's functions. Each parameter is bound by its name, unless it is given.
func (b *body) invoke(o *op, f *ir.Func, given map[string]*ir.Expr) *ir.Expr {
	args := b.operands.take(len(f.Params))
	for i, p := range f.Params {
		if args[i] = given[p.Name]; args[i] == nil {
			args[i] = b.argument(o, p)
		}
	}
	f, args = b.specialise(f, args, b.fn.Module)
	if b.small(f) {
		return b.substitute(f.Body[0].Expr, f.Params, args)
	}
	return ir.CallOf(f, args...)
}

func (b *body) argument(o *op, p *ir.Var) *ir.Expr {
	if nodes.IsPixel(p.Type) {
		return b.pixel
	}
	if r := o.def.Resource(p.Name); r != nil {
		return b.resource(&value{op: o, resource: r}, p.Type, o)
	}
	if i := slices.IndexFunc(o.def.Flags, func(f nodes.Flag) bool { return f.Name == p.Name }); i >= 0 {
		return ir.Truth(o.wired(o.def.Flags[i].Input))
	}
	i := o.def.InputFor(p.Name)
	if i < 0 {
		b.blame(o, fmt.Errorf("nothing supplies the parameter %q of type %s", p.Name, p.Type))
		return ir.Ref(p)
	}
	switch in := o.inputs[i]; {
	case p.Type.Resource():
		return b.resource(in, p.Type, o)
	case p.Type.Kind == ir.Field:
		return &ir.Expr{Op: ir.Variable, Type: p.Type, Func: b.field(o, i, p.Type.Width)}
	case o.def.Inputs[i].Rate == nodes.Static:
		return ir.Numbers(in.origin().literal.Numbers, p.Type)
	default:
		return b.number(in, p.Type)
	}
}

// wired reports whether an input is fed by code, rather than by a value.
func (o *op) wired(input string) bool {
	i := portIndex(o.def.Inputs, input)
	return i >= 0 && o.inputs[i].origin().literal == nil
}

// setting returns the value of an input that takes no wire.
func (o *op) setting(input string) (nodes.Value, bool) {
	if i := portIndex(o.def.Inputs, input); i >= 0 && !o.wired(input) {
		return *o.inputs[i].origin().literal, true
	}
	return nodes.Value{}, false
}

type fieldKey struct {
	value *value
	width int
}

// field returns an input's whole upstream graph as a function of a Pixel.
func (g *generator) field(o *op, input, width int) *ir.Func {
	key := fieldKey{o.inputs[input], width}
	if g.fields[key] == nil {
		b := g.newBody(o.name+"_"+o.def.Inputs[input].Name, o.scope)
		b.compute(key.value)
		b.result(b.number(key.value, ir.Vector(ir.Float, width)))
		g.fields[key] = g.interned.one(b.fn)
	}
	return g.fields[key]
}

// specialise returns a copy of f in which each field is a fixed function, since shaders have no function
// pointers, and the arguments that are left. A field argument is a Variable whose Func is set.
func (g *generator) specialise(f *ir.Func, given []*ir.Expr, module string) (*ir.Func, []*ir.Expr) {
	if !slices.ContainsFunc(f.Params, func(p *ir.Var) bool { return p.Type.Kind == ir.Field }) {
		return f, given
	}
	fixed := map[*ir.Var]*ir.Expr{}
	key := fmt.Sprintf("%p", f)
	var params []*ir.Var
	var args []*ir.Expr
	for i, p := range f.Params {
		if arg := given[i]; p.Type.Kind == ir.Field {
			fixed[p] = arg
			key += fmt.Sprintf(" %p", arg.Func)
		} else {
			params, args = append(params, p), append(args, arg)
		}
	}
	if g.special[key] == nil {
		copied := f.Rewrite(func(e *ir.Expr) {
			switch {
			case e.Op == ir.Variable && fixed[e.Var] != nil:
				*e = *fixed[e.Var]
			case e.Op == ir.Evaluate:
				*e = *convert(ir.CallOf(e.Args[0].Func, e.Args[1]), e.Type)
			case e.Op == ir.Call:
				e.Func, e.Args = g.specialise(e.Func, e.Args, module)
			}
		}, nil)
		copied.Params, copied.Module = params, module
		g.special[key] = copied
	}
	return g.special[key], args
}

// maxInlined is the most operations in a function that is written out in place of its call.
const maxInlined = 7

// small reports whether to write Add(a, b) as a + b. Arguments never have effects, so they may be repeated or dropped.
func (g *generator) small(f *ir.Func) bool {
	small, ok := g.inlines[f]
	if !ok {
		small = len(f.Body) == 1 && f.Body[0].Kind == ir.Return && f.Body[0].Expr != nil
		if size := 0; small {
			f.Body[0].Expr.Walk(func(e *ir.Expr) {
				size++
				// A compiler may refuse a constant index or divisor that it would accept as a parameter.
				small = small && size <= maxInlined && !e.Op.Writes() && !slices.Contains([]ir.Op{ir.Call, ir.Index, ir.Divide, ir.Remainder}, e.Op)
			})
		}
		g.inlines[f] = small
	}
	return small
}

// substitute returns e with each parameter replaced by its argument.
func (g *generator) substitute(e *ir.Expr, params []*ir.Var, args []*ir.Expr) *ir.Expr {
	if i := slices.Index(params, e.Var); e.Op == ir.Variable && i >= 0 {
		return args[i]
	}
	if len(e.Args) == 0 {
		return e
	}
	copied := g.exprs.new()
	*copied = *e
	copied.Args = g.operands.take(len(e.Args))
	for i, arg := range e.Args {
		copied.Args[i] = g.substitute(arg, params, args)
	}
	return copied
}
