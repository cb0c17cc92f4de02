package adapt

import (
	"slices"

	"orrery/nodes/ir"
)

// Material turns the entry points of stages into functions that an engine's material can call.
//
// A material gives its code textures only as arguments, so each function takes those that it needs after
// its own parameters. A material is also compiled for stages that cannot discard, so a discarded
// fragment goes on, and ends as transparent black.
type Material struct {
	mapper    mapper
	added     map[*ir.Func][]*ir.Var
	discarded *ir.Var
}

// NewMaterial returns a Material whose results share their functions.
func NewMaterial() *Material {
	m := &Material{added: map[*ir.Func][]*ir.Var{}, discarded: &ir.Var{Name: "Discarded", Type: ir.Vector(ir.Bool, 1), Storage: ir.Private}}
	m.mapper = newMapper(m.function)
	return m
}

// Entry returns the function for an entry point, and the textures that its last parameters stand for.
func (m *Material) Entry(main *ir.Func) (entry *ir.Func, textures []*ir.Var) {
	changed := m.mapper.function(main)
	entry = new(*changed)
	if i := slices.IndexFunc(main.Params, func(v *ir.Var) bool { return v.Semantic == ir.Color }); i >= 0 {
		color := ir.Ref(main.Params[i])
		blank := ir.Set(color, ir.Apply(ir.Construct, color.Type, ir.Number(ir.Float, 0)))
		entry.Body = append(slices.Clone(entry.Body), &ir.Stmt{Kind: ir.If, Expr: ir.Ref(m.discarded), Body: []*ir.Stmt{blank}})
	}
	return entry, m.added[changed]
}

func (m *Material) function(f *ir.Func) *ir.Func {
	var globals []*ir.Var
	own := len(f.Params)
	params := f.Params
	passed := func(global *ir.Var) *ir.Expr {
		if !slices.Contains(globals, global) {
			globals, params = append(globals, global), append(params, &ir.Var{Name: global.Name, Type: global.Type, Storage: ir.In})
		}
		return ir.Ref(params[own+slices.Index(globals, global)])
	}
	f = f.Rewrite(func(e *ir.Expr) {
		if e.Op == ir.Variable && e.Type.Kind == ir.Texture && e.Var.Global() {
			*e = *passed(e.Var)
		}
		for _, global := range m.added[e.Func] {
			e.Args = append(e.Args, passed(global))
		}
	}, func(s *ir.Stmt) {
		if s.Kind == ir.Discard {
			*s = *ir.Set(ir.Ref(m.discarded), ir.Truth(true))
		}
	})
	f.Params, m.added[f] = params, globals
	return f
}
