package nodetest

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"orrery/nodes"
	"orrery/preview"
)

func TestBlackbodyFollowsThePlanckLocus(t *testing.T) {
	for _, row := range readTable(t, "planck.csv") {
		m, what := node(t, "BlackbodyLUT, temperature: %g", row[0]), fmt.Sprint(row[0], " K")
		near(t, what, m.Probe("n", 0, 0), 0.002, row[1:4]...)
		near(t, what+" luminance", m.Probe("n.luminance", 0, 0), 0.005*row[4], row[4])
	}
	near(t, "a narrow table", node(t, "BlackbodyLUT, temperature: 3800, min: 3000, max: 4000").Probe("n", 0, 0), 0.001, 1, 0.621, 0.329)
	near(t, "a table of one temperature", node(t, "BlackbodyLUT, min: 8000, max: 8000").Probe("n", 0, 0), 0.001, 0.766, 0.802, 1)
	umbra := material(t, "n: {type: BlackbodyLUT, temperature: 3800, brightness: visible}", "y: {type: Luminance, color: n}")
	near(t, "the luminance of an umbra", umbra.Probe("y", 0, 0), 0.001, 0.098)
}

func TestLimbDarkeningMatchesMeasurements(t *testing.T) {
	rows := readTable(t, "limb.csv")
	for law, model := range []string{"linear", "quadratic", "neckel-labs"} {
		for i, mu := range []float64{1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1, 0.05, 0} {
			got := node(t, "LimbDarkening, mu: %g, model: %s", mu, model).Probe("n", 0, 0)
			near(t, fmt.Sprint(model, " at ", mu), got, 2e-4, rows[3*law][i], rows[3*law+1][i], rows[3*law+2][i])
		}
	}
}

func TestCoronaFollowsBaumbach(t *testing.T) {
	for _, row := range readTable(t, "corona.csv") {
		m := node(t, "BaumbachCorona, radius: %g", row[0])
		near(t, fmt.Sprint("physical at ", row[0]), m.Probe("n.physical", 0, 0), 1e-3*row[1], row[1])
		near(t, fmt.Sprint("relative at ", row[0]), m.Probe("n", 0, 0), 1e-3*row[2], row[2])
	}
}

func TestHazeScattersAllTheLightItTakes(t *testing.T) {
	m := material(t, "haze: {type: HazeScattering}",
		code("n", "float ByArea(float haze, float2 uv) { return haze * sin(uv.y * Pi) * Pi / 2; }", "haze: haze"))
	between(t, "the mean over the sphere", values(m).mean(), 0.999, 1.001)
}

func spotList(spots ...nodes.Spot) string {
	var items []string
	for _, s := range spots {
		items = append(items, fmt.Sprintf("{lat: %g, lon: %g, radius: %g, polarity: %g}", s.Lat, s.Lon, s.Radius, s.Polarity))
	}
	return "spots: {type: SpotList, spots: [" + strings.Join(items, ", ") + "]}"
}

// fieldSum returns bz, east, north and flux, from a magnetic charge one radius under each spot.
func fieldSum(spots []nodes.Spot, lat, lon float64) []float64 {
	up, east, north := frameAt(lat, lon)
	sum := make([]float64, 4)
	for _, s := range spots {
		away := up.Sub(s.Direction())
		charge := s.Polarity * s.Radius * s.Radius / math.Pow(away.Dot(away)+s.Radius*s.Radius, 1.5)
		for i, term := range []float64{charge * s.Radius, charge * away.Dot(east), charge * away.Dot(north), math.Abs(charge * s.Radius)} {
			sum[i] += term
		}
	}
	return sum
}

var awkwardSpots = []nodes.Spot{
	{Lat: 0, Lon: 0, Radius: 0.02, Polarity: 1},
	{Lat: 2, Lon: 5, Radius: 0.04, Polarity: -1},
	{Lat: -20, Lon: 179.9, Radius: 0.05, Polarity: -0.5},
	{Lat: 89, Lon: 40, Radius: 0.03, Polarity: 1},
	{Lat: -90, Lon: 0, Radius: 0.2, Polarity: 1},
}

