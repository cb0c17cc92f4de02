package codegen

import (
	"cmp"
	"math"
	"slices"

	"orrery/nodes"
	"orrery/nodes/ir"
)

// A body is a function being written.
type body struct {
	*generator
	fn    *ir.Func
	pixel *ir.Expr
	known map[*value]*ir.Expr
	outs  map[*value]*ir.Expr // the out parameter through which a value leaves
}

// newBody starts a function whose first parameter is the Pixel at which everything in it is evaluated.
func (g *generator) newBody(name string, sc *scope) *body {
	pixel := &ir.Var{Name: "pixel", Type: nodes.PixelType(), Storage: ir.In}
	fn := &ir.Func{Name: name, Params: []*ir.Var{pixel}}
	if sc.parent != nil {
		fn.Module = sc.plan.def.Name
	}
	return &body{generator: g, fn: fn, pixel: ir.Ref(pixel), known: map[*value]*ir.Expr{}, outs: map[*value]*ir.Expr{}}
}

func (b *body) emit(s *ir.Stmt) { b.fn.Body = append(b.fn.Body, s) }

// A local is a variable, its declaration, and the expression that all its uses share.
type local struct {
	variable    ir.Var
	declaration ir.Stmt
	use         ir.Expr
}

func (b *body) declare(name string, t ir.Type, init *ir.Expr, node string) *ir.Expr {
	l := b.locals.new()
	v, s, use := &l.variable, &l.declaration, &l.use
	v.Name, v.Type = name, t
	s.Kind, s.Var, s.Expr, s.Node = ir.Declare, v, init, node
	use.Op, use.Type, use.Var = ir.Variable, t, v
	b.emit(s)
	return use
}

func (b *body) param(name string, t ir.Type, storage ir.Storage) *ir.Expr {
	v := &ir.Var{Name: name, Type: t, Storage: storage}
	b.fn.Params = append(b.fn.Params, v)
	return ir.Ref(v)
}

func (b *body) result(e *ir.Expr) {
	b.fn.Result = e.Type
	b.emit(&ir.Stmt{Kind: ir.Return, Expr: e})
}

// computed reports whether a value is the result of code, rather than a literal or a resource.
func (v *value) computed() bool { return v.op != nil && v.resource == nil }

// operands appends the values that must be computed before o can call f.
func (o *op) operands(values []*value, f *ir.Func) []*value {
	if o.def == nil {
		return append(values, o.inputs...)
	}
	for i, in := range o.inputs {
		if p := o.takes(f, i); p != nil && p.Type.Kind != ir.Field && o.def.Inputs[i].Rate != nodes.Static {
			values = append(values, in)
		}
	}
	return values
}

// A cone is the ops that some values depend on, in order.
type cone struct {
	ops     []*op
	lastUse map[*value]int // the id of the last op that reads each value
}

func (g *generator) coneOf(roots []*value) cone {
	var ops []*op
	var operands []*value
	g.cones++
	add := func(values []*value) {
		for _, v := range values {
			if v.computed() && v.op.cone != g.cones {
				v.op.cone, ops = g.cones, append(ops, v.op)
			}
		}
	}
	add(roots)
	for i := 0; i < len(ops); i++ { //nolint:intrange // the list grows as it is walked
		operands = ops[i].operands(operands[:0], ops[i].fn)
		add(operands)
	}
	slices.SortFunc(ops, func(a, b *op) int { return cmp.Compare(a.id, b.id) })
	c := cone{ops, make(map[*value]int, len(ops))}
	use := func(values []*value, by int) {
		for _, v := range values {
			if v.computed() {
				c.lastUse[v] = by
			}
		}
	}
	for _, o := range ops {
		operands = o.operands(operands[:0], o.fn)
		use(operands, o.id)
	}
	use(roots, math.MaxInt)
	return c
}

// compute writes the code for some values. Each use of a module becomes a call to a function of its own.
func (b *body) compute(roots ...*value) {
	var c cone
	if !b.spent.exhausted() {
		c = b.coneOf(roots)
		if b.spent.lowered += len(c.ops); b.spent.exhausted() {
			b.fail(b.root.plan.site(nil, b.root.plan.doc.Pos), errTooMuchCode)
		}
	}
	if b.spent.exhausted() {
		for _, v := range roots {
			if v.computed() {
				b.known[v] = ir.Numbers([]float64{0}, v.typ.Shader())
			}
		}
		return
	}
	if len(b.known) == 0 {
		b.known = make(map[*value]*ir.Expr, len(c.ops))
	}
	b.fn.Body = slices.Grow(b.fn.Body, min(len(c.ops), len(b.root.ops)))
	b.lowerScope(b.root, c)
}

// childToward returns the scope directly inside sc that holds o, or nil if sc itself does or none does.
func (sc *scope) childToward(o *op) *scope {
	child := o.scope
	for child != nil && child.parent != sc {
		child = child.parent
	}
	return child
}

