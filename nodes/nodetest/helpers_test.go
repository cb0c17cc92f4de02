package nodetest

import (
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"orrery/preview"
	"orrery/preview/gputest"
)

// material makes a graph of lines such as "n: {type: Add, a: 1}". It is live, so graphs that differ only
// in their numbers share one compiled shader.
func material(t testing.TB, lines ...string) *gputest.Material {
	t.Helper()
	m := gputest.Parse(t, "nodes:\n  "+strings.Join(lines, "\n  ")+"\n")
	m.Live = true
	return m
}

// node makes a graph whose only node is called n.
func node(t testing.TB, format string, args ...any) *gputest.Material {
	t.Helper()
	return material(t, "n: {type: "+fmt.Sprintf(format, args...)+"}")
}

// code is a line for a Code node.
func code(name, source string, inputs ...string) string {
	return fmt.Sprintf("%s: {%s}", name, strings.Join(append([]string{"type: Code", "source: " + strconv.Quote(source)}, inputs...), ", "))
}

func near(t testing.TB, what string, got []float64, tolerance float64, want ...float64) {
	t.Helper()
	same := len(got) == len(want)
	for i := 0; same && i < len(want); i++ {
		same = math.Abs(got[i]-want[i]) <= tolerance
	}
	if !same {
		t.Errorf("%s = %.7g, want %.7g within %g", what, got, want, tolerance)
	}
}

func between(t testing.TB, what string, got, low, high float64) {
	t.Helper()
	if !(got >= low && got <= high) {
		t.Errorf("%s = %.5g, want %g to %g", what, got, low, high)
	}
}

func readTable(t *testing.T, name string) [][]float64 {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	reader := csv.NewReader(strings.NewReader(string(text)))
	reader.Comment = '#'
	records, err := reader.ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	rows := make([][]float64, len(records))
	for i, record := range records {
		for _, field := range record {
			x, err := strconv.ParseFloat(field, 64)
			if err != nil {
				t.Fatal(err)
			}
			rows[i] = append(rows[i], x)
		}
	}
	return rows
}

// frameAt returns the directions up, east and north at a latitude and longitude.
func frameAt(lat, lon float64) (up, east, north mgl64.Vec3) {
	up = mgl64.SphericalToCartesian(1, mgl64.DegToRad(90-lat), mgl64.DegToRad(lon))
	east = mgl64.SphericalToCartesian(1, math.Pi/2, mgl64.DegToRad(lon+90))
	return up, east, up.Cross(east)
}

// samples is one channel of a map.
type samples []float64

func channel(m *preview.Image, lane int) samples {
	var s samples
	for i := lane; i < len(m.Pix); i += 4 {
		s = append(s, float64(m.Pix[i]))
	}
	return s
}

// side is that of the square maps which tests of patterns bake.
const side = 256

func square(m *gputest.Material, output string) *preview.Image {
	return m.Bake(output, preview.Flat, side, side)
}

func (s samples) mean() float64 {
	sum := 0.0
	for _, x := range s {
		sum += x
	}
	return sum / float64(len(s))
}

func (s samples) deviation() float64 {
	sum, mean := 0.0, s.mean()
	for _, x := range s {
		sum += (x - mean) * (x - mean)
	}
	return math.Sqrt(sum / float64(len(s)))
}

func (s samples) correlation(other samples) float64 {
	var a, b, aa, bb, ab float64
	for i, x := range s {
		y := other[i]
		a, b, aa, bb, ab = a+x, b+y, aa+x*x, bb+y*y, ab+x*y
	}
	n := float64(len(s))
	return (n*ab - a*b) / math.Sqrt((n*aa-a*a)*(n*bb-b*b))
}

// gaps returns the distance between each sample and its counterpart.
func (s samples) gaps(other samples) samples {
	gaps := make(samples, len(s))
	for i, x := range s {
		gaps[i] = math.Abs(x - other[i])
	}
	return gaps
}

// share returns the fraction of the samples that are above a level.
func (s samples) share(level float64) float64 {
	count := 0
	for _, x := range s {
		if !(x <= level) {
			count++
		}
	}
	return float64(count) / float64(len(s))
}
