package codegen

import (
	"slices"

	"orrery/nodes"
	"orrery/nodes/ir"
)

// maxKnobs keeps a live program within the uniforms that drivers allow. Values past it are folded.
const maxKnobs = 768

// number returns a numeric value as the type that a parameter needs.
func (b *body) number(v *value, t ir.Type) *ir.Expr {
	if v.literal == nil {
		return convert(b.known[v], t)
	}
	if u := b.uniform(v); u != nil {
		return convert(u, t)
	}
	return ir.Numbers(v.literal.Numbers, t)
}

// uniform reads the variable that holds a literal. It is nil if the literal is folded into the code.
func (g *generator) uniform(v *value) *ir.Expr {
	declare := func(name string) *ir.Expr {
		u := &Uniform{Var: ir.NewUniform(name, v.typ.Shader()), Parameter: v.parameter}
		u.Value = spread(v.literal.Numbers, u.Var.Type.Width)
		g.program.Uniforms = append(g.program.Uniforms, u)
		return ir.Ref(u.Var)
	}
	switch p := v.parameter; {
	case p != nil && p.Rate != nodes.Static:
		if g.uniforms[p] == nil {
			g.uniforms[p] = declare(p.Name)
		}
		return g.uniforms[p]
	case g.live && v.knob.node != nil:
		if g.knobs[v.knob] == nil && len(g.knobs) < maxKnobs {
			g.knobs[v.knob] = declare(v.knob.node.Name + "_" + v.knob.input)
		}
		return g.knobs[v.knob]
	}
	return nil
}

// spread widens one number to a vector, and cuts a vector or pads it with zeros.
func spread(numbers []float64, width int) []float64 {
	if len(numbers) == 1 {
		return slices.Repeat(numbers, width)
	}
	return append(slices.Clone(numbers), 0, 0, 0)[:width]
}

// convert changes a number's kind and width. A float goes to the nearest int, and a scalar widens.
// Vectors are cut or padded only to be shown, since no wire may do either.
func convert(e *ir.Expr, t ir.Type) *ir.Expr {
	width := e.Type.Width
	if e.Type.Kind == ir.Float && (t.Kind == ir.Int || t.Kind == ir.Uint) {
		rounded := ir.BuiltinOf(ir.Floor, e.Type, ir.Apply(ir.Add, e.Type, e, ir.Numbers([]float64{0.5}, e.Type)))
		e = ir.Apply(ir.Convert, ir.Vector(ir.Int, width), rounded)
	}
	if e.Type.Kind != t.Kind {
		e = ir.Apply(ir.Convert, ir.Vector(t.Kind, width), e)
	}
	switch {
	case width == t.Width:
		return e
	case width == 1:
		return ir.Apply(ir.Construct, t, e)
	case width > t.Width:
		return &ir.Expr{Op: ir.Swizzle, Type: t, Args: []*ir.Expr{e}, Lanes: []int{0, 1, 2}[:t.Width]}
	}
	return padded(e, t)
}

func padded(e *ir.Expr, t ir.Type) *ir.Expr {
	if e.Type.Width == t.Width {
		return e
	}
	zeros := slices.Repeat([]*ir.Expr{ir.Number(t.Kind, 0)}, t.Width-e.Type.Width)
	return ir.Apply(ir.Construct, t, append([]*ir.Expr{e}, zeros...)...)
}
