package codegen

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"math"
	"slices"

	"orrery/nodes"
	"orrery/nodes/ir"
)

type resourceKey struct {
	op       *op
	resource *nodes.Resource
}

var literalBakers = map[nodes.Type]nodes.Baker{
	nodes.SpotsType: nodes.SpotsBaker, nodes.GradientType: nodes.GradientBaker,
	nodes.CurveType: nodes.CurveBaker, nodes.TextureType: nodes.ImageBaker,
}

// resource returns the global through which user reads or writes a texture or buffer.
func (g *generator) resource(v *value, t ir.Type, user *op) *ir.Expr {
	r := v.resource
	switch {
	case r == nil:
		name := user.name + "_" + string(v.typ)
		if v.parameter != nil {
			name = v.parameter.Name
		}
		return ir.Ref(g.table(user, name, literalBakers[v.typ], map[string]*value{"value": v}).Var)
	case !r.IsBuffer():
		return ir.Ref(g.texture(v.op, r).Var)
	}
	buffer := g.buffer(v.op, r)
	if t.Elem == nil || !t.Elem.Equal(r.Elem) {
		g.blame(user, fmt.Errorf("it needs a %s, but %q makes a buffer of %s", t, v.op.name, r.Elem))
	}
	if t.Kind == ir.RWBuffer {
		return ir.Ref(buffer.Target)
	}
	return ir.Ref(buffer.Var)
}

// table returns a texture that the CPU bakes. Equal tables are one texture, unless a knob could part them.
func (g *generator) table(user *op, name string, baker nodes.Baker, inputs map[string]*value) *Texture {
	recipe := &Recipe{Baker: baker, Args: nodes.Args{}, Parameters: map[string]*Parameter{}}
	contents, identity := string(baker), ""
	for _, input := range slices.Sorted(maps.Keys(inputs)) {
		v := inputs[input].origin()
		recipe.Args[input] = *v.literal
		if contents += fmt.Sprintf(" %s=%#v", input, *v.literal); v.typ == nodes.Path {
			contents += stamp(v.literal.Text)
		}
		if v.parameter != nil && v.parameter.Rate != nodes.Static {
			recipe.Parameters[input] = v.parameter
			identity += fmt.Sprintf(" %s=%p", input, v.parameter)
		} else if g.live && v.knob.node != nil {
			identity += fmt.Sprintf(" %p %s", v.knob.node, v.knob.input)
		}
	}
	recipe.Key = fmt.Sprintf("%x", sha256.Sum256([]byte(contents)))
	if identity += recipe.Key; g.tables[identity] == nil {
		g.tables[identity] = &Texture{Var: ir.NewUniform(name, ir.Type{Kind: ir.Texture}), Recipe: recipe}
		g.program.Textures = append(g.program.Textures, g.tables[identity])
		g.addImage(user, recipe.Args["path"].Text)
	}
	return g.tables[identity]
}

func (g *generator) texture(o *op, r *nodes.Resource) *Texture {
	key, name := resourceKey{o, r}, o.name+"_"+r.Name
	if g.textures[key] != nil {
		return g.textures[key]
	}
	if r.Kernel == nil {
		inputs := map[string]*value{}
		for i, port := range o.def.Inputs {
			if !port.Wirable() {
				inputs[port.Name] = o.inputs[i]
			}
		}
		g.textures[key] = g.table(o, name, r.Baker, inputs)
		return g.textures[key]
	}

	across := nodes.Count{Input: "size", Times: 1}
	if r.Width != 0 {
		across = nodes.Count{Times: r.Width}
	}
	width := g.length(o, across, nodes.MaxImageSide)
	layout, _ := o.setting("layout")
	flat := layout.Text == "flat"
	texture := &Texture{
		Var: ir.NewUniform(name, ir.Type{Kind: ir.Texture}), Target: ir.NewUniform(name+"_target", ir.Type{Kind: ir.RWTexture}),
		Size: [2]int{width, width}, Sampling: nodes.Sampling{RepeatU: true, RepeatV: flat, Mipmaps: r.Mipmaps},
	}
	if texture.Target.Half = r.Half; !flat {
		texture.Size[1] = max(width/2, 1)
	}
	g.textures[key] = texture
	pass := g.beginPass(o, 1)
	pass.Kernels = []Kernel{g.texelKernel(o, r.Kernel, texture, flat)}
	g.program.Textures = append(g.program.Textures, texture)
	g.reserve(o, 16*texture.Size[0]*texture.Size[1])
	g.addPass(o, pass)
	return texture
}

// buffer returns one of an op's buffers. The first call makes them all, and the passes that fill them.
func (g *generator) buffer(o *op, wanted *nodes.Resource) *Buffer {
	if buffer := g.buffers[resourceKey{o, wanted}]; buffer != nil {
		return buffer
	}
	for i := range o.def.Resources {
		if r := &o.def.Resources[i]; r.IsBuffer() {
			buffer := &Buffer{
				Var:    ir.NewUniform(o.name+"_"+r.Name, ir.Type{Kind: ir.Buffer, Elem: &r.Elem}),
				Target: ir.NewUniform(o.name+"_"+r.Name+"_target", ir.Type{Kind: ir.RWBuffer, Elem: &r.Elem}),
				Count:  g.length(o, r.Count, maxBufferLength),
			}
			g.buffers[resourceKey{o, r}], g.program.Buffers = buffer, append(g.program.Buffers, buffer)
			g.reserve(o, 4*r.Elem.Width*buffer.Count)
		}
	}
	for _, declared := range o.def.Passes {
		pass := g.beginPass(o, declared.Repeat)
		pass.While = g.buffers[resourceKey{o, o.def.Resource(declared.While)}]
		for _, k := range declared.Kernels {
			pass.Kernels = append(pass.Kernels, g.threadKernel(o, k.Func, g.length(o, k.Threads, maxBufferLength)))
		}
		g.addPass(o, pass)
	}
	return g.buffers[resourceKey{o, wanted}]
}

// length works out a Count, which must lie between 1 and a limit.
func (g *generator) length(o *op, count nodes.Count, limit int) int {
	n := float64(count.Times)
	if setting, ok := o.setting(count.Input); ok {
		n *= math.Round(setting.Numbers[0])
	}
	if n < 1 || n > float64(limit) {
		g.blame(o, fmt.Errorf("a size of %.0f is outside the limit of 1 to %d", n, limit))
		return 1
	}
	return int(n)
}
