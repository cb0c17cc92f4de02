package job

import (
	"fmt"
	"iter"
	"regexp"

	"orrery/preview"
	"orrery/preview/orbit"
)

// Film says how the view changes from frame to frame. The zero Film is a still.
type Film struct {
	Frames      int     // 0 is DefaultFrames for a GIF, a sheet or numbered files, and else 1
	FPS         float64 // 0 is DefaultFPS
	Turntable   bool    // the body turns once, instead of spinning as its scene says
	Route       orbit.Path
	Columns     int // of a sprite sheet; 0 makes none
	First, Last int // the numbered files to write, counting from 1; 0 is from the start, or to the end
}

// The defaults and the limit of a Film.
const (
	DefaultFrames = 60
	DefaultFPS    = 25
	MaxFrames     = 1_000_000
)

// views yields the view of each frame in turn. It always starts from the first, so that a frame is the
// same whichever others are drawn.
func (f Film) views(view preview.View) iter.Seq2[int, preview.View] {
	start, duration := view.Time, float64(f.Frames)/f.FPS
	switch {
	case view.Scene.Loop > 0:
		duration = view.Scene.Loop
	case f.Turntable:
		// With no loop, only a body that does not change can end as it began.
		duration = 0
	}
	if f.Turntable {
		view.Scene.Spin = 0
	}
	return func(yield func(int, preview.View) bool) {
		travelled := 0.0
		for frame := range f.Frames {
			// The last frame, and so a still, is at the end of the route.
			share := 1.0
			if f.Frames > 1 {
				share = float64(frame) / float64(f.Frames-1)
			}
			if len(f.Route) > 0 {
				Travel(&view, f.Route, travelled, share)
				travelled = share
			}
			view.Seek(start + duration*float64(frame)/float64(f.Frames))
			if !yield(frame+1, view) {
				return
			}
			if f.Turntable {
				view.Turn(360 / float64(f.Frames))
			}
		}
	}
}

// Travel moves a view's camera between two shares of a route, so that a card's texture follows. From
// share 0 it first jumps to the route's start.
func Travel(view *preview.View, route orbit.Path, from, to float64) {
	cameraAt := func(pose orbit.Waypoint) orbit.Camera {
		camera := pose.Camera()
		camera.Orthographic = view.Camera.Orthographic
		return camera
	}
	if from == 0 {
		view.Camera = cameraAt(route[0])
	}
	route.Walk(from, to, func(pose orbit.Waypoint) { view.Move(cameraAt(pose)) })
}

// numberSlot is the run of # in a file's name that takes the frame's number.
var numberSlot = regexp.MustCompile(`^(.*?)(#+)([^#/\\]*)$`)

func numbered(path string, frame int) string {
	part := numberSlot.FindStringSubmatch(path)
	return fmt.Sprintf("%s%0*d%s", part[1], len(part[2]), frame, part[3])
}
