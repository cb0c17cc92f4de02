package nodes

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	_ "image/jpeg" // registers the decoder
	_ "image/png"  // registers the decoder
	"math"
	"os"
	"sync"

	_ "golang.org/x/image/tiff" // registers the decoder
)

// MaxImageSide is the most texels along a side of a picture.
const MaxImageSide = 16384

// linearLight undoes the sRGB transfer function for each 16-bit level.
var linearLight = sync.OnceValue(func() *[1 << 16]float32 {
	var levels [1 << 16]float32
	for i := range levels {
		encoded := float64(i) / math.MaxUint16
		levels[i] = float32(encoded / 12.92)
		if encoded > 0.04045 {
			levels[i] = float32(math.Pow((encoded+0.055)/1.055, 2.4))
		}
	}
	return &levels
})

func imageTable(path string, isColor bool, sampling Sampling) (*Table, error) {
	picture, err := loadImage(path)
	if err != nil {
		return nil, err
	}
	fraction := func(level uint16) float32 { return float32(level) / math.MaxUint16 }
	channel := fraction
	if isColor {
		channel = func(level uint16) float32 { return linearLight()[level] }
	}
	bounds := picture.Bounds()
	texels := make([]float32, 0, 4*bounds.Dx()*bounds.Dy())
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			c := straight(picture.At(x, y))
			texels = append(texels, channel(c.R), channel(c.G), channel(c.B), fraction(c.A))
		}
	}
	return &Table{Width: bounds.Dx(), Height: bounds.Dy(), Texels: texels, Sampling: sampling}, nil
}

// straight keeps the colour under a transparent texel, which the standard conversion loses at 8 bits.
func straight(c color.Color) color.NRGBA64 {
	if c, ok := c.(color.NRGBA); ok {
		const widen = 0x101
		return color.NRGBA64{R: uint16(c.R) * widen, G: uint16(c.G) * widen, B: uint16(c.B) * widen, A: uint16(c.A) * widen}
	}
	wide, _ := color.NRGBA64Model.Convert(c).(color.NRGBA64)
	return wide
}

// CheckImage reads only a picture's header, and says why the picture cannot be used, if it cannot.
func CheckImage(path string) error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return fmt.Errorf("there is no file %s; paths start at the material's folder", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	size, _, err := image.DecodeConfig(file)
	if err != nil {
		return fmt.Errorf("cannot read %s: %w; use a PNG, JPEG or TIFF", path, err)
	}
	if max(size.Width, size.Height) > MaxImageSide || min(size.Width, size.Height) < 1 {
		return fmt.Errorf("%s is %dx%d, and the limit is 1 to %d a side; resize it", path, size.Width, size.Height, MaxImageSide)
	}
	return nil
}

func loadImage(path string) (image.Image, error) {
	if path == "" {
		return checker(), nil
	}
	if err := CheckImage(path); err != nil {
		return nil, err
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w; save it again", path, err)
	}
	return picture, nil
}

// checker stands in until a picture is chosen, and shows how it will be mapped.
func checker() image.Image {
	const side, square = 256, 32
	shades := [2]uint8{0x70, 0xb0}
	picture := image.NewGray(image.Rect(0, 0, side, side))
	for i := range picture.Pix {
		picture.Pix[i] = shades[(i%side/square+i/side/square)%2]
	}
	return picture
}
