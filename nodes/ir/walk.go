package ir

// Walk visits e and every expression inside it, operands first.
func (e *Expr) Walk(visit func(*Expr)) {
	if e == nil {
		return
	}
	for _, arg := range e.Args {
		arg.Walk(visit)
	}
	visit(e)
}

// Walk visits every statement in body, outer ones first.
func Walk(body []*Stmt, visit func(*Stmt)) {
	for _, s := range body {
		visit(s)
		if s.Kind == Do || s.Kind == Declare { // most are these, which hold no others
			continue
		}
		Walk(s.Init, visit)
		Walk(s.Step, visit)
		Walk(s.Body, visit)
		Walk(s.Else, visit)
	}
}

// Rewrite returns a copy of f that shares only its variables. Each callback, if not nil, may change
// the copy it is given, whose parts are already rewritten.
func (f *Func) Rewrite(expr func(*Expr), stmt func(*Stmt)) *Func {
	out := *f
	out.Body = rewriter{expr, stmt}.body(f.Body)
	return &out
}

type rewriter struct {
	onExpr func(*Expr)
	onStmt func(*Stmt)
}

func (r rewriter) body(body []*Stmt) []*Stmt {
	var out []*Stmt
	for _, old := range body {
		s := *old
		s.Expr = r.expr(s.Expr)
		s.Init, s.Step, s.Body, s.Else = r.body(s.Init), r.body(s.Step), r.body(s.Body), r.body(s.Else)
		if r.onStmt != nil {
			r.onStmt(&s)
		}
		out = append(out, &s)
	}
	return out
}

func (r rewriter) expr(old *Expr) *Expr {
	if old == nil {
		return nil
	}
	e := *old
	e.Args = make([]*Expr, len(old.Args))
	for i, arg := range old.Args {
		e.Args[i] = r.expr(arg)
	}
	if r.onExpr != nil {
		r.onExpr(&e)
	}
	return &e
}
