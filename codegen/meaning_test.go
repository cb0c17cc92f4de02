package codegen_test

import (
	"math"
	"testing"

	"orrery/preview/gputest"
)

const doubling = `
modules:
  Double:
    inputs: {x: {type: float, default: 10}}
    outputs: {twice: twice, same: $x}
    nodes: {twice: {type: Add, a: $x, b: $x}}
nodes:
  three: {type: Double, x: 3}
  unset: {type: Double}
  both: {type: Combine, x: three, y: unset}
  passed: {type: Combine, x: three.same, y: three.twice, z: unset.same}`

func TestModuleUsesAreIndependent(t *testing.T) {
	m := gputest.Parse(t, doubling)
	near(t, m.Probe("both", 0, 0), 0, 6, 20, 0)
	near(t, m.Probe("passed", 0, 0), 0, 3, 6, 10)
	near(t, m.Probe("three/twice", 0, 0), 0, 6)
}

func TestConversions(t *testing.T) {
	m := gputest.Parse(t, `
parameters:
  Count: {type: float, default: 2.6}
nodes:
  widened: {type: Add, a: [1, 2], b: 10}
  grey: {type: Multiply, a: "#767676", b: 1}
  whole: {type: Code, n: $Count, source: "float F(int n) { return n; }"}
  muted: {type: Multiply, mute: true, a: 5, b: widened}
  silent: {type: Add, mute: true, a: 1, b: 2}`)
	near(t, m.Probe("widened", 0, 0), 0, 11, 12)
	near(t, m.Probe("grey", 0, 0), 0.002, 0.18, 0.18, 0.18)
	near(t, m.Probe("whole", 0, 0), 0, 3)
	near(t, m.Set("Count", "-1.2").Probe("whole", 0, 0), 0, -1)
	near(t, m.Probe("muted", 0, 0), 0, 11, 12)
	near(t, m.Probe("silent", 0, 0), 0, 0)
}

// The field starts outside two modules, is evaluated inside a third, in a loop, and then again by a second field.
func TestFieldsReEvaluateAcrossModules(t *testing.T) {
	m := gputest.Parse(t, `
modules:
  Height:
    inputs: {at: {type: direction}}
    outputs: {z: z}
    nodes: {z: {type: Code, p: $at, source: "float F(float3 p) { return p.z; }"}}
  Later:
    inputs: {x: {type: float}}
    outputs: {sum: sum}
    nodes:
      sum:
        type: Code
        f: $x
        source: |
          float Sum(Pixel pixel, Field f)
          {
              float sum = 0;
              for (int i = 1; i <= 3; i++)
              {
                  Pixel later = pixel;
                  later.time += i;
                  sum += f.At(later);
              }
              return sum;
          }
nodes:
  z: {type: Height}
  time: {type: Time}
  product: {type: Multiply, a: z, b: time}
  later: {type: Later, x: product}
  opposite:
    type: Code
    f: later
    source: "float F(Pixel pixel, Field f) { return f.At(Moved(pixel, -pixel.direction)); }"
  all: {type: Combine, x: product, y: later, z: opposite}`)
	z := math.Sin(30 * math.Pi / 180)
	near(t, m.At(10).Probe("all", 30, 50), 1e-4, z*10, z*(11+12+13), -z*(11+12+13))
}

func TestRepeatedPassWithAtomics(t *testing.T) {
	// Each round every thread halves its number, until none can; the rounds are counted as they go.
	m := gputest.Parse(t, `
nodes:
  halve:
    type: Code
    source: |
      void Fill(uint thread, RWStructuredBuffer<uint> numbers) { numbers[thread] = thread; }
      void Halve(uint thread, RWStructuredBuffer<uint> numbers, RWStructuredBuffer<uint> changed, RWStructuredBuffer<uint> steps)
      {
          if (numbers[thread] == 0u) return;
          numbers[thread] >>= 1u;
          InterlockedAdd(steps[0], 1u);
          InterlockedMax(changed[0], 1u);
      }
      /// @buffer numbers 1024
      /// @buffer changed 1
      /// @buffer steps 1
      /// @pass Fill:1024
      /// @pass repeat 100 while changed Halve:1024
      float Steps(StructuredBuffer<uint> steps) { return steps[0]; }`)
	// The bit lengths of 0 to 2^n - 1 sum to (n - 1) 2^n + 1.
	near(t, m.Probe("halve", 0, 0), 0, 9*1024+1)
}

func TestLayersLightAndBlend(t *testing.T) {
	const size = 65
	picture := gputest.Parse(t, `
scene: {light: {lat: 0, lon: 60}, camera: {lat: 0, lon: 0, distance: 5}}
nodes:
  ground: {type: Surface, albedo: 0.8, emission: [0.1, 0, 0]}
  cloud: {type: Shell, radius: 1.1, blend: alpha, emission: [0, 1, 0], opacity: 0.25}
  glow: {type: Shell, radius: 1.2, emission: [0, 0, 2]}`).RenderHDR(size, size)
	centre := picture.At(size/2, size/2)
	lambert := 0.8 * math.Cos(60*math.Pi/180)
	near(t, []float64{float64(centre[0]), float64(centre[1]), float64(centre[2])}, 0.005,
		(lambert+0.1)*0.75, lambert*0.75+0.25, lambert*0.75+2)
}

func TestVertexOffsetMovesTheLimb(t *testing.T) {
	covered := func(offset string) (area float64) {
		picture := gputest.Parse(t, `
scene: {camera: {distance: 6}}
nodes:
  d: {type: Direction}
  one: {type: Length, x: d}
  lift: {type: Multiply, a: one, b: 0.25}
  ground: {type: Surface, emission: 1, offset: `+offset+"}").RenderHDR(128, 128)
		for y := range 128 {
			for x := range 128 {
				area += float64(picture.At(x, y)[0])
			}
		}
		return area
	}
	// A sphere of radius r at distance d shows a disc of radius r / sqrt(d^2 - r^2) times the focal length.
	disc := func(r float64) float64 {
		focal := 64 / math.Tan(17.5*math.Pi/180)
		return math.Pi * focal * focal * r * r / (36 - r*r)
	}
	near(t, []float64{covered("0") / disc(1), covered("0.25") / disc(1.25), covered("lift") / disc(1.25)}, 0.01, 1, 1, 1)
}
