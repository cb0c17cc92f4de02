package fields

import (
	"image/color"
	"testing"
)

func TestHSV(t *testing.T) {
	if got := fromHSV(30.0/360, 1, 1); got != (color.NRGBA{R: 255, G: 128, A: 255}) {
		t.Errorf("a hue of 30 degrees is %v, not orange", got)
	}
	for code := 0; code < 1<<24; code += 4099 {
		c := color.NRGBA{R: uint8(code >> 16), G: uint8(code >> 8), B: uint8(code), A: 255}
		if back := fromHSV(toHSV(c)); back != c {
			t.Fatalf("opening the picker on %v would change it to %v", c, back)
		}
	}
}
