package exporttest

import (
	"math"
	"testing"

	"orrery/codegen"
	"orrery/codegen/export"
	"orrery/preview"
	"orrery/preview/gputest"
)

const (
	side      = 96 // of every picture
	leastPSNR = 40 // decibels
)

// exported writes a material to a new folder.
func exported(t *testing.T, m *gputest.Material, target export.Target) string {
	t.Helper()
	dir, program := t.TempDir(), m.Compile("")
	var results *codegen.Results
	var err error
	if target.NeedsResults() {
		results, err = gputest.GPU(t).RunPasses(program, m.View)
		check(t, err)
	}
	_, err = export.WriteWith(program, results, target, dir)
	check(t, err)
	return dir
}

// psnr compares radiance on a scale much like a display's: compressed to 0 to 1, with a gamma of 2.
func psnr(a, b *preview.Image) float64 {
	shown := func(x float32) float64 {
		return math.Copysign(math.Sqrt(math.Abs(float64(x))/(1+math.Abs(float64(x)))), float64(x))
	}
	var sum float64
	for i := range a.Pix {
		if i%4 != 3 {
			sum += math.Pow(shown(a.Pix[i])-shown(b.Pix[i]), 2)
		}
	}
	return -10 * math.Log10(sum/float64(len(a.Pix)/4*3))
}

func alike(t *testing.T, what string, got, want *preview.Image, least float64) {
	t.Helper()
	if psnr(want, preview.NewImage(want.Rect)) > 30 {
		t.Fatalf("%s: the preview is black, so a match would prove nothing", what)
	}
	score := psnr(got, want)
	if t.Logf("%s: %.1f dB", what, score); !(score >= least) {
		t.Errorf("%s matches the preview at %.1f dB, want %v", what, score, least)
	}
}

// The machinery material has all that a host must support, and compiles fast: each kind of parameter,
// table, pass and mesh, a pass that reads the time, and buffers read by a pass and by both stages.
const machinery = "../../codegen/export/testdata/machinery.yaml"

// changes are other values for its parameters.
var changes = []struct {
	name, text string
	value      []float64
}{
	{"Cells", "9", []float64{9}},
	{"Tint", "[0.1, 0.9, 0.4]", []float64{0.1, 0.9, 0.4}},
	{"Field strength", "4", []float64{4}},
	{"Pair seed", "5", []float64{5}},
	{"Glow", "false", []float64{0}},
}
