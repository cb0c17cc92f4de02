package ir

// Reached is all that some functions use, each thing once and after what it depends on.
type Reached struct {
	Structs []*Struct
	Globals []*Var
	Funcs   []*Func
}

// Reach returns the roots and all that they use, in an order that depends only on the code.
func Reach(roots ...*Func) Reached {
	r := reacher{structs: map[*Struct]bool{}, globals: map[*Var]bool{}, funcs: map[*Func]bool{}}
	for _, f := range roots {
		r.function(f)
	}
	return r.Reached
}

type reacher struct {
	Reached
	structs map[*Struct]bool
	globals map[*Var]bool
	funcs   map[*Func]bool
}

func (r *reacher) function(f *Func) {
	if r.funcs[f] {
		return
	}
	r.funcs[f] = true
	r.typ(f.Result)
	for _, p := range f.Params {
		r.typ(p.Type)
	}
	Walk(f.Body, func(s *Stmt) {
		if s.Var != nil {
			r.typ(s.Var.Type)
		}
		r.expr(s.Expr)
	})
	r.Funcs = append(r.Funcs, f)
}

func (r *reacher) expr(e *Expr) {
	if e == nil {
		return
	}
	for _, arg := range e.Args {
		r.expr(arg)
	}
	if !e.Type.Numeric() {
		r.typ(e.Type)
	}
	switch {
	case e.Op == Call:
		r.function(e.Func)
	case e.Op == Variable && e.Var.Global() && !r.globals[e.Var]:
		r.globals[e.Var] = true
		r.expr(e.Var.Init)
		r.Globals = append(r.Globals, e.Var)
	}
}

func (r *reacher) typ(t Type) {
	if t.Elem != nil {
		r.typ(*t.Elem)
	}
	if t.Struct == nil || r.structs[t.Struct] {
		return
	}
	r.structs[t.Struct] = true
	for _, m := range t.Struct.Members {
		r.typ(m.Type)
	}
	r.Structs = append(r.Structs, t.Struct)
}
