package adapt

import (
	"slices"

	"orrery/codegen"
	"orrery/nodes"
	"orrery/nodes/ir"
)

const wordsInRow = 1024

// A Mirror is a texture that stands for a buffer, one texel for each 32-bit word. The texel holds the
// word's bytes, lowest first, as the numbers 0 to 255.
type Mirror struct {
	Buffer  *codegen.Buffer
	Texture *codegen.Texture
}

// Table returns the texture's contents for those of the buffer.
func (m Mirror) Table(words []uint32) *nodes.Table {
	size := m.Texture.Size
	table := &nodes.Table{Width: size[0], Height: size[1], Texels: make([]float32, 4*size[0]*size[1])}
	for i := range 4 * len(words) {
		table.Texels[i] = float32(byte(words[i/4] >> (i % 4 * 8)))
	}
	return table
}

// MirrorBuffers makes layers, and passes that fill textures, read a Mirror in place of each buffer.
// Materials in Unreal and shaders in WebGL can read nothing else. The host fills the mirrors.
func MirrorBuffers(program *codegen.Program) (*codegen.Program, []Mirror) {
	m := &mirrorer{program: clone(program), stand: map[*ir.Var]*ir.Var{}, readers: support(ir.Vector(ir.Uint, 1))}
	mapper := newMapper(m.function)
	for _, layer := range m.program.Layers {
		layer.Vertex, layer.Fragment = mapper.shader(layer.Vertex), mapper.shader(layer.Fragment)
	}
	// Passes that write buffers go on reading them as they are.
	for _, pass := range m.program.Passes {
		for i := 0; i < len(pass.Kernels) && !pass.WritesBuffers(); i++ {
			pass.Kernels[i].Shader = mapper.shader(pass.Kernels[i].Shader)
		}
	}
	return m.program, m.mirrors
}

type mirrorer struct {
	program *codegen.Program
	mirrors []Mirror
	stand   map[*ir.Var]*ir.Var // the texture that stands for each buffer, global or parameter
	readers map[string]*ir.Func
}

func (m *mirrorer) function(f *ir.Func) *ir.Func {
	for i, param := range f.Params {
		if param.Type.Kind == ir.Buffer {
			f.Params[i] = m.texture(param)
		}
	}
	return f.Rewrite(func(e *ir.Expr) {
		switch {
		case e.Op == ir.Variable && e.Type.Kind == ir.Buffer:
			*e = *ir.Ref(m.texture(e.Var))
		case e.Op == ir.Index && e.Args[0].Type.Kind == ir.Texture:
			*e = *m.read(e.Type, e.Args[0], e.Args[1])
		}
	}, nil)
}

func (m *mirrorer) texture(v *ir.Var) *ir.Var {
	if m.stand[v] != nil {
		return m.stand[v]
	}
	m.stand[v] = &ir.Var{Name: v.Name + "_words", Type: ir.Type{Kind: ir.Texture}, Storage: v.Storage}
	if i := slices.IndexFunc(m.program.Buffers, func(b *codegen.Buffer) bool { return b.Var == v }); i >= 0 {
		words := m.program.Buffers[i].Count * v.Type.Elem.Width
		texture := &codegen.Texture{
			Var: m.stand[v], Target: ir.NewUniform(v.Name+"_words_target", ir.Type{Kind: ir.RWTexture}),
			Size: [2]int{min(words, wordsInRow), (words + wordsInRow - 1) / wordsInRow},
		}
		m.program.Textures, m.mirrors = append(m.program.Textures, texture), append(m.mirrors, Mirror{m.program.Buffers[i], texture})
	}
	return m.stand[v]
}

var (
	readerNames = map[int]string{1: "BufferWord", 2: "BufferWords2", 4: "BufferWords4"}
	fromBits    = map[ir.Kind]ir.Intrinsic{ir.Float: ir.AsFloat, ir.Int: ir.AsInt}
)

func (m *mirrorer) read(element ir.Type, texture, index *ir.Expr) *ir.Expr {
	if index.Type.Kind != ir.Uint {
		index = ir.Apply(ir.Convert, ir.Vector(ir.Uint, 1), index)
	}
	words := ir.CallOf(m.readers[readerNames[element.Width]], texture, index)
	if element.Kind == ir.Uint {
		return words
	}
	return ir.BuiltinOf(fromBits[element.Kind], element, words)
}

// FillMirrors adds the passes that fill mirrors on the GPU, each after the last that writes its buffer.
func FillMirrors(program *codegen.Program, mirrors []Mirror) *codegen.Program {
	program = clone(program)
	for _, m := range mirrors {
		after := 0
		for i, pass := range program.Passes {
			if slices.Contains(ir.Reach(pass.Mains()...).Globals, m.Buffer.Target) {
				after = i + 1
			}
		}
		count := ir.Number(ir.Uint, float64(m.Buffer.Count))
		copier := kernel(support(*m.Buffer.Var.Type.Elem)["CopyWords"], m.Buffer.Count, count, ir.Ref(m.Buffer.Var), ir.Ref(m.Texture.Target))
		program.Passes = slices.Insert(program.Passes, after, &codegen.Pass{Name: m.Texture.Var.Name, Repeat: 1, Kernels: []codegen.Kernel{copier}})
	}
	return program
}

// GateRounds ends the rounds of each pass on the GPU, for a host that cannot wait to read While. The
// host runs all the rounds, and the kernels of those past the end do nothing.
func GateRounds(program *codegen.Program) *codegen.Program {
	program = clone(program)
	word := ir.Vector(ir.Uint, 1)
	for _, pass := range program.Passes {
		if pass.While == nil {
			continue
		}
		state := &codegen.Buffer{
			Var:    ir.NewUniform(pass.Name+"_round", ir.Type{Kind: ir.Buffer, Elem: &word}),
			Target: ir.NewUniform(pass.Name+"_round_target", ir.Type{Kind: ir.RWBuffer, Elem: &word}), Count: 1,
		}
		current := ir.Apply(ir.Index, word, ir.Ref(state.Target), ir.Number(ir.Int, 0))
		ended := ir.Apply(ir.Equal, ir.Vector(ir.Bool, 1), current, ir.Number(ir.Uint, 2))
		kernels := []codegen.Kernel{kernel(support(*pass.While.Var.Type.Elem)["StartRound"], 1, ir.Ref(pass.While.Target), ir.Ref(state.Target))}
		for _, k := range pass.Kernels {
			k.Shader = new(*k.Shader)
			k.Shader.Main = new(*k.Shader.Main)
			k.Shader.Main.Body = append([]*ir.Stmt{{Kind: ir.If, Expr: ended, Body: []*ir.Stmt{{Kind: ir.Return}}}}, k.Shader.Main.Body...)
			kernels = append(kernels, k)
		}
		pass.Kernels, pass.While, program.Buffers = kernels, nil, append(program.Buffers, state)
	}
	return program
}
