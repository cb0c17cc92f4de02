package hlsl

import (
	"fmt"

	"orrery/codegen/namer"
	"orrery/codegen/printer"
	"orrery/nodes/ir"
)

type dialect struct {
	names    map[*ir.Var]string
	bindings map[*ir.Var]int
}

// SamplerOf names the sampler that goes with a texture.
func SamplerOf(texture string) string { return texture + "Sampler" }

func (*dialect) Type(p *printer.Printer, t ir.Type) string {
	switch t.Kind {
	case ir.Buffer:
		return "StructuredBuffer<" + p.Type(*t.Elem) + ">"
	case ir.RWBuffer:
		return "RWStructuredBuffer<" + p.Type(*t.Elem) + ">"
	}
	return t.String()
}

// Result gives an array type a name, the one way to return it.
func (*dialect) Result(p *printer.Printer, t ir.Type) string {
	if t.Kind != ir.Array {
		return p.Type(t)
	}
	return p.Define("array_"+namer.Plain(p.Type(t)), func(name string) { p.Line("typedef %s;", p.Declarator(t, name)) })
}

func (*dialect) Param(p *printer.Printer, t ir.Type, name string) string {
	if t.Kind == ir.Texture {
		return p.Declarator(t, name) + ", SamplerState " + SamplerOf(name)
	}
	return p.Declarator(t, name)
}

func (*dialect) Argument(p *printer.Printer, e *ir.Expr) string {
	text := p.Text(e)
	if e.Type.Kind == ir.Texture {
		return text + ", " + SamplerOf(text)
	}
	return text
}

func (d *dialect) Initializer(p *printer.Printer, e *ir.Expr) string {
	if e.Op != ir.Construct || e.Type.Numeric() || e.Type.Kind == ir.Structure && isZero(e) {
		return p.Text(e)
	}
	return "{ " + printer.List(e.Args, func(member *ir.Expr) string { return d.Initializer(p, member) }) + " }"
}

var hints = map[ir.Hint]string{ir.Unroll: "[unroll] ", ir.KeepLoop: "[loop] ", ir.Branch: "[branch] ", ir.Flatten: "[flatten] "}

func (*dialect) Hint(h ir.Hint) string { return hints[h] }

func (*dialect) Qualifier(v *ir.Var, folded bool) string {
	if v.Storage == ir.Constant && folded {
		return "static const "
	}
	return "static "
}

func (d *dialect) Uniforms(p *printer.Printer, uniforms []*ir.Var) {
	for _, v := range uniforms {
		name := p.Name(v)
		d.names[v] = name
		order := ""
		if v.Type.Rows > 0 {
			order = "row_major "
		}
		p.Line("%s%s%s;", order, p.Declarator(v.Type, name), d.register(v, registers[v.Type.Kind]))
		if v.Type.Kind == ir.Texture {
			p.Line("SamplerState %s%s;", SamplerOf(name), d.register(v, "s"))
		}
	}
}

func (d *dialect) register(v *ir.Var, class string) string {
	if binding, ok := d.bindings[v]; ok {
		return fmt.Sprintf(" : register(%s%d)", class, binding)
	}
	return ""
}