// placesNear returns the poles, both sides of the seam, each spot's centre and random places around it.
func placesNear(spots []nodes.Spot) []mgl64.Vec2 {
	random := rand.New(rand.NewPCG(1, 2))
	places := []mgl64.Vec2{{89.99, 0}, {89.99, 130}, {-89.99, -70}, {-20, 180}, {-20, -180}}
	for _, s := range spots {
		for i := range 10 {
			reach := mgl64.RadToDeg(s.Radius) * float64(i) / 4
			places = append(places, mgl64.Vec2{mgl64.Clamp(s.Lat+reach*random.NormFloat64(), -89.99, 89.99), s.Lon + reach*random.NormFloat64()})
		}
	}
	return places
}

var allOfTheField = code("all", "float4 All(float bz, float2 flow, float flux) { return float4(bz, flow, flux); }", "bz: n", "flow: n.flow", "flux: n.flux")

func TestFieldMatchesAnExactSum(t *testing.T) {
	m := material(t, spotList(awkwardSpots...), "n: {type: BiotSavartField, spots: spots}", allOfTheField)
	for _, at := range placesNear(awkwardSpots) {
		near(t, fmt.Sprint("the field at ", at), m.Probe("all", at[0], at[1]), 0.002, fieldSum(awkwardSpots, at[0], at[1])...)
	}
	near(t, "the tangent at the pole", m.Probe("n.tangent", 90, 0), 0.005, m.Probe("n.tangent", 89.999, 77)...)
}

func TestFieldOfManySpotsIsExactAtEveryTexel(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	spots := slices.Clone(awkwardSpots)
	for i := range 256 {
		spot := nodes.Spot{Lat: random.Float64()*180 - 90, Lon: random.Float64()*360 - 180, Radius: 0.005 * math.Pow(40, random.Float64()), Polarity: float64(i%2*2 - 1)}
		if i < 80 { // more than a tile's list holds
			spot.Lat, spot.Lon, spot.Radius = spot.Lat/10, spot.Lon/10, spot.Radius/4
		}
		spots = append(spots, spot)
	}
	const width, height = 400, 200
	field := material(t, spotList(spots...), fmt.Sprintf("n: {type: BiotSavartField, spots: spots, size: %d}", width), allOfTheField).Bake("all", preview.Equirect, width, height)
	worst := 0.0
	for i := 0; i < width*height; i += 7 {
		x, y := i%width, i/width
		for lane, want := range fieldSum(spots, 90-(float64(y)+0.5)*180/height, (float64(x)+0.5)*360/width-180) {
			worst = max(worst, math.Abs(float64(field.At(x, y)[lane])-want))
		}
	}
	between(t, "the largest error", worst, 0, 0.001)
}

func TestALoneSmallSpotPeaksAtItsPolarity(t *testing.T) {
	// Latitude 0 and longitude 0 lie as far from a texel's centre as any place.
	m := material(t, spotList(nodes.Spot{Radius: 0.012, Polarity: -1}), "n: {type: BiotSavartField, spots: spots, strength: 2}")
	near(t, "bz at twice the strength", m.Probe("n", 0, 0), 0.02, -2)
}

func TestFieldTakesTheMostSpots(t *testing.T) {
	spots := slices.Repeat([]nodes.Spot{{Radius: 0.5, Polarity: 1.0 / nodes.MaxSpots}}, nodes.MaxSpots)
	m := material(t, spotList(spots...), "n: {type: BiotSavartField, spots: spots, size: 64}")
	near(t, "bz", m.Probe("n", 0, 0), 0.01, 1)
}

func TestNearestSpotMatchesASearch(t *testing.T) {
	m := material(t, spotList(awkwardSpots...), "n: {type: NearestSpot, spots: spots}")
	for _, at := range placesNear(awkwardSpots) {
		up, _, _ := frameAt(at[0], at[1])
		var reach []float64
		for _, s := range awkwardSpots {
			reach = append(reach, up.Sub(s.Direction()).Len()/s.Radius)
		}
		slices.Sort(reach)
		near(t, fmt.Sprint("the distance at ", at), m.Probe("n", at[0], at[1]), 1e-3, reach[0])
		near(t, fmt.Sprint("the margin at ", at), m.Probe("n.margin", at[0], at[1]), 1e-3, reach[1]-reach[0])
	}
	near(t, "the angle due north", m.Probe("n.angle", 0.5, 0), 1e-4, 0.75)
}
