package unreal

import (
	"fmt"
	"slices"
	"strings"

	"orrery/codegen"
	"orrery/codegen/bundle"
	"orrery/codegen/hlsl"
	"orrery/codegen/printer"
	"orrery/nodes"
	"orrery/nodes/ir"
)

// A custom is a Custom node that runs one stage of a layer. A vertex node returns an offset in local
// space and has an output for each varying. A pixel node returns emission and has one for opacity.
type custom struct {
	File     string   `json:"file"`
	Includes []string `json:"includes"`
	Inputs   []input  `json:"inputs"`
	Outputs  []output `json:"outputs"`

	x        *exporter
	layer    *codegen.Layer
	shader   *ir.Shader
	entry    *ir.Func
	textures []*ir.Var
	owner    string // goes before the entry and each uniform: the struct that holds them, if any
	code     []string
}

// An input is wired from what build_materials.py makes for its source.
type input struct {
	Name   string `json:"name"`
	Source string `json:"source"`
	Of     string `json:"of,omitempty"` // a parameter, or an output of the vertex node
}

type output struct {
	Name  string `json:"name"`
	Width int    `json:"width"`
}

func (x *exporter) newCustom(l *codegen.Layer, name string, shader *ir.Shader) *custom {
	c := &custom{File: "Nodes/" + name + ".hlsl", Includes: []string{}, Outputs: []output{}, x: x, layer: l, shader: shader}
	c.entry, c.textures = x.material.Entry(shader.Main)
	c.entry.Name, c.entry.Module = name, x.module
	return c
}

// line adds code in which @ starts a name of the node's own.
func (c *custom) line(format string, args ...any) {
	c.code = append(c.code, strings.ReplaceAll(fmt.Sprintf(format, args...), "@", c.x.Names.Helper("")))
}

// input returns the name of an input, and adds it if it is new.
func (c *custom) input(source, of string) string {
	in := input{Name: c.x.Names.Helper(strings.TrimSuffix(source+"_"+of, "_")), Source: source, Of: of}
	if !slices.Contains(c.Inputs, in) {
		c.Inputs = append(c.Inputs, in)
	}
	return in.Name
}

func (c *custom) write() error {
	x := c.x
	file := x.Banner("the Custom node " + c.entry.Name)
	if !x.plugin {
		file.Add(printer.Lines(x.outsidePixelShader()...), hlsl.Enclosed(x.Names, x.Names.Helper("Code"), c.entry))
		c.owner = "@code."
		c.line("@Code @code;")
	}
	c.line("// Body space is right-handed, with a radius of 1. Local space mirrors its Y, with a radius of 100.")
	c.line("const float3 @mirror = float3(1.0, -1.0, 1.0);")
	for _, v := range bundle.Reads(c.entry) {
		source, err := c.uniform(v)
		if err != nil {
			return err
		}
		c.line("%s%s = %s;", c.owner, x.Names.Var(v), source)
	}
	if c.shader.Stage == ir.Vertex {
		c.vertex()
	} else {
		c.pixel()
	}
	file.Add(printer.Lines(c.code...))
	x.Files[scripts+c.File] = []byte(file.Text())
	return nil
}

// call runs the entry point. The callback names the argument for each of the stage's own parameters.
func (c *custom) call(argument func(v *ir.Var, location int) string) string {
	var args []string
	location := 0
	for _, v := range c.shader.Main.Params {
		if args = append(args, argument(v, location)); v.Semantic == ir.Varying {
			location++
		}
	}
	for _, t := range c.textures {
		name := c.input("texture", c.x.textures[t].Name)
		args = append(args, name, hlsl.SamplerOf(name))
	}
	return fmt.Sprintf("%s%s(%s);", c.owner, c.x.Names.Func(c.entry, ""), strings.Join(args, ", "))
}

func (c *custom) vertex() {
	position := c.input("position", "")
	c.line("float3 @vertex = %s * @mirror / 100.0;", position)
	if c.layer.Mesh == nodes.RibbonsMesh {
		c.line("@vertex.z = round(@vertex.z * %d.0);", c.layer.Count)
	}
	c.line("float4 @placed;")
	call := c.call(func(v *ir.Var, location int) string {
		switch v.Semantic {
		case ir.Attribute:
			return "@vertex"
		case ir.ClipPosition:
			return "@placed"
		}
		c.Outputs = append(c.Outputs, output{c.x.Names.Helper(fmt.Sprint("out", location)), v.Type.Width})
		return c.Outputs[location].Name
	})
	if c.layer.Cull() == codegen.CullFront {
		c.shell(call)
	} else {
		c.line("%s", call)
	}
	c.line("return @placed.xyz * @mirror * 100.0 - %s;", position)
}

