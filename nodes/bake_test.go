package nodes

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/image/tiff"
	"pgregory.net/rapid"
)

func TestBlackbodyMatchesIlluminantA(t *testing.T) {
	x, y, z := planckXYZ(2855.54)
	if diff := cmp.Diff([]float64{0.44757, 0.40745}, []float64{x / (x + y + z), y / (x + y + z)}, cmpopts.EquateApprox(0, 3e-5)); diff != "" {
		t.Error(diff)
	}
}

func TestBlackbodyIsAColourAtAnyTemperature(t *testing.T) {
	for _, kelvin := range []float64{-5, 0, 1, 500, 1e9, math.MaxFloat32} {
		if c := Blackbody(kelvin); slices.Max(c[:]) != 1 || slices.Min(c[:]) < 0 {
			t.Errorf("%g K is %v", kelvin, c)
		}
	}
}

func TestCurvePassesThroughItsPointsAndNeverOvershoots(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		places := rapid.SliceOfNDistinct(rapid.IntRange(0, 100), 2, 8, rapid.ID).Draw(t, "places")
		var points []Point
		for _, place := range places {
			points = append(points, Point{X: float64(place) / 100, Y: rapid.Float64Range(-2, 2).Draw(t, "y")})
		}
		curve := CurveFunc(points)
		slices.SortFunc(points, func(a, b Point) int { return int(math.Copysign(1, a.X-b.X)) })
		for i, to := range points[1:] {
			from := points[i]
			last := from.Y
			for step := range 21 {
				y := curve(from.X + (to.X-from.X)*float64(step)/20)
				if !(y >= min(last, to.Y)-1e-9 && y <= max(last, to.Y)+1e-9) {
					t.Fatalf("between %v and %v the curve goes from %g to %g", from, to, last, y)
				}
				last = y
			}
			if curve(to.X) != to.Y {
				t.Fatalf("the curve misses %v", to)
			}
		}
	})
}

func TestRampsHandleFewAndCoincidentPoints(t *testing.T) {
	line, step := CurveFunc([]Point{{0, 0}, {1, 2}}), CurveFunc([]Point{{0, 0}, {0.5, 0}, {0.5, 1}, {1, 1}})
	edge := GradientFunc([]Stop{{At: 0.5, Color: [3]float64{0.25}}, {At: 0.5, Color: [3]float64{1}}})
	got := []float64{line(0.3), line(7), step(0.49), step(0.51), CurveFunc(nil)(0.5), edge(0.49)[0], edge(0.5)[0], GradientFunc(nil)(0.5)[0]}
	if diff := cmp.Diff([]float64{0.6, 2, 0, 1, 0, 0.25, 1, 0}, got, cmpopts.EquateApprox(0, 1e-12)); diff != "" {
		t.Error(diff)
	}
}

func TestTooManySpotsAreRefused(t *testing.T) {
	_, err := SpotsBaker.Bake(Args{"value": {Spots: make([]Spot, MaxSpots+1)}})
	if err == nil || !strings.Contains(err.Error(), "limit of 4096") {
		t.Errorf("got %v", err)
	}
}

func bakeFile(t *testing.T, data []byte, content string) (*Table, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "picture")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return ImageBaker.Bake(Args{"path": {Text: path}, "content": {Text: content}})
}

func TestImagesKeepTheirValues(t *testing.T) {
	one := image.Rect(0, 0, 1, 1)
	encodeJPEG := func(w io.Writer, m image.Image) error { return jpeg.Encode(w, m, nil) }
	encodeTIFF := func(w io.Writer, m image.Image) error { return tiff.Encode(w, m, nil) }
	grey := &image.Gray{Pix: []byte{128}, Stride: 1, Rect: one}
	deep := &image.NRGBA64{Pix: []byte{0, 1, 0x80, 0, 0xff, 0xfe, 0, 2}, Stride: 8, Rect: one}
	deepWant := []float32{1.0 / 65535, 32768.0 / 65535, 65534.0 / 65535, 2.0 / 65535}
	for name, c := range map[string]struct {
		picture image.Image
		encode  func(io.Writer, image.Image) error
		content string
		want    []float32
	}{
		"grey as colour": {grey, png.Encode, "color", []float32{0.2158605, 0.2158605, 0.2158605, 1}},
		"JPEG as data":   {grey, encodeJPEG, "data", []float32{128.0 / 255, 128.0 / 255, 128.0 / 255, 1}},
		"16-bit PNG":     {deep, png.Encode, "data", deepWant},
		"16-bit TIFF":    {deep, encodeTIFF, "data", deepWant},
		"transparent":    {&image.NRGBA{Pix: []byte{255, 51, 0, 0}, Stride: 4, Rect: one}, png.Encode, "data", []float32{1, 0.2, 0, 0}},
		"palette":        {image.NewPaletted(one, color.Palette{color.NRGBA{G: 255, A: 51}}), png.Encode, "color", []float32{0, 1, 0, 0.2}},
	} {
		var file bytes.Buffer
		if err := c.encode(&file, c.picture); err != nil {
			t.Fatal(err)
		}
		table, err := bakeFile(t, file.Bytes(), c.content)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if diff := cmp.Diff(c.want, table.Texels, cmpopts.EquateApprox(0, 1e-6)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestBadImagesAreRefused(t *testing.T) {
	var wide, whole bytes.Buffer
	for file, width := range map[*bytes.Buffer]int{&wide: MaxImageSide + 1, &whole: 64} {
		if err := png.Encode(file, image.NewGray(image.Rect(0, 0, width, 1))); err != nil {
			t.Fatal(err)
		}
	}
	const header = 33
	for want, data := range map[string][]byte{
		"is 16385x1, and the limit": wide.Bytes()[:header],
		"save it again":             whole.Bytes()[:header+10],
		"unknown format; save it":   []byte("a text file"),
	} {
		if _, err := bakeFile(t, data, "color"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
