package nodes

import (
	"bytes"
	"fmt"
	"image"
	_ "image/gif"  // registers the decoder
	_ "image/jpeg" // registers the decoder
	_ "image/png"  // registers the decoder
	"os"

	_ "golang.org/x/image/bmp"  // registers the decoder
	_ "golang.org/x/image/tiff" // registers the decoder
	_ "golang.org/x/image/webp" // registers the decoder
)

// MaxImageSide is the most texels along a side of a picture.
const MaxImageSide = 16384

// CheckImage reads only a picture's header, and says why the picture cannot be used, if it cannot.
func CheckImage(path string) error {
	_, err := ImageSize(path)
	return err
}

// ImageSize is CheckImage, with the size that the header gives.
func ImageSize(path string) (image.Point, error) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return image.Point{}, fmt.Errorf("there is no file %s; paths start at the material's folder", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return image.Point{}, err
	}
	defer file.Close()
	size, _, err := image.DecodeConfig(file)
	if err != nil {
		return image.Point{}, undecodable(path, err)
	}
	if max(size.Width, size.Height) > MaxImageSide || min(size.Width, size.Height) < 1 {
		return image.Point{}, fmt.Errorf("%s is %dx%d, and the limit is 1 to %d a side; resize it", path, size.Width, size.Height, MaxImageSide)
	}
	return image.Pt(size.Width, size.Height), nil
}

func undecodable(path string, err error) error {
	return fmt.Errorf("cannot read %s: %w; save it again as a PNG, which can hold 16 bits", path, err)
}

func loadImage(path string) (image.Image, orientation, error) {
	if path == "" {
		return checker(), upright, nil
	}
	if err := CheckImage(path); err != nil {
		return nil, upright, err
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, upright, err
	}
	picture, format, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, upright, undecodable(path, err)
	}
	if format == "webp" {
		widenVideoRange(picture)
	}
	return picture, orientationOf(data, format), nil
}

// widenVideoRange corrects a lossy WebP. It holds BT.601's levels, from 16 to 235 or 240, but is decoded
// to a type that means JPEG's, from 0 to 255.
func widenVideoRange(picture image.Image) {
	if withAlpha, ok := picture.(*image.NYCbCrA); ok {
		picture = &withAlpha.YCbCr
	}
	stretch := func(plane []uint8, from, to, span float64) {
		for i, level := range plane {
			plane[i] = uint8(min(max(to+(float64(level)-from)*255/span+0.5, 0), 255))
		}
	}
	if lossy, ok := picture.(*image.YCbCr); ok {
		stretch(lossy.Y, 16, 0, 219)
		stretch(lossy.Cb, 128, 128, 224)
		stretch(lossy.Cr, 128, 128, 224)
	}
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
