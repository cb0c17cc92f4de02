package codegen

import (
	_ "embed"
	"math"
	"slices"

	"orrery/graph"
	"orrery/nodes"
	"orrery/nodes/ir"
)

// Cull says which faces of a mesh are not drawn.
type Cull string

// The ways to cull.
const (
	CullNone  Cull = "none"
	CullBack  Cull = "back"
	CullFront Cull = "front" // such a layer takes no depth test either
)

// Cull says how the layer is drawn. A smooth shell's shader finds the sphere itself, so it draws its
// back faces, which still show with the camera inside.
func (l *Layer) Cull() Cull {
	switch {
	case l.Mesh != nodes.SphereMesh:
		return CullNone
	case l.Blend == Opaque || l.Displaced:
		return CullBack
	}
	return CullFront
}

// Grid returns how the layer's mesh is divided: it is some sheets of columns by rows quads.
func (l *Layer) Grid() (columns, rows, sheets int) {
	switch {
	case l.Mesh == nodes.SphereMesh && l.Displaced:
		return 256, 128, 1
	case l.Mesh == nodes.SphereMesh:
		// The vertex stage fits this to the sphere's outline. More would only slow a software rasteriser,
		// which shades the pixels along each edge twice.
		return 12, 2, 1
	case l.Mesh == nodes.RingMesh:
		return 256, 1, 1
	case l.Mesh == nodes.RibbonsMesh:
		return 48, 1, l.Count
	}
	return 1, 1, 1
}

// Spin is in degrees a second. In a scene that loops it is a whole number of turns in each loop.
func Spin(scene Scene) float64 {
	if scene.Spin == 0 || scene.Loop <= 0 {
		return scene.Spin
	}
	turns := math.Max(math.Round(math.Abs(scene.Spin)*scene.Loop/360), 1)
	return math.Copysign(turns*360/scene.Loop, scene.Spin)
}

// LightColor is white-balanced to the Sun. Its largest channel is the light's intensity.
func LightColor(light graph.Light) []float64 {
	color, white := nodes.Blackbody(light.Temperature), nodes.Blackbody(nodes.SunKelvin)
	r, g, b := color[0]/white[0], color[1]/white[1], color[2]/white[2]
	scale := light.Intensity / max(r, g, b, 1e-9)
	return []float64{r * scale, g * scale, b * scale}
}

//go:embed tone.glsl
var toneCurves string

var toneFunctions = map[graph.ToneMap]string{graph.Filmic: "filmic", graph.Unreal: "unreal", graph.Linear: "clipped", "": "filmic"}

// ToneCode is GLSL that defines toneMap and encodeSRGB, each from vec3 to vec3.
func ToneCode(curve graph.ToneMap) string {
	return toneCurves + "\n#define toneMap " + toneFunctions[curve] + "\n"
}

// Groups is the number of thread groups to dispatch, across and down.
func (k Kernel) Groups() (groups [2]int) {
	for axis, threads := range k.Size {
		each := max(k.Shader.Threads[axis], 1)
		groups[axis] = (threads + each - 1) / each
	}
	return groups
}

// Mains lists the entry points of the pass's kernels.
func (p *Pass) Mains() (mains []*ir.Func) {
	for _, kernel := range p.Kernels {
		mains = append(mains, kernel.Shader.Main)
	}
	return mains
}

// UsesBuffers reports whether the pass reads or writes a buffer.
func (p *Pass) UsesBuffers() bool { return p.uses(ir.Buffer) || p.WritesBuffers() }

// WritesBuffers reports whether the pass fills buffers, rather than a texture.
func (p *Pass) WritesBuffers() bool { return p.uses(ir.RWBuffer) }

func (p *Pass) uses(kind ir.Kind) bool {
	return slices.ContainsFunc(ir.Reach(p.Mains()...).Globals, func(v *ir.Var) bool { return v.Type.Kind == kind })
}
