package preview

import (
	"image"
	"math"
	"math/bits"

	"github.com/go-gl/mathgl/mgl64"

	"orrery/codegen"
	"orrery/preview/orbit"
)

// frame holds the uniforms of nodes/shaders/Frame.ush, by name.
type frame map[string][]float64

// newFrame returns the uniforms that do not depend on the size of a picture.
func newFrame(view View) frame {
	camera := view.Camera.In(view.body())
	position := camera.Position()
	right, up, back := camera.Axes()
	light := view.body().Conjugate().Rotate(orbit.Direction(view.Scene.Light.Lat, view.Scene.Light.Lon))
	orthographic := 0.0
	if camera.Orthographic {
		orthographic = 1
	}
	return frame{
		"CameraPosition": position[:],
		"CameraRight":    right[:],
		"CameraUp":       up[:],
		"CameraBack":     back[:],
		"Orthographic":   {orthographic},
		"LightDirection": light[:],
		"LightColor":     codegen.LightColor(view.Scene.Light),
		"Seconds":        {view.seconds()},
		"LoopSeconds":    {view.Scene.Loop},
		"RotationTurns":  {math.Mod(view.Tracker.Turns, 1)},
		"Translation":    view.Tracker.Translation[:],
	}
}

// aim sets the uniforms for one of several samples of each pixel.
func (f frame) aim(view View, size image.Point, sample, samples int) {
	camera := view.Camera.In(view.body())
	x, y := jitter(sample, samples)
	shown := view.shownAt(size)
	clip := mgl64.Translate3D(2*x/float64(size.X), 2*y/float64(size.Y), 0).Mul4(camera.Clip(shown))
	for i, name := range []string{"ClipX", "ClipY", "ClipZ", "ClipW"} {
		row := clip.Row(i)
		f[name] = row[:]
	}
	covered := float64(shown.X*shown.Y) / float64(size.X*size.Y) / float64(samples) // shown pixels for each sample
	f["PixelSize"] = []float64{camera.PixelSize(shown) * math.Sqrt(covered)}
}

// jitter returns a point of the Hammersley set, in pixels from a pixel's centre.
func jitter(sample, samples int) (x, y float64) {
	halfCell := 0.5 / float64(samples)
	return float64(sample)/float64(samples) + halfCell - 0.5, float64(bits.Reverse32(uint32(sample)))/(1<<32) + halfCell - 0.5
}
