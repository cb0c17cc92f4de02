package codegen

import (
	"encoding/binary"
	"math"

	"orrery/nodes/ir"
)

// An interner keeps one of each generated function, so that two uses of a module share its code.
type interner struct {
	funcs   map[string]*ir.Func
	callees map[*ir.Func]int
	globals map[*ir.Var]int
}

// one returns the first function seen with the same name and code as f.
func (in *interner) one(f *ir.Func) *ir.Func {
	if in.funcs == nil {
		*in = interner{map[string]*ir.Func{}, map[*ir.Func]int{}, map[*ir.Var]int{}}
	}
	key := []byte(f.Module + "\x00" + f.Name + "\x00")
	write := func(numbers ...int) {
		for _, n := range numbers {
			key = binary.AppendVarint(key, int64(n))
		}
	}
	locals := map[*ir.Var]int{}
	variable := func(v *ir.Var) {
		switch {
		case v == nil:
			write(0)
		case v.Global():
			write(-number(in.globals, v))
		default:
			write(number(locals, v), int(v.Storage), int(v.Type.Kind), v.Type.Width)
		}
	}
	for _, p := range f.Params {
		key = append(key, p.Name...)
		variable(p)
	}
	expr := func(e *ir.Expr) {
		write(int(e.Op), int(e.Type.Kind), e.Type.Width, len(e.Args), e.Member, number(in.callees, e.Func))
		write(e.Lanes...)
		variable(e.Var)
		key = binary.AppendUvarint(append(key, e.Intrinsic...), math.Float64bits(e.Value))
	}
	ir.Walk(f.Body, func(s *ir.Stmt) {
		write(-1 - int(s.Kind))
		variable(s.Var)
		s.Expr.Walk(expr)
	})
	if first := in.funcs[string(key)]; first != nil {
		return first
	}
	in.funcs[string(key)] = f
	return f
}

// number counts keys from 1 in the order in which they are first seen.
func number[K comparable](seen map[K]int, key K) int {
	if seen[key] == 0 {
		seen[key] = len(seen) + 1
	}
	return seen[key]
}
