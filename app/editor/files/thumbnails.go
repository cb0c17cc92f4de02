package files

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"time"

	"github.com/natefinch/atomic"
)

func thumbnailPath(preset string, side int) string {
	cache, _ := os.UserCacheDir() // with no home, it is under the working folder
	return filepath.Join(cache, "orrery", fmt.Sprintf("%s-%d.png", preset, side))
}

// built is when this program was, and so when its presets last changed.
func built() time.Time {
	program, _ := os.Executable()
	info, err := os.Stat(program)
	if err != nil {
		return time.Now()
	}
	return info.ModTime()
}

// Thumbnail returns the picture of a preset that an earlier run kept, or nil.
func Thumbnail(preset string, side int) image.Image {
	path := thumbnailPath(preset, side)
	if info, err := os.Stat(path); err != nil || info.ModTime().Before(built()) {
		return nil
	}
	data, _ := os.ReadFile(path)
	picture, _ := png.Decode(bytes.NewReader(data)) // one that cannot be read is drawn again
	return picture
}

// KeepThumbnail stores the square picture of a preset, if it can.
func KeepThumbnail(preset string, picture *image.RGBA) {
	path := thumbnailPath(preset, picture.Rect.Dx())
	var data bytes.Buffer
	if png.Encode(&data, picture) == nil && os.MkdirAll(filepath.Dir(path), 0o700) == nil {
		_ = atomic.WriteFile(path, &data)
	}
}
