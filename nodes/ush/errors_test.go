package ush_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"orrery/nodes/ush"
)

// errorCases returns the paragraphs of errors.txt: each is a source, then the errors that it gives.
func errorCases(tb testing.TB) map[string]string {
	tb.Helper()
	cases := map[string]string{}
	for paragraph := range strings.SplitSeq(strings.TrimSpace(readTestdata(tb, "errors.txt")), "\n\n") {
		source, _, _ := strings.Cut(paragraph, "\na.ush:")
		cases[source] = strings.TrimSpace(paragraph[len(source):])
	}
	return cases
}

func errorText(file *ush.File) string {
	var lines []string
	for _, err := range file.Errors {
		lines = append(lines, err.Error())
	}
	return strings.Join(lines, "\n")
}

func funcNames(file *ush.File) (names []string) {
	for _, f := range file.Funcs {
		names = append(names, f.Name)
	}
	return names
}

func TestErrorTexts(t *testing.T) {
	for source, want := range errorCases(t) {
		if got := errorText(ush.Parse("a.ush", source, ush.Options{})); got != want || got == "" {
			t.Errorf("%s\ngot:  %s\nwant: %s", source, got, want)
		}
	}
}

func TestABadFunctionHidesOnlyItsCallers(t *testing.T) {
	for _, bad := range []string{
		"float Bad() { return oops; }",
		"float Bad() { if (true) { return 1; }",
		"float Bad() { return (1; }",
		"float Bad( { return 1; }",
		"float Bad() return 1; }",
		"Unknown Bad() { return 1; }",
		"float Bad() { return \"text; }",
		"float Bad() { return Bad(); }",
		"floatN Bad(floatN x = 1) { return float2(x, 1).x; }",
	} {
		file := ush.Parse("a.ush", "float Before() { return 1; }\n"+bad+
			"\n/// Kept.\ninline float After() { return Before(); }\nfloat Caller() { return Bad(); }", ush.Options{})
		if got := funcNames(file); !slices.Equal(got, []string{"Before", "After"}) || file.Funcs[1].Doc != "Kept." {
			t.Errorf("%s: the usable functions are %v\n%s", bad, got, errorText(file))
		}
		if got := slices.Sorted(maps.Keys(file.Broken)); !slices.Equal(got, []string{"Bad", "Caller"}) {
			t.Errorf("%s: the broken functions are %v", bad, got)
		}
	}
}

func TestLimits(t *testing.T) {
	const deep = "this code is more than 500 brackets, operators or branches deep; split it up with variables or functions"
	const expands = "macros expand to more than 500000 tokens in this file; use functions instead"
	returning := func(value string) string { return "float F() { return " + value + "; }" }
	levels := func(format string) (text string) {
		for i := range 60 {
			text += fmt.Sprintf(format, i+1, i)
		}
		return text
	}
	for name, c := range map[string]struct{ source, want string }{
		"brackets":  {returning(strings.Repeat("(", 1e5)), deep},
		"sum":       {returning(strings.Repeat("1+", 1e5) + "1"), deep},
		"signs":     {returning(strings.Repeat("- ", 1e5) + "1"), deep},
		"swizzles":  {returning("1" + strings.Repeat(".x", 1e5)), deep},
		"blocks":    {"void F() " + strings.Repeat("{", 1e5), deep},
		"lists":     {"static float a = " + strings.Repeat("{", 1e5), deep},
		"doubling":  {levels("#define M%[1]d M%[2]d + M%[2]d\n") + returning("M60"), expands},
		"arguments": {"#define D(x) x x\n" + returning(strings.Repeat("D(", 40)+"1"+strings.Repeat(")", 40)), expands},
		"macros": {
			"#define I(x) x\n" + returning(strings.Repeat("I(", 100)+"1"+strings.Repeat(")", 100)),
			"macros are nested more than 64 deep; use functions instead",
		},
		"wide struct": {
			"struct S0 { float a; };" + levels("struct S%d { S%d a, b; };"),
			"S15 holds more than 16384 numbers; keep large data in a texture",
		},
		"deep struct": {
			"struct S0 { float a; };" + levels("struct S%d { S%d a; };"),
			"arrays and structs are nested more than 16 deep; flatten them",
		},
		"fills": {
			"struct S { float a[16000]; }; void F(S s) {" + strings.Repeat("s = (S)0;", 100) + "}",
			"this file's arrays and structs come to more than 1048576 numbers; keep large data in a texture",
		},
		"file": {strings.Repeat(" ", 5<<20), "the file is larger than 4 MiB; split it into several"},
	} {
		file := ush.Parse("a.ush", c.source, ush.Options{})
		if len(file.Errors) == 0 {
			t.Errorf("%s: accepted", name)
		} else if diff := cmp.Diff(c.want, file.Errors[0].Message); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}
