package nodetest

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"orrery/preview"
)

var ramp = []string{"d: {type: Direction}", "x: {type: Split, value: d}"}

func TestNormalFromHeightIsThatOfTheRaisedSurface(t *testing.T) {
	m := material(t, append(ramp, "n: {type: NormalFromHeight, height: x, strength: 0.5}")...)
	for _, at := range []mgl64.Vec2{{0, 0}, {20, 70}, {-45, 180}, {90, 0}, {-90, 0}} {
		up, _, _ := frameAt(at[0], at[1])
		uphill := mgl64.Vec3{1, 0, 0}.Sub(up.Mul(up.X()))
		want := up.Sub(uphill.Mul(0.5)).Normalize()
		near(t, fmt.Sprint("the normal at ", at), m.Probe("n", at[0], at[1]), 1e-3, want[:]...)
	}
}

func TestFieldsAreEvaluatedElsewhere(t *testing.T) {
	m := material(t, append(ramp, "time: {type: Time}",
		"there: {type: AtPlace, pattern: x, direction: [3, 0, 4]}",
		"then: {type: AtTime, pattern: time, seconds: 12}",
		"blur: {type: Blur, pattern: x, radius: 0.3, samples: 32}",
		"streak: {type: Streak, pattern: x, flow: [0, 1, 0], length: 0.5, samples: 32}",
		"spun: {type: Spin, speed: 30}",
		"square: {type: Multiply, a: x.y, b: x.y}",
		"flow: {type: TwoPhaseFlow, pattern: square, flow: [0, 1, 0], speed: 0.1, period: 4}",
		"warp: {type: DomainWarp, pattern: d}", "pushed: {type: Warp}", "unit: {type: Normalize, x: pushed}")...).At(3)
	for output, want := range map[string][]float64{
		"there":  {0.6},
		"then":   {12},
		"blur":   {2 * (math.Sqrt(1.09) - 1) / 0.09}, // the mean of 1/sqrt(1 + r^2) over the disc
		"streak": {math.Asinh(0.25) / 0.25},          // and along the line
		"spun":   {0, -1, 0},
		"flow":   {0.01 / 1.01}, // both copies are a second from rest
		"warp":   m.Probe("unit", 0, 0),
	} {
		near(t, output, m.Probe(output, 0, 0), 1e-4, want...)
	}
}

func TestBufferKeepsWhatItIsGiven(t *testing.T) {
	sphere := material(t, "d: {type: Direction}", "noise: {type: FBM, octaves: 2}", "n: {type: Buffer, value: noise, color: d, size: 512}")
	for _, at := range []mgl64.Vec2{{10, 20}, {-30, 180}, {-30, -179.9}, {90, 0}} {
		near(t, fmt.Sprint("the value at ", at), sphere.Probe("n", at[0], at[1]), 0.01, sphere.Probe("noise", at[0], at[1])...)
		near(t, fmt.Sprint("the vector at ", at), sphere.Probe("n.color", at[0], at[1]), 0.01, sphere.Probe("d", at[0], at[1])...)
	}
	flat := material(t, "uv: {type: UV}", "noise: {type: FBM, position: uv}", fmt.Sprintf("n: {type: Buffer, value: noise, layout: flat, size: %d}", side))
	between(t, "a flat buffer's largest error", slices.Max(values(flat).gaps(channel(square(flat, "noise"), 0))), 0, 1e-4)
	clock := material(t, "time: {type: Time}", "n: {type: Buffer, value: time, size: 16}")
	near(t, "a buffer of the time", slices.Concat(clock.At(2).Probe("n", 0, 0), clock.At(5).Probe("n", 0, 0)), 1e-5, 2, 5)
}

// picture writes a 64x32 PNG whose red runs right, whose green runs down, and whose blue is a checker of
// single texels. It returns the path, quoted.
func picture(t *testing.T) string {
	t.Helper()
	texels := image.NewNRGBA64(image.Rect(0, 0, 64, 32))
	for i := range 64 * 32 {
		x, y := uint16(i%64), uint16(i/64)
		texels.SetNRGBA64(int(x), int(y), color.NRGBA64{R: x*1024 + 512, G: y*2048 + 1024, B: (x + y) % 2 * 0xffff, A: 0x4000})
	}
	file, err := os.Create(filepath.Join(t.TempDir(), "map.png"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := png.Encode(file, texels); err != nil {
		t.Fatal(err)
	}
	return strconv.Quote(file.Name())
}

func TestImagesAreMappedAndFiltered(t *testing.T) {
	file := "path: " + picture(t) + ", content: data"
	const u, v = 16.5 / 64, 7.5 / 32
	m := material(t, "flat: {type: Image, "+file+"}", "twice: {type: Image, tiling: 2, "+file+"}", "globe: {type: EquirectImage, "+file+"}",
		fmt.Sprintf("box: {type: TriplanarImage, position: [%g, %g, 9], sharpness: 32, %s}", u, v, file),
		"texture: {type: Texture, "+file+"}", "read: {type: SampleTexture, texture: texture}",
		code("own", "float3 Read(Texture2D map, float2 uv) { return map.SampleLevel(OwnSampler, uv, 0).rgb; }", "map: texture"))
	for _, output := range []string{"flat", "globe", "box", "read", "own"} {
		near(t, output, m.ProbePoint(output, preview.Point{U: u, V: v}), 1e-3, u, v, 1)
	}
	for _, output := range []string{"flat", "globe", "box"} {
		near(t, output+"'s checker from afar", m.ProbePoint(output, preview.Point{U: u, V: v, Footprint: 0.25})[2:], 1e-3, 0.5)
	}
	near(t, "the second tile", m.ProbePoint("twice", preview.Point{U: u/2 + 0.5, V: v / 2}), 1e-3, u, v, 1)
	near(t, "alpha", m.Probe("flat.alpha", 0, 0), 1e-3, 0.25)
	near(t, "the north pole's row", m.Probe("globe", 90, 0)[1:2], 1e-3, 0.5/32)
	for _, output := range []string{"flat", "globe"} {
		seam := m.ProbePoint(output, preview.Point{U: 1 - 1e-5, V: v, Footprint: 0.01})
		near(t, output+" at the seam", seam, 2e-3, 0.5, v, 0.5)
	}
}
