package exporttest

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"path/filepath"
	"testing"

	"orrery/codegen/export"
	"orrery/codegen/shadertest"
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

// withImage returns a material that wears a picture which differs from its every reflection.
func withImage(t *testing.T) *gputest.Material {
	picture := image.NewRGBA(image.Rect(0, 0, 60, 30))
	for i := range 60 * 30 {
		x, y := i%60, i/60
		picture.Set(x, y, color.RGBA{uint8(4 * x), uint8(8 * y), uint8(127 + 127*math.Sin(float64(x+y)/2)), 255})
	}
	var encoded bytes.Buffer
	check(t, png.Encode(&encoded, picture))
	return gputest.Open(t, filepath.Join(shadertest.WriteAll(t, map[string][]byte{
		"map.png":  encoded.Bytes(),
		"map.yaml": []byte("orrery: 1\nnodes:\n  map: {type: EquirectImage, path: map.png}\n  surface: {type: Surface, emission: map}\n"),
	}), "map.yaml"))
}

func TestAnImageTravelsWithItsExport(t *testing.T) {
	m := withImage(t)
	for _, target := range []export.Target{export.GLSL, export.HLSL} {
		alike(t, string(target), load(t, exported(t, m, target)).render(0), m.RenderHDR(side, side), leastPSNR)
	}
}
