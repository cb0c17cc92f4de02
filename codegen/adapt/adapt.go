// Package adapt rewrites a Program for hosts that lack something it needs. Each rewrite keeps the
// picture the same, and leaves the Program it was given as it was.
package adapt

import (
	_ "embed"
	"fmt"
	"slices"

	"orrery/codegen"
	"orrery/nodes/ir"
	"orrery/nodes/ush"
)

// A mapper changes each function once, after those it calls, so that stages still share their functions.
type mapper struct {
	change func(f *ir.Func) *ir.Func // given a copy whose calls are to changed functions
	done   map[*ir.Func]*ir.Func
}

func newMapper(change func(*ir.Func) *ir.Func) mapper { return mapper{change, map[*ir.Func]*ir.Func{}} }

func (m mapper) function(f *ir.Func) *ir.Func {
	if m.done[f] == nil {
		copied := f.Rewrite(func(e *ir.Expr) {
			if e.Op == ir.Call {
				e.Func = m.function(e.Func)
			}
		}, nil)
		copied.Params = slices.Clone(f.Params)
		m.done[f] = m.change(copied)
	}
	return m.done[f]
}

func (m mapper) shader(s *ir.Shader) *ir.Shader {
	changed := *s
	changed.Main = m.function(s.Main)
	return &changed
}

// clone returns a program whose lists, layers, passes and kernels can be changed.
func clone(program *codegen.Program) *codegen.Program {
	copied := *program
	copied.Textures, copied.Buffers = slices.Clone(program.Textures), slices.Clone(program.Buffers)
	copied.Layers, copied.Passes = nil, nil
	for _, layer := range program.Layers {
		copied.Layers = append(copied.Layers, new(*layer))
	}
	for _, pass := range program.Passes {
		pass = new(*pass)
		pass.Kernels = slices.Clone(pass.Kernels)
		copied.Passes = append(copied.Passes, pass)
	}
	return &copied
}

//go:embed Words.ush
var wordsSource string

// support returns the functions of Words.ush, for buffers of one type of element.
func support(element ir.Type) map[string]*ir.Func {
	source := fmt.Sprintf("#define ELEMENT %s\n#define WIDTH %d\n#define ROW %d\n%s", element, element.Width, wordsInRow, wordsSource)
	file := ush.Parse("Words.ush", source, ush.Options{})
	if len(file.Errors) > 0 {
		panic(file.Errors[0])
	}
	functions := map[string]*ir.Func{}
	for _, f := range file.Funcs {
		functions[f.Name] = f
	}
	return functions
}

// kernel calls f with the number of each thread, and then some arguments.
func kernel(f *ir.Func, threads int, args ...*ir.Expr) codegen.Kernel {
	id := &ir.Var{Name: "id", Type: ir.Vector(ir.Uint, 3), Storage: ir.In, Semantic: ir.ThreadID}
	call := ir.CallOf(f, append([]*ir.Expr{ir.Ref(id)}, args...)...)
	main := &ir.Func{Name: "main", Params: []*ir.Var{id}, Body: []*ir.Stmt{{Kind: ir.Do, Expr: call}}}
	shader := &ir.Shader{Stage: ir.Compute, Main: main, Threads: [3]int{min(threads, 128), 1, 1}}
	return codegen.Kernel{Name: f.Name, Shader: shader, Size: [2]int{threads, 1}}
}
