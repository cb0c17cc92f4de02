package ush

import "orrery/nodes/ir"

// flow says how some statements can end other than by returning.
type flow struct {
	continues bool // to the statement after them
	breaks    bool
	repeats   bool // by continue
}

func flowOf(body []*ir.Stmt) flow {
	all := flow{continues: true}
	for _, s := range body {
		f := statementFlow(s)
		all = flow{f.continues, all.breaks || f.breaks, all.repeats || f.repeats}
		if !f.continues {
			break
		}
	}
	return all
}

func statementFlow(s *ir.Stmt) flow {
	switch s.Kind {
	case ir.Return:
		return flow{}
	case ir.Break:
		return flow{breaks: true}
	case ir.Continue:
		return flow{repeats: true}
	case ir.Block:
		return flowOf(s.Body)
	case ir.If:
		a, b := flowOf(s.Body), flowOf(s.Else)
		return flow{a.continues || b.continues, a.breaks || b.breaks, a.repeats || b.repeats}
	case ir.Loop, ir.DoWhile:
		body := flowOf(s.Body)
		endless := s.Expr == nil || s.Expr.Op == ir.Literal && s.Expr.Value != 0
		tested := s.Kind == ir.Loop || body.continues || body.repeats
		return flow{continues: body.breaks || tested && !endless}
	case ir.Switch:
		return switchFlow(s)
	default:
		return flow{continues: true}
	}
}

func switchFlow(s *ir.Stmt) (all flow) {
	hasDefault := false
	for i, c := range s.Body {
		f := flowOf(c.Body)
		all.continues = all.continues || f.breaks || f.continues && i == len(s.Body)-1
		all.repeats = all.repeats || f.repeats
		hasDefault = hasDefault || c.Expr == nil
	}
	all.continues = all.continues || !hasDefault
	return all
}
