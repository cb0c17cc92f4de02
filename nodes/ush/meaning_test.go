package ush_test

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"orrery/codegen/glsl"
	"orrery/codegen/hlsl"
	"orrery/codegen/namer"
	"orrery/nodes/ir"
	"orrery/nodes/ush"
	"orrery/preview/gputest"
)

func readTestdata(tb testing.TB, name string) string {
	tb.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

// probe runs source in a Code node whose input "one" is a uniform.
func probe(t *testing.T, source string) []float64 {
	t.Helper()
	material := gputest.Parse(t, fmt.Sprintf("nodes:\n  code: {type: Code, one: 1, source: %q}\n", source))
	material.Live = true
	return material.Probe("code", 20, 30)
}

func TestMeaningOnTheGPU(t *testing.T) {
	source := readTestdata(t, "meaning.ush")
	for _, f := range parse(t, source).Funcs {
		if f.Doc == "" {
			continue
		}
		t.Run(f.Name, func(t *testing.T) {
			var want []float64
			for word := range strings.FieldsSeq(f.Doc) {
				number, err := strconv.ParseFloat(word, 64)
				if err != nil {
					t.Fatal(err)
				}
				want = append(want, number)
			}
			got := probe(t, source+"float4 Main(float one) { return "+f.Name+"(one); }")
			if !cmp.Equal(got, want, cmpopts.EquateApprox(0, 1e-4)) {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
}

func TestBothBackEndsCompileTheCorpus(t *testing.T) {
	source := readTestdata(t, "meaning.ush")
	calls := ""
	for _, f := range parse(t, source).Funcs {
		if f.Doc != "" {
			calls += f.Name + "(One);"
		}
	}
	compile(t, parse(t, source+"float One; void Main() {"+calls+"}"))
	compile(t, parse(t, readTestdata(t, "resources.ush")))
}

// compile has glslang check the last function of a file, as a compute shader in each language.
func compile(t *testing.T, file *ush.File) {
	t.Helper()
	shader := &ir.Shader{Stage: ir.Compute, Main: file.Funcs[len(file.Funcs)-1], Threads: [3]int{1, 1, 1}}
	for text, flags := range map[string][]string{
		glsl.Print(shader, namer.New("")).Text: nil,
		hlsl.Print(shader, namer.New("")).Text: {"-D", "-V", "-e", "main", "-o", filepath.Join(t.TempDir(), "out.spv")},
	} {
		command := exec.CommandContext(t.Context(), "glslangValidator", append([]string{"--stdin", "-S", "comp"}, flags...)...)
		command.Stdin = strings.NewReader(text)
		if output, err := command.CombinedOutput(); err != nil {
			t.Errorf("%v\n%s\n%s", err, output, text)
		}
	}
}

// Shader code from articles calls the library's noises by their short, 2D forms.
func TestCodeCallsTheLibrary(t *testing.T) {
	got := probe(t, `
float4 Cells(float2 uv, float one)
{
    float2 place = (uv + CurlNoise(uv * 7 + one) * 0.02) * 40;
    float2 distances = VoronoiF1F2(place);
    float second, cell, first = VoronoiF1F2(place / 64, 64, 1, 0, second, cell);
    return float4(distances, first, second);
}`)
	for _, pair := range [][]float64{got[:2], got[2:]} {
		if nearest, next := pair[0], pair[1]; !(0 < nearest && nearest <= next && nearest < math.Sqrt2) {
			t.Errorf("the nearest points are %v and %v cells away", nearest, next)
		}
	}
}

func TestCodeMayLeaveOutABuiltInsLastArguments(t *testing.T) {
	got := probe(t, `
float4 Noises(float one)
{
    float3 p = float3(0.3, 0.5, one);
    return float4(FBM(p, 3), FBM(p, 3, 5, 0, 0.5, 2, 0),
        AnisotropicNoise(p, 3, 2), AnisotropicNoise(p, 3, 2, 0, 6, float3(0, 0, 1), 0.5, 2, 0));
}`)
	if got[0] != got[1] || got[2] != got[3] || got[0] == got[2] {
		t.Errorf("short and full calls give %v", got)
	}
}
