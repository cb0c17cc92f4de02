package nodetest

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"orrery/preview"
	"orrery/preview/gputest"
)

var noises = []struct {
	name      string
	exact     bool    // it has a gradient
	deviation float64 // about
}{
	{"GradientNoise", true, 0.13},
	{"SimplexNoise", true, 0.13},
	{"ValueNoise", true, 0.21},
	{"FBM", false, 0.13},
	{"RidgedNoise", false, 0.14},
	{"BillowNoise", false, 0.12},
	{"ErodedNoise", false, 0.12},
	{"EvolvingFBM", false, 0.13},
}

// scattered is a node p whose positions are spread evenly through a cube, and then shifted.
func scattered(shift [3]float64) string {
	return code("p", "float3 P(float2 uv, float3 shift) { float3 p; Random(float3(uv, 0), 0, p); return (p - 0.5) * 20 + shift; }",
		fmt.Sprintf("shift: [%g, %g, %g]", shift[0], shift[1], shift[2]))
}

func inSpace(t *testing.T, name string, seed int, shift [3]float64) *gputest.Material {
	t.Helper()
	return material(t, scattered(shift), fmt.Sprintf("n: {type: %s, position: p, scale: 4, seed: %d, footprint: 0}", name, seed))
}

func onTile(t *testing.T, name string, scale float64, shift [2]float64) *gputest.Material {
	t.Helper()
	return material(t, "uv: {type: UV}", fmt.Sprintf("p: {type: Add, a: uv, b: [%g, %g]}", shift[0], shift[1]),
		fmt.Sprintf("n: {type: %s, position: p, scale: %g}", name, scale))
}

func values(m *gputest.Material) samples { return channel(square(m, "n"), 0) }

func TestNoiseStatistics(t *testing.T) {
	for _, noise := range noises {
		t.Run(noise.name, func(t *testing.T) {
			at := func(seed int, shift ...float64) samples {
				return values(inSpace(t, noise.name, seed, [3]float64(shift)))
			}
			base := at(0, 0, 0, 0)
			between(t, "the least", slices.Min(base), 0, 0.35)
			between(t, "the greatest", slices.Max(base), 0.75, 1)
			between(t, "the share that is clipped", 1-base.share(0)+base.share(0.9999), 0, 0.002)
			between(t, "the mean", base.mean(), 0.485, 0.515)
			between(t, "the deviation", base.deviation(), noise.deviation-0.015, noise.deviation+0.015)
			for _, seed := range []int{1, 2, -1, 256, 65536} {
				between(t, fmt.Sprint("the correlation with seed ", seed), base.correlation(at(seed, 0, 0, 0)), -0.02, 0.02)
			}
			// These are the periods of common permutation tables, in cells, and some short shifts. Folded
			// noises keep a trace of the lattice, 0.03, because every corner is a zero.
			for _, cells := range []float64{3, 15, 64, 256, 289, 3840} {
				between(t, fmt.Sprint("the correlation at ", cells), base.correlation(at(0, cells/4, 0, 0)), -0.04, 0.04)
			}
			var changes samples
			const step, face, corner = 0.06, 0.06 / math.Sqrt2, 0.06 / 1.7320508
			for _, shift := range [][]float64{{step, 0, 0}, {0, step, 0}, {0, 0, step}, {face, face, 0}, {0, face, -face}, {corner, corner, corner}, {-2 * step / 3, 2 * step / 15, 11 * step / 15}} {
				changes = append(changes, math.Sqrt(1-base.correlation(at(0, shift...))))
			}
			between(t, "the most change in a direction over the least", slices.Max(changes)/slices.Min(changes), 1, 1.08)
		})
	}
}

func TestPlanarPatternsTile(t *testing.T) {
	names := []string{"VoronoiF1F2", "VoronoiCells", "EvolvingVoronoi", "CurlNoise", "VectorNoise", "AnisotropicNoise"}
	for _, noise := range noises {
		names = append(names, noise.name)
		between(t, noise.name+"'s mean", values(onTile(t, noise.name, 40, [2]float64{})).mean(), 0.47, 0.53)
	}
	for _, name := range names {
		for _, scale := range []float64{3, 6.8} {
			base := values(onTile(t, name, scale, [2]float64{}))
			between(t, name+" one tile away", slices.Max(base.gaps(values(onTile(t, name, scale, [2]float64{-1, 2})))), 0, 1e-3)
			between(t, name+" half a tile away", base.gaps(values(onTile(t, name, scale, [2]float64{0.5, 0}))).mean(), 0.02, 2)
			between(t, name+"'s largest jump", slices.Max(base.gaps(values(onTile(t, name, scale, [2]float64{1.0 / side, 1.0 / side})))), 0, 0.5)
		}
	}
}

