package job

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"orrery/app/imagefile"
	"orrery/codegen"
	"orrery/nodes"
	"orrery/preview"
)

// Normals is how a bake stores vectors that point away from the body.
type Normals string

// The conventions. The named ones store -1 to 1 as 0 to 1.
const (
	AsIs    Normals = ""        // but a PNG, which has no negative numbers, stores an output named normal as OpenGL, or as Body on a cube
	OpenGL  Normals = "opengl"  // east, north, outward
	DirectX Normals = "directx" // east, south, outward
	Body    Normals = "body"    // x, y, z
)

// source is one output on its way to the channels of a file.
type source struct {
	program *codegen.Program
	normals Normals
	srgb    bool
}

// packer turns the values of outputs into those of a file.
type packer struct {
	sources   []source
	width     int
	png       bool
	remap     [2]float64
	low, high float32 // of the values stored in a PNG, before they are clipped
}

func (b Bake) newPacker() (*packer, error) {
	p := &packer{png: imagefile.FormatOf(b.Path) == imagefile.PNG, remap: b.Range, low: math.MaxFloat32, high: -math.MaxFloat32}
	for _, output := range b.Maps {
		program, err := b.compile(&output)
		if err != nil {
			return nil, err
		}
		s := source{program: program}
		if program.Map.Type == nodes.Vec3 {
			s.normals = b.normalsFor(output, p.png)
		}
		s.srgb = p.png && program.Map.Type == nodes.Color
		p.sources, p.width = append(p.sources, s), p.width+program.Map.Width
	}
	switch {
	case p.width > 4:
		return nil, fmt.Errorf("these maps have %d channels in all, and a file holds 4", p.width)
	case b.Normals != AsIs && !slices.ContainsFunc(p.sources, func(s source) bool { return s.normals != AsIs }):
		return nil, fmt.Errorf("a normal convention needs a vec3, but %s is a %s", strings.Join(b.Maps[0].Node, "/"), p.sources[0].program.Map.Type)
	case b.Layout == Cube && (b.Normals == OpenGL || b.Normals == DirectX):
		return nil, fmt.Errorf("a cube map is read by direction and has no tangents; store its normals as %q", Body)
	}
	return p, nil
}

func (b Bake) normalsFor(output codegen.Output, png bool) Normals {
	if b.Normals != AsIs || !png || b.Range != [2]float64{} {
		return b.Normals
	}
	name := output.Name
	if node := codegen.Check(b.Doc, b.Library).Node(output.Node...); name == "" && node != nil && len(node.Def.Outputs) > 0 {
		name = node.Def.Outputs[0].Name
	}
	switch {
	case !strings.EqualFold(name, "normal"):
		return AsIs
	case b.Layout == Cube:
		return Body
	}
	return OpenGL
}

func (p *packer) spec() imagefile.Spec {
	// Two channels would be read as grey and alpha.
	return imagefile.Spec{Channels: map[int]int{1: 1, 2: 3, 3: 3, 4: 4}[p.width], SRGB: p.sources[0].srgb}
}

// pack bakes one band of each source and joins them.
func (p *packer) pack(size image.Point, bake func(*codegen.Program) (*preview.Image, error)) (band *preview.Image, err error) {
	first := 0
	for _, s := range p.sources {
		texels, err := bake(s.program)
		if err != nil {
			return nil, err
		}
		width := s.program.Map.Width
		if s.normals != AsIs {
			encodeNormals(texels, size, s.normals)
		} else if p.png || p.remap != [2]float64{} {
			p.encode(texels, width, s.srgb)
		}
		if first == 0 {
			band = texels
		}
		for i := 0; first > 0 && i < len(band.Pix); i += 4 {
			copy(band.Pix[i+first:], texels.Pix[i:i+width])
		}
		first += width
	}
	return band, nil
}

func (p *packer) encode(texels *preview.Image, width int, srgb bool) {
	zero, span := float32(p.remap[0]), float32(p.remap[1]-p.remap[0])
	curve := srgbTable()
	for texel := range slices.Chunk(texels.Pix, 4) {
		for i, x := range texel[:width] {
			if x < p.low {
				p.low = x
			}
			if x > p.high {
				p.high = x
			}
			if span != 0 {
				x = (x - zero) / span
			}
			if srgb {
				x = curve.encode(x)
			}
			texel[i] = x
		}
	}
}

// clipping describes the values that did not fit, or is empty.
func (p *packer) clipping() string {
	low, high := float32(min(p.remap[0], p.remap[1])), float32(max(p.remap[0], p.remap[1]))
	if low == high {
		low, high = 0, 1
	}
	if slack := (high - low) / 1000; !p.png || p.low >= low-slack && p.high <= high+slack {
		return ""
	}
	return fmt.Sprintf("values run from %.4g to %.4g, and the PNG clips them to between %g and %g; bake to an .exr, or give a range", p.low, p.high, low, high)
}

func encodeNormals(texels *preview.Image, size image.Point, convention Normals) {
	east := make([]mgl32.Vec3, size.X)
	for x := range east {
		sin, cos := math.Sincos(2 * math.Pi * ((float64(x)+0.5)/float64(size.X) - 0.5))
		east[x] = mgl32.Vec3{float32(-sin), float32(cos), 0}
	}
	for y := texels.Rect.Min.Y; y < texels.Rect.Max.Y; y++ {
		across, height := math.Sincos(math.Pi * (float64(y) + 0.5) / float64(size.Y))
		row := texels.Row(y)
		for x := range east {
			normal := mgl32.Vec3(row[4*x:])
			if convention != Body {
				out := mgl32.Vec3{east[x].Y() * float32(across), -east[x].X() * float32(across), float32(height)}
				normal = mgl32.Vec3{normal.Dot(east[x]), normal.Dot(out.Cross(east[x])), normal.Dot(out)}
			}
			if convention == DirectX {
				normal[1] = -normal[1]
			}
			// The floor leaves a zero vector at zero.
			normal = normal.Mul(0.5 / max(normal.Len(), 1e-20)).Add(mgl32.Vec3{0.5, 0.5, 0.5})
			copy(row[4*x:], normal[:])
		}
	}
}
