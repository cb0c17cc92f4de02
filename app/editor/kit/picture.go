package kit

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2/canvas"
)

// NewPicture returns an empty picture that the GPU stretches. Fyne's default resamples on the CPU, at
// fifty times the cost.
func NewPicture() *canvas.Image { return &canvas.Image{ScaleMode: canvas.ImageScaleFastest} }

// Shade fills a picture from a function of x and y, which run from 0 to 1.
func Shade(picture *canvas.Image, width, height int, at func(x, y float64) color.NRGBA) {
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			pixels.Set(x, y, at(float64(x)/float64(max(width-1, 1)), float64(y)/float64(max(height-1, 1))))
		}
	}
	picture.Image = pixels
	picture.Refresh()
}
