package codegen_test

import (
	"fmt"
	"strings"
	"testing"

	"orrery/codegen"
	"orrery/nodes"
)

func TestProblemsNameThePlaceAndTheCause(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"misspelt input", "nodes:\n  cells: {type: VoronoiF1F2, scael: 3}",
			`m.yaml:3:30: node "cells": no input "scael" on VoronoiF1F2; did you mean "scale"?`},
		{"misspelt type, with no knock-on", "nodes:\n  a: {type: Multiplyy}\n  b: {type: Sin, x: a.out}",
			`m.yaml:3:13: node "a": there is no node type "Multiplyy"; did you mean "Multiply"?`},
		{"misspelt node", "nodes:\n  clock: {type: Time}\n  b: {type: Sin, x: clok}",
			`m.yaml:4:21: node "b": input "x": there is no node "clok"; did you mean "clock"?`},
		{"missing output", "nodes:\n  uv: {type: UV}\n  b: {type: Sin, x: uv.brightness}",
			`m.yaml:4:21: node "b": input "x": no output "brightness" on "uv", a UV; it has uv`},
		{"misspelt parameter", "parameters:\n  Speed: {type: float}\nnodes:\n  b: {type: Sin, x: $Sped}",
			`m.yaml:5:21: node "b": input "x": there is no parameter "Sped"; did you mean "Speed"?`},
		{"narrowing", "nodes:\n  d: {type: Direction}\n  s: {type: Surface, roughness: d}",
			`m.yaml:4:33: node "s": input "roughness": needs a float, not a vec3; reduce it with Split, Length or Luminance`},
		{"mixed widths", "nodes:\n  d: {type: Direction}\n  s: {type: Add, a: d, b: [1, 2]}",
			`m.yaml:4:27: node "s": input "b": a vec2 does not fit here, where the node works on a vec3; rebuild it with Split and Combine`},
		{"wrong count", "nodes:\n  s: {type: Surface, emission: [1, 2]}",
			`m.yaml:3:32: node "s": input "emission": needs 3 numbers, or one for all, not 2`},
		{"misspelt option", "nodes:\n  l: {type: LimbDarkening, model: linaer}",
			`m.yaml:3:35: node "l": input "model": "linaer" is not one of linear, quadratic, neckel-labs; did you mean "linear"?`},
		{"wire to a static input", "nodes:\n  t: {type: Time}\n  c: {type: BlackbodyLUT, min: t}",
			`m.yaml:4:32: node "c": input "min": takes no wire, because it is settled before any pixel is drawn; give it a value or a $Parameter`},
		{"wire to a static input inside a module", `
modules:
  Glow:
    inputs: {Low: {type: float, default: 1000}}
    outputs: {color: c}
    nodes: {c: {type: BlackbodyLUT, min: $Low}}
nodes:
  t: {type: Time}
  g: {type: Glow, Low: t}`,
			`m.yaml:9:24: node "g": input "Low": takes no wire, because it is settled before any pixel is drawn; give it a value or a $Parameter`},
		{"varying wire to a uniform input", "nodes:\n  n: {type: FBM}\n  s: {type: Shell, radius: n}",
			`m.yaml:4:28: node "s": input "radius": must be the same for every pixel, but this wire depends on the pixel's place`},
		{"self wire", "nodes:\n  a: {type: Sin, x: a}",
			`m.yaml:3:21: node "a": input "x": this wire closes a cycle: a -> a`},
		{"cycle", "nodes:\n  a: {type: Sin, x: c}\n  b: {type: Sin, x: a}\n  c: {type: Sin, x: b}",
			`m.yaml:4:21: node "b": input "x": this wire closes a cycle: a -> b -> c -> a`},
		{"module in itself", "modules:\n  Loop:\n    outputs: {out: 1}\n    nodes: {again: {type: Loop}}\nnodes:\n  l: {type: Loop}",
			`m.yaml:5:27: node "l/again": module Loop uses itself: Loop -> Loop`},
		{"bad spot", "nodes:\n  s:\n    type: SpotList\n    spots:\n      - {lat: 1, lon: 2, radius: 0.1}\n      - {lat: 1, long: 2, radius: 0.1}",
			`m.yaml:7:9: node "s": input "spots": spot 2: no key "long"; did you mean "lon"?`},
		{"code, at its own line", "nodes:\n  c:\n    type: Code\n    source: |\n      float F(float x)\n      {\n          return y;\n      }",
			`m.yaml:8:18: node "c": `},
	} {
		t.Run(c.name, func(t *testing.T) {
			problems := codegen.Check(parse(t, c.text), builtIns).Problems
			got := problems.Error()
			if whole := !strings.HasSuffix(c.want, ": "); len(problems) != 1 || !strings.HasPrefix(got, c.want) || whole && got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

// nested returns a material in which module i uses module i-1 a number of times.
func nested(depth, uses int) string {
	text := "modules:\n  M0: {outputs: {out: t}, nodes: {t: {type: Time}}}\n"
	for i := 1; i < depth; i++ {
		text += fmt.Sprintf("  M%d:\n    outputs: {out: u0}\n    nodes:\n", i)
		for use := range uses {
			text += fmt.Sprintf("      u%d: {type: M%d}\n", use, i-1)
		}
	}
	return text + fmt.Sprintf("nodes:\n  top: {type: M%d}\n", depth-1)
}

func TestLimits(t *testing.T) {
	spots := strings.Repeat("{lat: 0, lon: 0, radius: 0.1}, ", nodes.MaxSpots+1)
	for text, want := range map[string]string{
		nested(32, 1):                          "",
		nested(33, 1):                          "limit of 32 deep",
		nested(30, 2):                          "limit of 200,000 nodes",
		"nodes: {n: {type: FBM, octaves: 16}}": "",
		"nodes: {n: {type: FBM, octaves: 1000000}}":                                                                                                       "to 16",
		"parameters: {N: {type: int, default: 17}}\nnodes: {n: {type: FBM, octaves: $N}}":                                                                 "to 16",
		"nodes: {s: {type: SpotList, spots: [" + spots + "]}}":                                                                                            "limit of 4096",
		"nodes: {b: {type: Buffer, size: 20000}, s: {type: Surface, emission: b}}":                                                                        "outside the limit",
		`nodes: {s: {type: Surface, emission: c}, c: {type: Code, source: "float F(float x) { for (int i = 0; i < 70000; i++) x = sin(x); return x; }"}}`: `node "c"`,
	} {
		got := codegen.Check(parse(t, text), builtIns).Problems.Error()
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%.120s\ngot %.300q, want %q", text, got, want)
		}
	}
}

func TestLimitsOnWhatIsAskedOfTheGPU(t *testing.T) {
	each := func(format string) func(int) string {
		return func(i int) string { return fmt.Sprintf(format, i-1) }
	}
	shells := func(count int, from string) (text string) {
		for i := range count {
			text += fmt.Sprintf("  shell%d: {type: Shell, emission: %s}\n", i, from)
		}
		return text
	}
	ramps := each("{type: Curve, x: n%d, curve: [[0, 0], [1, %[1]d]]}")
	for _, c := range [][2]string{
		{chain(1, sines) + shells(63, "n1"), ""},
		{chain(1, sines) + shells(64, "n1"), "65 layers, and the limit is 64"},
		{chain(4_000, sines) + shells(63, "n4000"), "limit of 250,000 nodes"},
		{chain(256, each("{type: Buffer, value: n%d, size: 16}")), ""},
		{chain(5_000, each("{type: Buffer, value: n%d, size: 16}")), "limit of 256 passes"},
		{chain(5, each("{type: Buffer, value: n%d, size: 8192}")), "limit of 2 GiB"},
		{chain(32, ramps), ""},
		{chain(33, ramps), "reads 33 images"},
	} {
		got := codegen.Check(parse(t, c[0]), builtIns).Problems
		if len(got) != min(len(c[1]), 1) || !strings.Contains(got.Error(), c[1]) {
			t.Errorf("%.120s\ngot %.300q, want %q", c[0], got, c[1])
		}
	}
}

func TestReportDescribesABrokenDocument(t *testing.T) {
	report := codegen.Check(parse(t, `
nodes:
  lost: {type: FromTheFuture}
  tint: {type: Multiply, a: "#ff8800", b: 2}
  sum: {type: Add, a: lost, b: uv}
  uv: {type: UV}`), builtIns)
	if len(report.Problems) != 1 || report.Node("lost") != nil {
		t.Errorf("problems: %v", report.Problems)
	}
	if tint := report.Node("tint"); tint.Outputs[0] != nodes.Color || tint.Varies[0] {
		t.Errorf("tint is %+v, want a uniform colour", tint)
	}
	if sum := report.Node("sum"); sum.Outputs[0] != nodes.Vec2 || !sum.Varies[0] {
		t.Errorf("sum is %+v, want a varying vec2", sum)
	}
}

func TestDefaultArgumentIsNeverDropped(t *testing.T) {
	doc := parse(t, `nodes: {c: {type: Code, source: "float3 F(float3 v = reflect(float3(1, 2, 3), float3(0, 0, 1))) { return v; }"}}`)
	if got := codegen.Check(doc, builtIns).Problems.Error(); !strings.HasSuffix(got, `the default of "v" is an expression; write it as plain numbers`) {
		t.Errorf("got %q", got)
	}
}

func TestAChangingBufferIsNotReadAtAnotherTime(t *testing.T) {
	const sources = `nodes:
  clock: {type: Time}
  spun: {type: Spin}
  frozen: {type: AtTime, pattern: clock, seconds: 3}
  twice: {type: Add, a: b, b: b}
  then: {type: AtTime, pattern: twice, seconds: 11}
`
	for buffer, refused := range map[string]bool{"value: clock": true, "value: frozen": false, "value: 1, direction: spun": false} {
		problems := codegen.Check(parse(t, sources+"  b: {type: Buffer, "+buffer+"}"), builtIns).Problems
		if got := strings.Contains(fmt.Sprint(problems), `node "then": input "pattern": cannot be read at another time`); got != refused || !refused && len(problems) > 0 {
			t.Errorf("a Buffer with %s gives %v", buffer, problems)
		}
	}
}