func TestAWarpedAndFlowingPatternStillTiles(t *testing.T) {
	at := func(seconds float64, shift string) samples {
		return values(material(t, "uv: {type: UV}", "p: {type: Add, a: uv, b: "+shift+"}", "warped: {type: Warp, position: p}",
			"pattern: {type: FBM, position: warped, octaves: 2}", "flow: {type: CurlNoise, position: p}",
			"n: {type: TwoPhaseFlow, pattern: pattern, flow: flow, speed: 0.05}").At(seconds))
	}
	base := at(1, "[0, 0]")
	between(t, "one tile away", slices.Max(base.gaps(at(1, "[1, -1]"))), 0, 1e-3)
	between(t, "two seconds later", base.gaps(at(3, "[0, 0]")).mean(), 0.02, 1)
}

func TestPlanarStreaksRunAlongU(t *testing.T) {
	at := func(u, v float64) samples { return values(onTile(t, "AnisotropicNoise", 4, [2]float64{u, v})) }
	base := at(0, 0)
	between(t, "change across over change along", base.gaps(at(0, 1e-3)).mean()/base.gaps(at(1e-3, 0)).mean(), 5, 7)
}

func TestGradientsMatchDifferences(t *testing.T) {
	const h = 1.0 / 512
	for _, noise := range noises {
		if !noise.exact {
			continue
		}
		for axes, build := range map[int]func(shift [3]float64) *gputest.Material{
			3: func(shift [3]float64) *gputest.Material { return inSpace(t, noise.name, 0, shift) },
			2: func(shift [3]float64) *gputest.Material { return onTile(t, noise.name, 4, [2]float64(shift[:2])) },
		} {
			gradient := square(build([3]float64{}), "n.gradient")
			for axis := range axes {
				var ahead, behind [3]float64
				ahead[axis], behind[axis] = h, -h
				slopes, before := values(build(ahead)), values(build(behind))
				for i := range slopes {
					slopes[i] = (slopes[i] - before[i]) / (2 * h)
				}
				between(t, fmt.Sprintf("%s in %dD: wrong slopes on axis %d", noise.name, axes, axis), slopes.gaps(channel(gradient, axis)).share(0.02), 0, 0.002)
			}
		}
	}
}

func TestDetailFadesBelowAPixel(t *testing.T) {
	for _, noise := range noises {
		near(t, noise.name, node(t, "%s, scale: 100", noise.name).ProbePoint("n", preview.Point{U: 0.3, V: 0.4, Footprint: 0.01}), 1e-6, 0.5)
	}
	few, many := node(t, "FBM, octaves: 4"), node(t, "FBM, octaves: 16")
	at := preview.Point{U: 0.3, V: 0.4, Footprint: 0.011}
	near(t, "octaves past the footprint", many.ProbePoint("n", at), 1e-6, few.ProbePoint("n", at)...)
	between(t, "their effect at a point", math.Abs(many.Probe("n", 10, 20)[0]-few.Probe("n", 10, 20)[0]), 1e-5, 0.05)
}

// shifted returns a square map moved round by some texels.
func (s samples) shifted(dx, dy int) samples {
	moved := make(samples, len(s))
	for i := range s {
		moved[i] = s[(i/side+dy+side)%side*side+(i+dx+side)%side]
	}
	return moved
}

func TestCellHashesAreWhiteNoise(t *testing.T) {
	for _, plane := range []string{"xyz", "xzy", "zxy"} {
		source := "float4 H(float2 uv) { uint h = Scramble(CellKey(float3(floor(uv * 256) - 128, 7)." + plane +
			", SeedKey(0))); return float4(HashOffset(h) + 0.5, HashUnit(h)); }"
		hashes := square(material(t, code("n", source)), "n")
		var lanes []samples
		for i := range 4 {
			lane := channel(hashes, i)
			for _, level := range []float64{0.01, 0.25, 0.5, 0.75, 0.99} {
				between(t, fmt.Sprint(plane, " lane ", i, " above ", level), lane.share(level), 0.992-level, 1.008-level)
			}
			worst := 0.0
			for _, other := range lanes {
				worst = max(worst, math.Abs(lane.correlation(other)), math.Abs(lane.correlation(other.shifted(1, 0))))
			}
			for lag := 9; lag < 17*9; lag++ {
				worst = max(worst, math.Abs(lane.correlation(lane.shifted(lag%17-8, lag/17))))
			}
			// Chance alone gives 0.004 at each lag, so about 0.014 at the worst of them.
			between(t, fmt.Sprint(plane, " lane ", i, " correlation"), worst, 0, 0.025)
			lanes = append(lanes, lane)
		}
	}
}

func TestCurlNoiseNeitherGathersNorLeavesTheSphere(t *testing.T) {
	m := material(t, code("n", `float4 Check(float3 direction, float2 uv) {
		const float h = 0.004;
		float3 flow = CurlNoise(direction, 3.0, 0);
		float3 divergence = 0;
		for (int i = 0; i < 3; i++) {
			float3 e = int3(0, 1, 2) == i ? h : 0.0;
			divergence.x += dot(CurlNoise(direction + e, 3.0, 0) - CurlNoise(direction - e, 3.0, 0), e) / 3;
			divergence.y += dot(CurlNoise(direction * 5 + e) - CurlNoise(direction * 5 - e), e);
			divergence.z += dot(CurlNoise(uv * 9 + e.xy) - CurlNoise(uv * 9 - e.xy), e.xy);
		}
		return float4(length(flow), abs(dot(flow, direction)), length(divergence) / (2 * h * h), 0);
	}`))
	checks := square(m, "n")
	between(t, "the mean speed", channel(checks, 0).mean(), 0.6, 0.8)
	between(t, "the flow off the sphere", slices.Max(channel(checks, 1)), 0, 1e-5)
	between(t, "the mean divergence", channel(checks, 2).mean(), 0, 0.01)
}