// shell keeps a shell in view of a camera inside it. A material cannot change its culling or its depth
// test, so the vertices move instead.
func (c *custom) shell(call string) {
	c.line("// The mesh's north pole is its nearest point to a camera outside.")
	c.line("float3 @eye = %s * @mirror / 100.0, @pole = float3(0.0, 0.0, 1.0);", c.input("camera", ""))
	c.line("%s", strings.Replace(call, "@vertex", "@pole", 1))
	c.line("float @range = length(@eye), @size = length(@placed.xyz);")
	c.line("bool @inside = %s < 0.5 && @range < @size;", orthographic)
	c.line("// From inside, show the far wall, and shrink it about the camera until it is in front of the body.")
	c.line("if (@inside) @vertex = -@vertex;")
	c.line("%s", call)
	c.line("if (@inside) @placed.xyz = lerp(@eye, @placed.xyz, max(@range - 1.15, 0.5 * abs(@range - 1.0)) / (@range + @size));")
}

func (c *custom) pixel() {
	c.line("float4 @color;")
	c.line("%s", c.call(func(v *ir.Var, location int) string {
		if v.Semantic == ir.Color {
			return "@color"
		}
		return whole(v.Type, c.input("varying", fmt.Sprint(location)))
	}))
	c.Outputs = []output{{c.x.Names.Helper("opacity"), 1}}
	switch c.layer.Blend {
	case codegen.Opaque:
		c.line("@color.rgb /= max(@color.a, 1e-3);")
		c.line("@opacity = @color.a;")
	case codegen.Additive:
		c.line("@opacity = 1.0;")
	default:
		c.line("@opacity = @color.a;")
	}
	c.line("// Unreal's scene colour is a half float.")
	c.line("return min(@color.rgb * %s, 65000.0);", c.input("parameter", brightness))
}

// whole converts from floats, which are all that a material's wires carry.
func whole(t ir.Type, floats string) string {
	if t.Kind == ir.Float {
		return floats
	}
	return fmt.Sprintf("%s(round(%s))", t, floats)
}

const orthographic = "ResolvedView.ViewToClip[3][3]"

// With these rows a vertex stage's clip position is its place in body space.
var fixed = map[string]string{
	"ClipX": "float4(1.0, 0.0, 0.0, 0.0)", "ClipY": "float4(0.0, 1.0, 0.0, 0.0)",
	"ClipZ": "float4(0.0, 0.0, 1.0, 0.0)", "ClipW": "float4(0.0, 0.0, 0.0, 1.0)", "Orthographic": orthographic,
}

var axes = map[string]string{"CameraRight": "right", "CameraUp": "up", "CameraBack": "back"}

// uniform returns the code for a uniform's value.
func (c *custom) uniform(v *ir.Var) (string, error) {
	value, loop := c.x.valueOf(v), c.x.Program.Scene.Loop
	scene := value == nil || value.parameter == nil
	switch {
	case scene && v.Name == "LightDirection":
		return "normalize(" + c.input("direction", value.Name) + " * @mirror)", nil
	case scene && v.Name == "Seconds" && !c.x.plugin && loop > 0:
		return fmt.Sprintf("frac(%s / %[2]s) * %[2]s", c.input("time", ""), printer.Float(loop)), nil
	case scene && v.Name == "Seconds" && !c.x.plugin:
		return c.input("time", ""), nil
	case value != nil:
		return whole(v.Type, c.parameter(value)), nil
	case fixed[v.Name] != "":
		return fixed[v.Name], nil
	case axes[v.Name] != "":
		return "normalize(" + c.input(axes[v.Name], "") + " * @mirror)", nil
	case v.Name == "CameraPosition":
		return c.input("camera", "") + " * @mirror / 100.0", nil
	case v.Name == "LoopSeconds":
		return printer.Float(loop), nil
	case v.Name == "PixelSize": // the length of an axis is that of one world centimetre, in local space
		return fmt.Sprintf("2.0 * ResolvedView.ViewSizeAndInvSize.z / ResolvedView.ViewToClip[0][0] * lerp(1.0, length(%s) / 100.0, %s)",
			c.input("right", ""), orthographic), nil
	}
	return "", fmt.Errorf("layer %q reads the uniform %q, which an Unreal material cannot supply", c.layer.Name, v.Name)
}

// parameter reads a material parameter. A vector's wire has three components, and its alpha another.
func (c *custom) parameter(v *value) string {
	name := c.input("parameter", v.Name)
	switch len(v.Default) {
	case 2:
		return name + ".xy"
	case 4:
		return "float4(" + name + ", " + c.input("alpha", v.Name) + ")"
	}
	return name
}
