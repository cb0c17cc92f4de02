package hlsl

import (
	"fmt"

	"orrery/codegen/namer"
	"orrery/codegen/printer"
	"orrery/nodes/ir"
)

// home is where the code stands, which decides how its globals are declared.
type home uint8

const (
	ownShader home = iota // the host sets uniforms
	material              // inside an engine's shader, whose code assigns to static globals
	structure             // inside a function, as the members of a struct
)

type dialect struct {
	home     home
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

func (*dialect) Declare(p *printer.Printer, v *ir.Var, name string) string {
	if v.Type.Kind == ir.Texture {
		return p.Declaration(v, name) + ", SamplerState " + SamplerOf(name)
	}
	return p.Declaration(v, name)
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

func (d *dialect) Qualifier(v *ir.Var, folded bool) (qualifier string, late bool) {
	switch {
	case d.home == structure:
		return "", true
	case v.Storage == ir.Constant && folded:
		return "static const ", false
	}
	return "static ", false
}

func (d *dialect) Uniforms(p *printer.Printer, uniforms []*ir.Var) {
	for _, v := range uniforms {
		name := p.Name(v)
		if d.home != ownShader {
			if qualifier, _ := d.Qualifier(v, false); !v.Type.Resource() {
				p.Line("%s%s;", qualifier, p.Declarator(v.Type, name))
			}
			continue
		}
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
