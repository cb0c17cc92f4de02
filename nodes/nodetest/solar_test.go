package nodetest

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"orrery/preview"
	"orrery/preview/gputest"
	"orrery/preview/orbit"
)

func TestConvectionCellsHaveNoSeamAndNoPinchedPole(t *testing.T) {
	// Each map is a patch of 16 by 16 cells around the place, at 16 texels a cell.
	for _, place := range [][2]float64{{0, 0}, {0, 180}, {55, 180}, {90, 0}, {-90, 0}} {
		up, east, north := frameAt(place[0], place[1])
		list := func(v mgl64.Vec3) string { return fmt.Sprintf("[%f, %f, %f]", v[0], v[1], v[2]) }
		m := material(t,
			code("at", "float3 OnPatch(float2 uv, float3 up, float3 east, float3 north) { return normalize(up + (east * (uv.x - 0.5) + north * (uv.y - 0.5)) * 0.16); }",
				"up: "+list(up), "east: "+list(east), "north: "+list(north)),
			"n: {type: ConvectionCells, direction: at, scale: 100}").At(40)
		f1, steepest := channel(square(m, "n"), 0), 0.0
		for i := range len(f1) - side {
			if steepest = max(steepest, math.Abs(f1[i+side]-f1[i])); (i+1)%side != 0 {
				steepest = max(steepest, math.Abs(f1[i+1]-f1[i]))
			}
		}
		between(t, fmt.Sprint("the steepest slope of F1 around ", place), steepest*16, 0.8, 1.2)
		between(t, fmt.Sprint("the mean of F1 around ", place), f1.mean(), 0.55, 0.65)
	}
}

func TestConvectionCellsAreBornAndDie(t *testing.T) {
	m := node(t, "ConvectionCells, scale: 4, lifetime: 20, days: 0")
	areas := func(seconds float64) map[float64]float64 {
		area := map[float64]float64{}
		for _, cell := range channel(m.At(seconds).Bake("n.cell", preview.Equirect, 256, 128), 0) {
			area[cell]++
		}
		return area
	}
	before, after := areas(0), areas(10)
	born, died := 0, 0
	for cell, area := range after {
		if before[cell] < area/10 {
			born++
		}
	}
	for cell, area := range before {
		if after[cell] < area/10 {
			died++
		}
	}
	between(t, "the share of cells born in half a lifetime", float64(born)/float64(len(after)), 0.03, 0.5)
	between(t, "the share that died", float64(died)/float64(len(before)), 0.03, 0.5)
}

func TestConvectionCellsLagTowardThePoles(t *testing.T) {
	// The lifetime is so long that ten seconds only turn the cells, by ten days.
	m := node(t, "ConvectionCells, scale: 20, lifetime: 600, days: 1")
	const width = 720
	before, after := m.Bake("n", preview.Equirect, width, width/2), m.At(10).Bake("n", preview.Equirect, width, width/2)
	// Snodgrass and Ulrich 1990: a turn takes 24.468 days on the equator, 25.710 at 30 and 30.225 at 60 degrees.
	for lat, period := range map[int]float64{0: 24.468, 30: 25.710, 60: 30.225} {
		row := func(m *preview.Image) samples { return channel(m, 0)[(90-lat)*2*width:][:width] }
		old, now := row(before), row(after)
		lag, best := 0, 0.0
		for shift := range 90 {
			if fit := now.correlation(slices.Concat(old[shift:], old[:shift])); fit > best {
				lag, best = shift, fit
			}
		}
		near(t, fmt.Sprint("degrees of lag at latitude ", lat), []float64{float64(lag) / 2}, 1.5, 3600/24.468-3600/period)
	}
}

func TestTheSunRepeatsWithTheLoop(t *testing.T) {
	m := material(t, "cells: {type: ConvectionCells, days: 0.5}", "hair: {type: CombedNoise}", "n: {type: Add, a: cells, b: hair}")
	m.View.Scene.Loop = 17
	at := func(seconds float64) samples { return channel(square(m.At(seconds), "n"), 0) }
	between(t, "the change across the loop's end", at(0).gaps(at(16.999)).mean(), 0, 0.002)
	between(t, "the change in half a loop", at(0).gaps(at(8)).mean(), 0.05, 1)
}

func TestCombedNoiseRunsAlongItsFlow(t *testing.T) {
	m := material(t, code("at", "float3 OnPlane(float2 uv) { return float3(uv, 0); }"),
		"n: {type: CombedNoise, position: at, flow: [1, 0, 0], normal: [0, 0, 1], scale: 40, stretch: 8, octaves: 1}")
	s := channel(square(m, "n"), 0)
	between(t, "the mean", s.mean(), 0.47, 0.53)
	between(t, "likeness a strand's width along the flow", s[6:].correlation(s), 0.8, 1)
	between(t, "likeness as far across it", s[6*side:].correlation(s), -0.4, 0.4)
}

func TestFibrilsMeetWithoutACut(t *testing.T) {
	turn := func(first float64, layer int) samples {
		return channel(square(material(t,
			code("at", fmt.Sprintf("float Angle(float2 uv, out float distance) { distance = uv.y; return uv.x + %g; }", first)),
			fmt.Sprintf("n: {type: FibrilLayer, angle: at, distance: at.distance, count: 20.27, layer: %d}", layer)), "n"), 0)
	}
	between(t, "the change after a whole turn", turn(0, 1).gaps(turn(1, 1)).mean(), 0, 1e-3)
	between(t, "the likeness of two layers", turn(0, 1).correlation(turn(0, 2)), -0.7, 0.2)
}

// seenThrough photographs the direction that a parallax march reaches, from above a latitude.
func seenThrough(t *testing.T, lat float64, height ...string) (sky, *gputest.Material) {
	t.Helper()
	m := material(t, append(height, "place: {type: Direction}",
		"n: {type: ParallaxOcclusion, pattern: place, height: height, depth: 0.1, steps: 64}", "out: {type: Surface, emission: n}")...)
	m.View.Move(orbit.At(lat, 0, 3.3))
	return photograph(m, 3.3, 201), m
}

func TestParallaxShiftsAlikeAtEveryLatitude(t *testing.T) {
	// From 45 degrees north, the middle column runs from over the pole down to 45 south.
	s, m := seenThrough(t, 45, "height: {type: Constant, value: 0.5}")
	_, _, back := m.View.Camera.Axes()
	for _, y := range []int{20, 32, 60, 100, 168} {
		c := s.At(100, y)
		slant := math.Asin(math.Abs(float64(y-100)) * s.pixel)
		got := math.Acos(min(mgl64.Vec3{float64(c[0]), float64(c[1]), float64(c[2])}.Dot(back), 1))
		near(t, fmt.Sprint("the shift in row ", y), []float64{got - slant}, 2e-3, 0.05*math.Tan(slant))
	}
}

func TestParallaxHidesTheFloorBehindARidge(t *testing.T) {
	// A ridge stands from z = 0.6 to 0.62. Seen from the equator, it hides the floor north of it.
	s, _ := seenThrough(t, 0, code("height", "float Ridge(float3 direction) { return abs(direction.z - 0.61) < 0.01 ? 1 : 0; }"))
	wall, hidden := 0, 0
	for y := 20; y < 100; y++ {
		z := s.At(100, y)[2]
		if z > 0.59 && z < 0.61 {
			wall++
		}
		if z > 0.625 && z < 0.67 {
			hidden++
		}
	}
	if wall < 5 || hidden > 0 {
		t.Errorf("%d rows show the ridge's wall and %d the floor behind it; want 5 or more, and none", wall, hidden)
	}
}
