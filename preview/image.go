package preview

import "image"

// MaxSide is the longest side of a picture or a map, in pixels.
const MaxSide = 16384

// Image is a rectangle of a picture or a map, with four floats for each pixel and the top row first.
type Image struct {
	Rect image.Rectangle
	Pix  []float32
}

// NewImage returns an Image of zeros.
func NewImage(r image.Rectangle) *Image {
	return &Image{Rect: r, Pix: make([]float32, 4*r.Dx()*r.Dy())}
}

// Row returns the pixels of row y.
func (m *Image) Row(y int) []float32 {
	stride := 4 * m.Rect.Dx()
	return m.Pix[(y-m.Rect.Min.Y)*stride:][:stride]
}

// EachRow hands over the rows from the top, until one is refused.
func (m *Image) EachRow(receive func(row []float32) error) error {
	for y := m.Rect.Min.Y; y < m.Rect.Max.Y; y++ {
		if err := receive(m.Row(y)); err != nil {
			return err
		}
	}
	return nil
}

// At returns one pixel.
func (m *Image) At(x, y int) [4]float32 { return [4]float32(m.Row(y)[4*(x-m.Rect.Min.X):]) }

// Bands cuts a picture into runs of whole rows, from the top, of about so many pixels each. All but the
// last have a multiple of 16 rows, so that no compute group or pair of rows for ddy is split.
func Bands(size image.Point, pixels int) []image.Rectangle {
	rows := max(pixels/size.X/16, 1) * 16
	var bands []image.Rectangle
	for y := 0; y < size.Y; y += rows {
		bands = append(bands, image.Rect(0, y, size.X, min(y+rows, size.Y)))
	}
	return bands
}
