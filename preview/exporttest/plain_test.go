package exporttest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"orrery/codegen"
	"orrery/codegen/adapt"
	"orrery/codegen/export"
	"orrery/library"
	"orrery/nodes"
	"orrery/preview"
	"orrery/preview/gputest"
)

func TestExportedHLSLMatchesThePreview(t *testing.T) {
	for _, preset := range library.Presets() {
		t.Run(preset.Name, func(t *testing.T) {
			t.Parallel()
			m := gputest.Open(t, preset.Name)
			alike(t, "HLSL", load(t, exported(t, m, export.HLSL)).render(0), m.RenderHDR(side, side), leastPSNR)
		})
	}
}

func TestAHostNeedsOnlyTheFiles(t *testing.T) {
	for _, target := range []export.Target{export.GLSL, export.HLSL} {
		t.Run(string(target), func(t *testing.T) {
			m := gputest.Open(t, machinery)
			h := load(t, exported(t, m, target))
			before := h.render(0)
			alike(t, "as exported", before, m.RenderHDR(side, side), leastPSNR)
			m = m.At(27)
			alike(t, "later", h.render(27), m.RenderHDR(side, side), leastPSNR)
			for _, change := range changes {
				before, m = h.render(27), m.Set(change.name, change.text)
				h.set(change.name, change.value...)
				after := h.render(27)
				alike(t, "with another "+change.name, after, m.RenderHDR(side, side), leastPSNR)
				if psnr(before, after) > leastPSNR {
					t.Errorf("%s changes too little to test", change.name)
				}
			}
		})
	}
}

func TestAdaptedProgramsDrawTheSame(t *testing.T) {
	m := gputest.Open(t, machinery)
	want := m.RenderHDR(side, side)
	adapted := adapt.GateRounds(adapt.FillMirrors(adapt.MirrorBuffers(m.Compile(""))))
	got := preview.NewImage(want.Rect)
	_, err := gputest.GPU(t).RenderHDR(adapted, m.View, got)
	check(t, err)
	alike(t, "mirrored and gated", got, want, 100)
}

// randomGraph wires nodes at random, and adds up the colour of them all so that none is left out.
func randomGraph(t *testing.T, seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 0))
	defs := slices.DeleteFunc(slices.Clone(nodes.BuiltIn().Defs()), func(d *nodes.Def) bool {
		return d.Layer != nil || len(d.Resources) > 0 || len(d.Outputs) == 0 || d.Outputs[0].Type.Width() == 0
	})
	text, outputs := "nodes:\n  sum0: {type: Direction}\n", []string{"sum0"}
	const count = 12
	for n := 1; n <= count; {
		def := defs[random.IntN(len(defs))]
		node := fmt.Sprintf("  n%d: {type: %s", n, def.Name)
		for _, in := range def.Inputs {
			// A field would repeat all that is upstream, and a wired count of steps could be anything.
			if in.Rate == nodes.Varying && in.Type.Width() > 0 && in.Type != nodes.Int && random.IntN(3) > 0 {
				node += fmt.Sprintf(", %s: %s", in.Name, map[bool]string{true: "sum0", false: outputs[random.IntN(len(outputs))]}[in.Field])
			}
		}
		more := fmt.Sprintf("%s}\n  size%d: {type: Length, x: n%[2]d.%s}\n  wave%[2]d: {type: Sin, x: size%[2]d}\n  sum%[2]d: {type: Add, a: sum%[4]d, b: wave%[2]d}\n",
			node, n, def.Outputs[random.IntN(len(def.Outputs))].Name, n-1)
		if len(codegen.Check(gputest.Parse(t, text+more).Doc, library.New()).Problems) == 0 {
			text, outputs = text+more, append(outputs, fmt.Sprint("n", n), fmt.Sprint("wave", n))
			n++
		}
	}
	return text + strings.ReplaceAll("  shown: {type: Sin, x: sumN}\n  surface: {type: Surface, emission: shown}\n", "N", fmt.Sprint(count))
}

func TestRandomGraphsMatchInHLSL(t *testing.T) {
	for seed := range uint64(8) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			text := randomGraph(t, seed)
			m := gputest.Parse(t, text)
			// Both run in the same host, so that only the language differs.
			alike(t, "HLSL", load(t, exported(t, m, export.HLSL)).render(3), load(t, exported(t, m, export.GLSL)).render(3), leastPSNR)
			if t.Failed() {
				t.Log(text)
			}
		})
	}
}