func TestVoronoiMatchesAWiderSearch(t *testing.T) {
	const search = `float3 Search(float3 p, float jitter) {
		uint hash;
		float3 nearest = 9;
		float2 f = 9;
		for (int i = 0; i < 125; i++) {
			float3 to = CellPoint(floor(p), float3(i % 5, i / 5 % 5, i / 25) - 2, jitter, SeedKey(3), hash) - frac(p);
			nearest = length(to) < f.x ? to : nearest;
			f = float2(min(f.x, length(to)), min(f.y, max(f.x, length(to))));
		}
		float edge = 9;
		for (int j = 0; j < 125; j++) {
			float3 to = CellPoint(floor(p), float3(j % 5, j / 5 % 5, j / 25) - 2, jitter, SeedKey(3), hash) - frac(p);
			if (distance(to, nearest) > 1e-4) edge = min(edge, (dot(to, to) - dot(nearest, nearest)) / (2 * distance(to, nearest)));
		}
		return float3(f, edge);
	}`
	for jitter, misses := range map[float64]float64{0.5: 0, 1: 0.001} {
		settings := fmt.Sprintf("position: p, scale: 1, seed: 3, jitter: %g}", jitter)
		m := material(t, scattered([3]float64{}), code("search", search, "p: p", fmt.Sprint("jitter: ", jitter)),
			"n: {type: VoronoiF1F2, "+settings, "cells: {type: VoronoiCells, "+settings)
		want := square(m, "search")
		for lane, output := range []string{"n.f1", "n.f2", "cells.edge"} {
			wrong := channel(square(m, output), 0).gaps(channel(want, lane)).share(1e-4)
			between(t, fmt.Sprint("the share of ", output, " that is wrong at jitter ", jitter), wrong, 0, misses*float64(1+lane*lane*lane))
		}
		ids := channel(square(m, "n.cell"), 0)
		between(t, "the share of cells that the nodes disagree on", ids.gaps(channel(square(m, "cells.cell"), 0)).share(0), 0, 1e-4)
		between(t, "the mean id", ids.mean(), 0.48, 0.52)
	}
	grid := node(t, "VoronoiF1F2, position: [0.6, 0.7, -0.5], scale: 1, jitter: 0")
	near(t, "a regular grid", slices.Concat(grid.Probe("n", 0, 0), grid.Probe("n.f2", 0, 0)), 1e-5, math.Hypot(0.1, 0.2), math.Hypot(0.1, 0.8))
}

func TestCodeCallsVoronoiWithOneArgument(t *testing.T) {
	errors := square(material(t, code("n", `float2 Errors(float2 uv) {
		float2 p = uv * 40 - 20;
		uint hash;
		float2 f = 9;
		for (int i = 0; i < 25; i++) {
			float d = distance(CellPoint(floor(p), float2(i % 5, i / 5) - 2, Endless, 1, SeedKey(0), hash), frac(p));
			f = float2(min(f.x, d), min(f.y, max(f.x, d)));
		}
		float f2, cell;
		float f1 = VoronoiF1F2(float3(uv, 1), 8, 1, 0, f2, cell);
		return float2(distance(VoronoiF1F2(p), f), distance(VoronoiF1F2(float3(uv, 1) * 8), float2(f1, f2)));
	}`)), "n")
	between(t, "the share that is wrong in 2D", channel(errors, 0).share(1e-4), 0, 0.002)
	between(t, "the share that is wrong in 3D", channel(errors, 1).share(1e-4), 0, 0)
}

// Each of these changes a pixel by under its limit in a frame, and by more over three seconds.
var animations = map[string]float64{
	"EvolvingFBM":     0.01,
	"EvolvingVoronoi": 0.01,
	"TwoPhaseFlow, pattern: still, speed: 0.03": 0.01,
	"FBM, position: spun":                       0.01,
	"Oscillate":                                 0.03,
}

func TestAnimationLoopsAndStaysSmooth(t *testing.T) {
	for name, limit := range animations {
		m := material(t, "still: {type: FBM}", "spun: {type: Spin}", "n: {type: "+name+"}")
		change := func(from, to float64) samples { return values(m.At(from)).gaps(values(m.At(to))) }
		const day, frame = 86401, 1.0 / 60
		between(t, name+" over a frame, after a day", change(day, day+frame).mean(), 1e-6, limit)
		between(t, name+" at its worst", change(day, day+frame).share(5*limit), 0, 1e-3)
		between(t, name+" over three seconds", change(1, 4.3).mean(), limit, 1)
		m.Doc.Scene.Loop, m.View.Scene.Loop = 23, 23
		between(t, name+" across the end of a loop", change(22.9995, 0).mean(), 0, limit/4)
	}
}
