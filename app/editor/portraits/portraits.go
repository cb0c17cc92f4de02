// Package portraits holds a small picture of each preset, so that the gallery is whole at once and no
// shader is compiled for it. `make gallery` draws them.
package portraits

import (
	"bytes"
	"embed"
	"image"
	"image/draw"
	"image/jpeg"
)

//go:embed *.jpg
var files embed.FS

// Of returns the picture of a preset, or nil.
func Of(preset string) image.Image {
	data, _ := files.ReadFile(preset + ".jpg")
	stored, err := jpeg.Decode(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	picture := image.NewRGBA(stored.Bounds())
	draw.Draw(picture, picture.Rect, stored, image.Point{}, draw.Src)
	return picture
}
