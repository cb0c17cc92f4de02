package printer_test

import (
	"flag"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"orrery/codegen/glsl"
	"orrery/codegen/hlsl"
	"orrery/codegen/js"
	"orrery/codegen/namer"
	"orrery/codegen/printer"
	"orrery/codegen/shadertest"
	"orrery/nodes/ir"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// preview/exporttest runs these golden files, and checks their answers.
func TestGoldenFiles(t *testing.T) {
	kernel := shadertest.Kernel(t, shadertest.Read(t, "testdata", "traps.ush"), "Answers")
	for name, text := range map[string]string{
		"traps.comp":      glsl.Print(kernel, namer.New("")).Text,
		"traps.comp.hlsl": hlsl.Print(kernel, namer.New("")).Text,
		"traps.js":        js.Print(kernel, namer.New("")).Text,
	} {
		if *update {
			shadertest.Write(t, "testdata", name, text)
		}
		if diff := cmp.Diff(shadertest.Read(t, "testdata", name), text); diff != "" {
			t.Errorf("%s differs; if that is right, run with -update:\n%s", name, diff)
		}
		if shadertest.Stage(name) != "" {
			shadertest.Check(t, filepath.Join("testdata", name))
		}
	}
}

func TestWebGLGetsWhatItLacks(t *testing.T) {
	kernel := shadertest.Kernel(t, `
		struct Pair { float a; float b[2]; };
		static const float Wrapped[2] = { fmod(-7.0, 3.0), 1.0 };
		void Texel(uint3 id, RWTexture2D<float4> target, Texture2D table, float x)
		{
			Pair zero = (Pair)0, other = { x, Wrapped[id.x], 2.0 };
			SamplerState own;
			if (x > 2.0) discard;
			target[id.xy] = table.Sample(own, fwidth(x)) + countbits(id.x) + reversebits(id.yyyx) + zero.a + other.b[1];
		}`, "Texel")
	shadertest.Check(t, shadertest.Write(t, t.TempDir(), "texel.frag", "#version 300 es\n"+glsl.PrintWeb(kernel, namer.New("")).Text))
}

func TestLinesKnowTheirNodes(t *testing.T) {
	kernel := shadertest.Kernel(t, "void Work(RWStructuredBuffer<float> o) { o[0] = 1.0; if (o[1] > 0.0) { o[2] = 5.0; } }", "Work")
	ir.Reach(kernel.Main).Funcs[0].Body[1].Node = "branch"
	source := glsl.Print(kernel, namer.New(""))
	lines := strings.Split(source.Text, "\n")
	for text, want := range map[string]string{"= 1.0": "", "> 0.0": "branch", "= 5.0": "branch"} {
		if got := source.Nodes[slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, text) })]; got != want {
			t.Errorf("the line with %q belongs to %q, want %q", text, got, want)
		}
	}
}

func TestFloatsReadBackExactly(t *testing.T) {
	for value, want := range map[float64]string{1: "1.0", 1e-7: "1e-7", 1e21: "1e21", 0.1: "0.1", -5772: "-5772.0", 1e-40: "1e-40"} {
		if got := printer.Float(value); got != want {
			t.Errorf("Float(%v) = %s, want %s", value, got, want)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		value := rapid.Float32().Draw(t, "value")
		text := printer.Float(float64(value))
		read, err := strconv.ParseFloat(text, 32)
		if err != nil || math.Float32bits(float32(read)) != math.Float32bits(value) || !strings.ContainsAny(text, ".e") {
			t.Fatalf("%v prints as %s", value, text)
		}
	})
}

func TestCommentsStayComments(t *testing.T) {
	got := printer.Comment("one */ \\\r\n#error two ??/\u2028three\x00\\ \\\nfour\\\u00a0\nfive?\xff/")
	if diff := cmp.Diff([]string{"// one */", "// #error two ?? /", "// three", "// four", "// five?? /"}, got); diff != "" {
		t.Error(diff)
	}
}
