package nodes

import (
	_ "embed"
	"encoding/csv"
	"math"
	"strconv"
	"strings"
	"sync"
)

// SunKelvin is the Sun's nominal temperature (IAU 2015).
const SunKelvin = 5772

const (
	blackbodyWidth = 256
	coldestKelvin  = 100         // a little below this, Planck's law underflows at visible wavelengths
	secondConstant = 1.4387769e7 // hc/k, in nanometre kelvins
)

//go:embed data/cie1931.csv
var observerCSV string

// observer holds rows of a wavelength in nanometres and the eye's X, Y and Z response to it.
var observer = sync.OnceValue(func() [][4]float64 {
	reader := csv.NewReader(strings.NewReader(observerCSV))
	reader.Comment = '#'
	records, err := reader.ReadAll()
	if err != nil {
		panic(err)
	}
	rows := make([][4]float64, len(records))
	for i, record := range records {
		for j, text := range record {
			if rows[i][j], err = strconv.ParseFloat(text, 64); err != nil {
				panic(err)
			}
		}
	}
	return rows
})

// Blackbody returns the colour of a glowing body in linear sRGB, with its largest channel 1.
func Blackbody(kelvin float64) [3]float64 {
	x, y, z := planckXYZ(kelvin)
	// The matrix is that of IEC 61966-2-1. Below 1900 K the colour is outside the gamut.
	r := max(3.2406*x-1.5372*y-0.4986*z, 0)
	g := max(-0.9689*x+1.8758*y+0.0415*z, 0)
	b := max(0.0557*x-0.2040*y+1.0570*z, 0)
	peak := max(r, g, b)
	return [3]float64{r / peak, g / peak, b / peak}
}

// planckXYZ integrates Planck's law against the observer, up to a constant factor.
func planckXYZ(kelvin float64) (x, y, z float64) {
	for _, row := range observer() {
		radiance := math.Pow(row[0], -5) / math.Expm1(secondConstant/(row[0]*max(kelvin, coldestKelvin)))
		x += radiance * row[1]
		y += radiance * row[2]
		z += radiance * row[3]
	}
	return x, y, z
}

// blackbodyTable steps by equal ratios of temperature, since colour changes fastest at the cold end.
// Alpha is the luminance in stops above the Sun's.
func blackbodyTable(low, high float64) *Table {
	low, high = max(low, coldestKelvin), max(high, coldestKelvin)
	_, sun, _ := planckXYZ(SunKelvin)
	return rowTable(blackbodyWidth, func(at float64) [4]float64 {
		kelvin := low * math.Pow(high/low, at)
		color := Blackbody(kelvin)
		_, luminance, _ := planckXYZ(kelvin)
		return [4]float64{color[0], color[1], color[2], math.Log2(luminance / sun)}
	})
}
