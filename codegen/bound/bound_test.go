package bound_test

import (
	"errors"
	"fmt"
	"testing"

	"orrery/codegen/bound"
	"orrery/codegen/glsl"
	"orrery/codegen/namer"
	"orrery/nodes/ir"
	"orrery/nodes/ush"
)

const budget = 100

// shaderOf makes a shader of statements, which can use these declarations and any others.
func shaderOf(t *testing.T, declarations, body string) *ir.Shader {
	t.Helper()
	file := ush.Parse("a.ush", "int n; static float x; static const int Ten = 10;"+
		"void Tens() { for (int i = 0; i < Ten; i++) x++; } void Reset(out int i) { i = 0; }"+
		declarations+"\nvoid Main() {\n"+body+"}", ush.Options{})
	if len(file.Errors) > 0 {
		t.Fatal(file.Errors)
	}
	return &ir.Shader{Stage: ir.Compute, Main: file.Funcs[len(file.Funcs)-1], Threads: [3]int{1, 1, 1}}
}

func TestProvableLoopsAreLeftAlone(t *testing.T) {
	for _, body := range []string{
		"for (int i = 0; i < 100; i++) x++;",
		"for (int i = 99; i >= 0; i--) x++;",
		"for (uint i = 200; 0 < i; i -= 2) x++;",
		"int i; for (i = -1; i <= 7; i = i + 1) Tens();",
		"for (int i = 0; i < min(n, 16); i++) x++;",
		"for (int i = 0; i < n && i < 16; i++) x++;",
		"int count = clamp(n, 1, 8); for (int i = -count; i <= count; i++) x++;",
		"int count = n; count = min(count, 16); for (int i = 0; i < count; i++) x++;",
		"for (int i = 0; i < ceil(clamp(x, 0, 15.5)); i++) x++;",
		"for (int i = 0; i < int(lerp(32, 8, saturate(x))) * 2 + 1; i++) x++;",
		"for (int i = 0; i < (n > 0 ? 4 : n & 15); i++) x++;",
		"for (float t = 0; t < 1; t += 0.05) x++;",
		"if (n > 0) for (int i = 0; i < 90; i++) x++; else for (int i = 0; i < 90; i++) x--;",
		"do { x++; } while (false);",
	} {
		shader := shaderOf(t, "", body)
		if got, err := bound.Loops(shader, budget); got != shader {
			t.Errorf("%s: changed, or refused: %v", body, err)
		}
	}
}

func TestDoubtfulLoopsAreGuardedInACopy(t *testing.T) {
	for _, body := range []string{
		"for (int i = 0; i < n; i++) x++;",
		"for (int i = n; i < 4; i++) x++;",
		"for (int i = 0; i < 4; i++) i--;",
		"for (int i = 0; i < 4; i++) Reset(i);",
		"for (int i = 0; i < 4; i--) x++;",
		"for (int i = 0; i < 4; i += n) x++;",
		"for (int i = 0; i != 5; i += 2) x++;",
		"for (int i = 0; i < 4 || n > 0; i++) x++;",
		"for (uint i = 3; i >= 0; i--) x++;",
		"for (int i = 2147483640; i <= 2147483647; i++) x++;",
		"for (float t = 1e9; t < 1e9 + 64; t += 1) x++;",
		"int count = 4; for (int i = 0; i < count; i++) count++;",
		"int count = n; if (x > 0) count = 4; for (int i = 0; i < count; i++) x++;",
		"for (int i = 0; i < min(n, 16) - 1; i++) x++;",
		"for (int i = 0; i < 1000; i++) if (x > 0) break;",
		"for (int i = 0; i < 50; i++) if (x > 0) Tens();",
		"for (int i = 0; i < 50; i++) { if (x > 0) continue; Tens(); }",
		"while (true) if (x > 0) return;",
		"do x++; while (x > 0);",
	} {
		shader := shaderOf(t, "", body)
		before := glsl.Print(shader, namer.New("")).Text
		got, err := bound.Loops(shader, budget)
		if err != nil || glsl.Print(got, namer.New("")).Text == before {
			t.Errorf("%s: not guarded: %v", body, err)
		}
		if glsl.Print(shader, namer.New("")).Text != before {
			t.Errorf("%s: the original changed", body)
		}
	}
}

func TestKnownExcessIsRefused(t *testing.T) {
	const endless = "this loop never ends, or runs billions of times, and the limit for one pixel is 100; give it an end within that"
	runs := func(count int) string {
		return fmt.Sprintf("loops run %d times for one pixel, and the limit is 100; use fewer steps", count)
	}
	for body, want := range map[string]string{
		"for (int i = 0; i <= 100; i++) x++;":                              "a.ush:3:1: " + runs(101),
		"for (int i = 0; i < 10; i++) Tens();":                             "a.ush:3:1: " + runs(110),
		"Tens(); for (int i = 0; i < 95; i++) x++;":                        "a.ush:3:9: " + runs(105),
		"if (n > 0) for (int i = 0; i < 500; i++) x++;":                    "a.ush:3:12: " + runs(500),
		"for (int i = 0; i < 200; i++) switch (n) { case 0: x++; break; }": "a.ush:3:1: " + runs(200),
		"while (true) x++;":                                                "a.ush:3:1: " + endless,
	} {
		shader := shaderOf(t, "", body)
		for _, s := range shader.Main.Body {
			s.Node = "code"
		}
		_, err := bound.Loops(shader, budget)
		excess, ok := errors.AsType[*bound.Excess](err)
		if !ok || fmt.Sprint(excess.Pos, ": ", excess) != want || excess.Node != "code" {
			t.Errorf("%s: got %#v, want %s", body, err, want)
		}
	}
}

func TestCallsThatMultiplyAreRefused(t *testing.T) {
	declarations := "void F0() { x++; }"
	for i := range 40 {
		declarations += fmt.Sprintf("void F%d() { F%d(); F%[2]d(); }", i+1, i)
	}
	if _, err := bound.Loops(shaderOf(t, declarations, "F8();"), budget); err != nil {
		t.Error(err)
	}
	const want = "calls multiply here into more than 1004150 operations, as the driver copies a function into every call; " +
		"call each function once and keep its result, or use a loop"
	if _, err := bound.Loops(shaderOf(t, declarations, "F40();"), budget); err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}

func TestGuardKeepsModuleAndNode(t *testing.T) {
	shader := shaderOf(t, "", "while (x < n) x++;")
	shader.Main.Module, shader.Main.Body[0].Node = "Sun", "code"
	guarded, err := bound.Loops(shader, budget)
	if err != nil || guarded.Main.Module != "Sun" || guarded.Main.Body[0].Node != "code" {
		t.Errorf("got %+v, %v", guarded, err)
	}
}
