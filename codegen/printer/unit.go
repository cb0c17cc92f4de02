package printer

import "orrery/nodes/ir"

// Source is one complete stage.
type Source struct {
	Text     string
	Names    map[*ir.Var]string // each uniform, texture, image and buffer, as the graphics API knows it
	Bindings map[*ir.Var]int    // of textures, images and buffers
	Nodes    []string           // the graph node that each line computes, or ""
}

// unit is all that some entry points use, named but not yet printed.
type unit struct {
	ir.Reached
	early []*function // called by the values of globals
}

// gather names every global before any local is named, so that no local hides one.
func (p *Printer) gather(mains ...*ir.Func) unit {
	u := unit{Reached: ir.Reach(mains...)}
	for _, v := range u.Globals {
		p.Name(v)
	}
	for _, s := range u.Structs {
		p.Names.Struct(s)
	}
	for _, v := range u.Globals {
		u.early = append(u.early, p.calls(v.Init)...)
	}
	for _, main := range mains {
		p.findCallees(&function{Func: main})
	}
	return u
}

// Uniforms lists the globals that the host sets.
func Uniforms(reached ir.Reached) (uniforms []*ir.Var) {
	for _, v := range reached.Globals {
		if v.Storage == ir.Uniform {
			uniforms = append(uniforms, v)
		}
	}
	return uniforms
}

// declarations prints all that comes before the functions. Call it after printing those, since they
// add helpers.
func (p *Printer) declarations(u unit) (all Listing) {
	for _, s := range u.Structs {
		all.Add(p.capture(func() { p.structure(s) }))
	}
	all.Add(p.capture(func() { p.dialect.Uniforms(p, Uniforms(u.Reached)) }))
	prototypes := p.prototypes(u.early)
	values := p.capture(func() { p.values(u.Globals) })
	all.Add(p.helpers)
	all.Add(prototypes)
	all.Add(values)
	return all
}

func (p *Printer) structure(s *ir.Struct) {
	p.Line("struct %s", p.Names.Struct(s))
	p.Braces(";", func() {
		for i, m := range s.Members {
			p.Line("%s;", p.Declarator(m.Type, p.Names.Member(s, i)))
		}
	})
}

// values declares the globals that the code itself sets.
func (p *Printer) values(globals []*ir.Var) {
	constant := map[*ir.Var]bool{}
	for _, v := range globals {
		if v.Storage == ir.Uniform {
			continue
		}
		before := p.helperCalls
		value := p.initial(v.Type, v.Init)
		folded := p.helperCalls == before
		v.Init.Walk(func(e *ir.Expr) {
			folded = folded && e.Op != ir.Call && (e.Op != ir.Variable || constant[e.Var])
		})
		constant[v] = folded && v.Storage == ir.Constant
		p.Line("%s%s = %s;", p.dialect.Qualifier(v, folded), p.Declarator(v.Type, p.Name(v)), value)
	}
}

// Stage prints the whole shader. The entry callback returns the lines that go before the body of main.
func (p *Printer) Stage(entry func() string) Listing {
	main := p.shader.Main
	u := p.gather(main)
	functions := p.definitions(p.ordered)
	functions.Add(p.capture(func() {
		p.current, p.scope = &function{Func: main}, p.Names.Scope()
		p.lines(entry())
		p.block("", main.Body)
	}))
	all := p.declarations(u)
	all.Add(functions)
	return all
}
