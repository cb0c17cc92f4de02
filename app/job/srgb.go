package job

import (
	"math"
	"sync"
)

// srgbCurve tabulates the transfer function of IEC 61966-2-1 against the square root of light. There it is
// so nearly straight that a line between two entries is as exact as a float, and far quicker than a power.
type srgbCurve [4097]float32

var srgbTable = sync.OnceValue(func() *srgbCurve {
	var c srgbCurve
	for i := range c {
		c[i] = float32(1.055*math.Pow(float64(i)/float64(len(c)-1), 2/2.4) - 0.055)
	}
	return &c
})

// encode clips light above 1, as a PNG would.
func (c *srgbCurve) encode(linear float32) float32 {
	if !(linear > 0.0031308) {
		return 12.92 * linear
	}
	at := float32(math.Sqrt(float64(linear))) * float32(len(c)-1)
	if at >= float32(len(c)-1) {
		return 1
	}
	i := int(at)
	return c[i] + (c[i+1]-c[i])*(at-float32(i))
}
