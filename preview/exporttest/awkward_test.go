package exporttest

import (
	"testing"

	"orrery/codegen/export"
	"orrery/preview"
	"orrery/preview/gputest"
)

// The hostile material has names, notes and literals that would break out of code, or fall together in it.
const hostile = "../../codegen/export/testdata/hostile.yaml"

var hostileChanges = []change{{"a b", []float64{0.9}}, {"__proto__", []float64{0.1}}}

func TestHostileNamesKeepTheirValues(t *testing.T) {
	m := gputest.Open(t, hostile)
	expect := func(what string, picture *preview.Image, changes ...change) {
		var want float64
		for _, p := range with(m, changes...).Compile("").Parameters {
			want = 0.9*want + p.Default.Numbers[0]
		}
		if got := picture.Row(side / 2)[4*side/2]; !near(got, float32(want)) {
			t.Errorf("%s emits %v, want %v", what, got, want)
		}
	}
	for _, target := range []export.Target{export.GLSL, export.HLSL} {
		h := load(t, exported(t, m, target))
		expect(string(target), h.render(0))
		h.set(hostileChanges...)
		expect(string(target)+", changed,", h.render(0), hostileChanges...)
	}
	for _, target := range []export.Target{export.Unreal, export.UnrealNoPlugin} {
		expect(string(target), inUnreal(t, m, target))
	}
}
