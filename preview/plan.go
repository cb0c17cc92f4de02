package preview

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"orrery/codegen"
	"orrery/codegen/glsl"
	"orrery/codegen/namer"
	"orrery/nodes/ir"
)

// plan is what is worked out once for each Program: who supplies each global, and the GLSL.
type plan struct {
	values   map[*ir.Var][]float64
	textures map[*ir.Var]*codegen.Texture // by Var and by Target
	buffers  map[*ir.Var]*codegen.Buffer  // likewise
	writers  map[*ir.Var]*passGroup       // likewise
	shaders  map[*ir.Shader]*shader
}

// passGroup is a run of passes that write the same resources. A later one changes what an earlier one
// wrote, so they can only run again together.
type passGroup struct {
	key      string // the same for a group that can reuse this one's textures and buffers
	passes   []*codegen.Pass
	textures []*codegen.Texture
	buffers  []*codegen.Buffer
}

func (*plan) cost() int { return 1 }
func (*plan) free()     {}

func newPlan(program *codegen.Program) *plan {
	p := &plan{
		values:   map[*ir.Var][]float64{},
		textures: map[*ir.Var]*codegen.Texture{},
		buffers:  map[*ir.Var]*codegen.Buffer{},
		writers:  map[*ir.Var]*passGroup{},
		shaders:  map[*ir.Shader]*shader{},
	}
	for _, u := range program.Uniforms {
		p.values[u.Var] = u.Value
	}
	for _, t := range program.Textures {
		p.textures[t.Var], p.textures[t.Target] = t, t
	}
	for _, b := range program.Buffers {
		p.buffers[b.Var], p.buffers[b.Target] = b, b
	}
	p.groupPasses(program.Passes)
	return p
}

func (p *plan) groupPasses(passes []*codegen.Pass) {
	written := make([][]*ir.Var, len(passes))
	lastWriter := map[*ir.Var]int{}
	for i, pass := range passes {
		written[i] = targetsOf(pass)
		for _, target := range written[i] {
			lastWriter[target] = i
		}
	}
	namesakes := map[string]int{}
	for start, end := 0, 0; start < len(passes); start = end {
		group := &passGroup{key: fmt.Sprintf("%q %d", passes[start].Name, namesakes[passes[start].Name])}
		namesakes[passes[start].Name]++
		for last := start; end <= last; end++ {
			for _, target := range written[end] {
				last = max(last, lastWriter[target])
				p.adopt(group, target)
			}
		}
		group.passes = passes[start:end]
	}
}

func targetsOf(pass *codegen.Pass) []*ir.Var {
	var mains []*ir.Func
	for _, k := range pass.Kernels {
		mains = append(mains, k.Shader.Main)
	}
	targets := slices.DeleteFunc(ir.Reach(mains...).Globals, func(v *ir.Var) bool {
		return v.Type.Kind != ir.RWTexture && v.Type.Kind != ir.RWBuffer
	})
	if pass.While != nil {
		targets = append(targets, pass.While.Target)
	}
	return targets
}

func (p *plan) adopt(group *passGroup, target *ir.Var) {
	if p.writers[target] != nil {
		return
	}
	p.writers[target] = group
	if t := p.textures[target]; t != nil {
		p.writers[t.Var] = group
		group.textures = append(group.textures, t)
		group.key += fmt.Sprint(" texture", t.Size, t.Sampling, target.Half)
		return
	}
	b := p.buffers[target]
	p.writers[b.Var] = group
	group.buffers = append(group.buffers, b)
	group.key += fmt.Sprint(" buffer", bufferBytes(b))
}

// shader is the GLSL of one stage.
type shader struct {
	glsl.Source
	globals []*ir.Var         // that the host sets, in a fixed order
	digest  [sha256.Size]byte // of the text
}

func (p *plan) shader(code *ir.Shader, software bool) *shader {
	if s := p.shaders[code]; s != nil {
		return s
	}
	s := &shader{}
	p.shaders[code] = s
	if code.Stage == ir.Compute {
		if code = withFirstThread(code); software && countLoops(code.Main) > manyLoops {
			code.Main.Body = inOneRound(code.Main.Body)
		}
	}
	s.globals = slices.DeleteFunc(ir.Reach(code.Main).Globals, func(v *ir.Var) bool { return v.Storage != ir.Uniform })
	// With a namer of its own, a stage's text stays the same while the others are edited.
	s.Source = glsl.Print(code, namer.New(""))
	if code.Stage == ir.Vertex {
		// A vertex stage that is linked alone must declare this.
		s.Text = strings.Replace(s.Text, "\n", "\nout gl_PerVertex { vec4 gl_Position; };\n", 1)
		s.Nodes = slices.Insert(s.Nodes, 1, "")
	}
	s.digest = sha256.Sum256([]byte(s.Text))
	return s
}

// firstThread is added to a kernel's thread number, since OpenGL cannot start a dispatch part way.
var firstThread = &ir.Var{Name: "FirstThread", Type: ir.Vector(ir.Uint, 3), Storage: ir.Uniform}

func withFirstThread(kernel *ir.Shader) *ir.Shader {
	shifted := *kernel
	shifted.Main = kernel.Main.Rewrite(func(e *ir.Expr) {
		if e.Op == ir.Variable && e.Var.Semantic == ir.ThreadID {
			*e = *ir.Apply(ir.Add, e.Type, ir.Ref(e.Var), ir.Ref(firstThread))
		}
	}, nil)
	return &shifted
}

// Up to this many loops, llvmpipe compiles a kernel a little faster as it is.
const manyLoops = 32

// countLoops counts a function's loops as a driver does, once for each call that leads to them.
func countLoops(main *ir.Func) int {
	counts := map[*ir.Func]int{}
	for _, f := range ir.Reach(main).Funcs {
		ir.Walk(f.Body, func(s *ir.Stmt) {
			if (s.Kind == ir.Loop || s.Kind == ir.DoWhile) && s.Hint != ir.Unroll {
				counts[f]++
			}
			s.Expr.Walk(func(e *ir.Expr) { counts[f] += counts[e.Func] })
		})
	}
	return counts[main]
}

// inOneRound puts a kernel in a loop that the driver cannot tell runs once. Without an outer loop, the time
// that llvmpipe takes to compile a long run of loops grows with about the cube of their number.
func inOneRound(body []*ir.Stmt) []*ir.Stmt {
	alwaysZero := &ir.Expr{Op: ir.Swizzle, Type: ir.Vector(ir.Uint, 1), Args: []*ir.Expr{ir.Ref(firstThread)}, Lanes: []int{2}}
	again := ir.Apply(ir.NotEqual, ir.Vector(ir.Bool, 1), alwaysZero, ir.Number(ir.Uint, 0))
	return []*ir.Stmt{{Kind: ir.DoWhile, Body: body, Expr: again}}
}
