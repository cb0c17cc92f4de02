package codegen_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"orrery/codegen"
	"orrery/codegen/glsl"
	"orrery/codegen/namer"
	"orrery/graph"
	"orrery/library"
)

var builtIns = library.New()

// parse reads a material whose first line is line 2 of m.yaml.
func parse(t testing.TB, text string) *graph.Document {
	t.Helper()
	doc, err := graph.Parse("m.yaml", []byte("orrery: 1\n"+strings.TrimPrefix(text, "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func compile(t testing.TB, text string, opts codegen.Options) *codegen.Program {
	t.Helper()
	program, err := codegen.Compile(parse(t, text), builtIns, opts)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func fragment(program *codegen.Program) string {
	return glsl.Print(program.Layers[0].Fragment, namer.New("")).Text
}

// chain returns a material of nodes n1 to nCount, each written by line from its number and the one before.
func chain(count int, line func(i int) string) string {
	var text strings.Builder
	text.WriteString("nodes:\n  n0: {type: Time}\n")
	for i := 1; i <= count; i++ {
		fmt.Fprintf(&text, "  n%d: %s\n", i, line(i))
	}
	fmt.Fprintf(&text, "  surface: {type: Surface, emission: n%d}\n", count)
	return text.String()
}

func near(t *testing.T, got []float64, tolerance float64, want ...float64) {
	t.Helper()
	ok := len(got) == len(want)
	for i := 0; ok && i < len(got); i++ {
		ok = math.Abs(got[i]-want[i]) <= tolerance
	}
	if !ok {
		t.Errorf("got %v, want %v within %g", got, want, tolerance)
	}
}
