package imagefile_test

import (
	"crypto/sha1"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/png"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/x448/float16"

	"orrery/app/imagefile"
)

// texture has noisy, smooth and flat rows, so that some blocks compress and some do not.
func texture(size image.Point) (rows [][]float32) {
	random := rand.New(rand.NewPCG(1, 2))
	for y := range size.Y {
		row := make([]float32, 4*size.X)
		for i := range row {
			row[i] = [...]float32{random.Float32(), float32(i) / float32(len(row)), 0.25}[y/16%3]
		}
		rows = append(rows, row)
	}
	return rows
}

func supply(rows [][]float32) func(imagefile.Sink) error {
	return func(sink imagefile.Sink) error {
		for _, row := range rows {
			if err := sink(row); err != nil {
				return err
			}
		}
		return nil
	}
}

// expectPixels compares the checksum that OpenImageIO gives a file's pixels with that of these values.
func expectPixels[T uint8 | uint16 | float32](t *testing.T, path string, values []T) {
	t.Helper()
	out, err := exec.Command("oiiotool", "--no-autopremult", "--hash", path).CombinedOutput()
	if err != nil {
		t.Fatalf("oiiotool: %v: %s", err, out)
	}
	data, err := binary.Append(nil, binary.NativeEndian, values)
	if want := fmt.Sprintf("%X", sha1.Sum(data)); err != nil || !strings.Contains(string(out), want) {
		t.Errorf("want pixels with the checksum %s, got %s", want, out)
	}
}

func roundTrip[T uint8 | uint16 | float32](t *testing.T, name string, channels, depth int, stored func(float32) T) {
	t.Helper()
	size := image.Pt(4099, 77) // several blocks, and a short last one
	rows, path := texture(size), filepath.Join(t.TempDir(), name)
	if err := imagefile.Write(path, imagefile.Spec{Size: size, Channels: channels, Depth: depth}, supply(rows)); err != nil {
		t.Fatal(err)
	}
	var want []T
	for i, x := range slices.Concat(rows...) {
		if i%4 < channels {
			want = append(want, stored(x))
		}
	}
	expectPixels(t, path, want)
}

func half(x float32) uint16 { return float16.Fromfloat32(x).Bits() }

func TestOpenImageIOReadsEveryValueBack(t *testing.T) {
	eightBits := func(x float32) uint8 { return uint8(math.Round(float64(x * 255))) }
	roundTrip(t, "grey.png", 1, 8, eightBits)
	roundTrip(t, "alpha.PNG", 4, 8, eightBits)
	roundTrip(t, "deep.png", 3, 16, func(x float32) uint16 { return uint16(math.Round(float64(x * 65535))) })
	roundTrip(t, "grey.exr", 1, 16, half)
	roundTrip(t, "alpha.exr", 4, 16, half)
	roundTrip(t, "float.exr", 3, 32, func(x float32) float32 { return x })
}

func TestValuesThatDoNotFitAreClipped(t *testing.T) {
	dir := t.TempDir()
	for name, blue := range map[string]float64{"a.png": math.NaN(), "a.exr": math.Inf(-1)} {
		rows := [][]float32{{-3, 1e9, float32(blue), 0}}
		if err := imagefile.Write(filepath.Join(dir, name), imagefile.Spec{Size: image.Pt(1, 1), Channels: 3, Depth: 16}, supply(rows)); err != nil {
			t.Fatal(err)
		}
	}
	expectPixels(t, filepath.Join(dir, "a.exr"), []uint16{half(-3), half(65504), half(-65504)})
	file, err := os.Open(filepath.Join(dir, "a.png"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	// This decoder also verifies every checksum.
	picture, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	if r, g, b, _ := picture.At(0, 0).RGBA(); r != 0 || g != 0xffff || b != 0 {
		t.Errorf("the pixel is %d %d %d", r, g, b)
	}
}

func TestAFailureLeavesOnlyTheOldFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.png")
	if err := os.WriteFile(path, []byte("old"), 0o644); err != nil {
		t.Fatal(err)
	}
	spec, refused := imagefile.Spec{Size: image.Pt(9, 50), Channels: 3, Depth: 8}, errors.New("refused")
	if err := imagefile.Write(path, spec, func(imagefile.Sink) error { return refused }); !errors.Is(err, refused) {
		t.Errorf("the error is %v", err)
	}
	if err := imagefile.Write(path, spec, supply(texture(image.Pt(9, 49)))); err == nil {
		t.Error("a missing row is no error")
	}
	data, _ := os.ReadFile(path)
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 || string(data) != "old" {
		t.Errorf("the folder holds %v, and the file %q", entries, data)
	}
}