func (b *body) lowerScope(sc *scope, c cone) {
	for ops := c.ops; len(ops) > 0; {
		child, run := sc.childToward(ops[0]), 1
		if child == nil {
			b.lowerOp(ops[0], c)
		} else {
			for run < len(ops) && sc.childToward(ops[run]) == child {
				run++
			}
			b.callModule(child, cone{ops[:run], c.lastUse})
		}
		ops = ops[run:]
	}
}

// callModule writes a function for the part of a module that is needed here, and a call to it.
func (b *body) callModule(sc *scope, c cone) {
	inner := b.newBody(sc.plan.def.Name, sc)
	inner.fn.Doc = sc.plan.def.Help
	args := []*ir.Expr{b.pixel}
	for len(c.ops) > 0 && c.ops[0].def == nil && c.ops[0].scope == sc {
		gate := c.ops[0]
		t := gate.outputs[0].typ.Shader()
		inner.known[gate.outputs[0]] = inner.param(gate.name, t, ir.In)
		args = append(args, b.number(gate.inputs[0], t))
		if c.ops = c.ops[1:]; c.lastUse[gate.outputs[0]] > sc.lastID {
			b.known[gate.outputs[0]] = args[len(args)-1]
		}
	}
	node := &op{scope: sc.parent, name: sc.path[len(sc.path)-1]}
	results := c.results(sc)
	if len(results) > 0 && slices.Index(sc.outputs, results[0]) != 0 { // a part that lacks the first output is named for its own
		inner.fn.Name += "_" + sc.nameOf(results[0])
	}
	switch len(results) {
	case 0:
	case 1:
		inner.lowerScope(sc, c)
		inner.result(inner.known[results[0]])
		b.known[results[0]] = b.keep(results[0], node, ir.CallOf(b.interned.one(inner.fn), args...))
	default:
		for _, v := range results {
			name := sc.nameOf(v)
			inner.outs[v] = inner.param(name, v.typ.Shader(), ir.Out)
			b.known[v] = b.declare(node.name+"_"+name, v.typ.Shader(), nil, node.path())
			args = append(args, b.known[v])
		}
		inner.lowerScope(sc, c)
		for _, v := range results {
			if inner.known[v] != inner.outs[v] {
				inner.emit(ir.Set(inner.outs[v], inner.known[v]))
			}
		}
		b.emit(&ir.Stmt{Kind: ir.Do, Expr: ir.CallOf(b.interned.one(inner.fn), args...), Node: node.path()})
	}
}

// nameOf names a value after the module's output that it is, or else after its node.
func (sc *scope) nameOf(v *value) string {
	if i := slices.Index(sc.outputs, v); i >= 0 {
		return sc.plan.def.Outputs[i].Name
	}
	return v.op.name
}

// results returns the values that the cone makes inside a scope and uses outside it, in the order of its outputs.
func (c cone) results(sc *scope) []*value {
	var results []*value
	for _, o := range c.ops {
		for _, v := range o.outputs {
			if v.op == o && c.lastUse[v] > sc.lastID {
				results = append(results, v)
			}
		}
	}
	slices.SortStableFunc(results, func(a, b *value) int { return slices.Index(sc.outputs, a) - slices.Index(sc.outputs, b) })
	return results
}

// keep stores a node's result in the out parameter that waits for it, or else in a variable of the node's name.
func (b *body) keep(v *value, o *op, e *ir.Expr) *ir.Expr {
	out := b.outs[v]
	if out == nil || !out.Type.Equal(e.Type) {
		return b.declare(o.name, e.Type, e, o.path())
	}
	set := ir.Set(out, e)
	set.Node = o.path()
	b.emit(set)
	return out
}

func (b *body) lowerOp(o *op, c cone) {
	if o.def == nil {
		b.known[o.outputs[0]] = b.number(o.inputs[0], o.outputs[0].typ.Shader())
		return
	}
	path := o.path()
	given := map[string]*ir.Expr{}
	for _, p := range o.fn.Params {
		if p.Storage != ir.Out && p.Storage != ir.InOut || p.Type.Resource() {
			continue
		}
		var init *ir.Expr
		if p.Storage == ir.InOut {
			init = b.number(o.inputs[o.def.InputFor(p.Name)], p.Type)
		}
		given[p.Name] = b.declare(o.name+"_"+p.Name, p.Type, init, path)
	}
	call := b.invoke(o, o.fn, given)
	var result *ir.Expr
	switch used := call.Type.Kind != ir.Void && c.lastUse[o.outputs[0]] > 0; {
	case used && atomic(call):
		result = call
	case used:
		result = b.keep(o.outputs[0], o, call)
	default:
		b.emit(&ir.Stmt{Kind: ir.Do, Expr: call, Node: path})
	}
	for i, v := range o.outputs {
		e := result
		if param := o.def.Outputs[i].Param; param != "" {
			e = given[param]
		}
		if e != nil && v.op == o && v.resource == nil {
			b.known[v] = convert(e, v.typ.Shader())
		}
	}
}

// atomic reports whether an expression is so plain that a name for it would be no easier to read.
func atomic(e *ir.Expr) bool {
	return e.Op == ir.Variable || e.Op == ir.Literal || e.Op == ir.Select && e.Args[0].Op == ir.Variable
}
