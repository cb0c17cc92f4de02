package orbit

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// longestStep, in degrees, keeps a full circuit of any parallel within 1e-5 of the exact result.
const longestStep = 0.25

// Tracker is how far a card's texture has turned and slid, as if the body were a ball rolling on it.
// The texture is read at Rot(2 pi Turns) s + Translation, for a stereographic point s and a tiling of 1.
// The zero Tracker has not moved. The result depends on the route, not only on where it ends.
type Tracker struct {
	Turns       float64
	Translation mgl64.Vec2
}

// Follow returns the state after the camera has moved by the shortest turn. Both are in body space.
func (t Tracker) Follow(from, to Camera) Tracker {
	start := from.facing()
	turn := start.Conjugate().Mul(to.facing())
	if turn.W < 0 {
		turn = turn.Scale(-1)
	}
	if turn.V.Len() == 0 {
		return t
	}
	return t.steady(mgl64.RadToDeg(2*math.Atan2(turn.V.Len(), turn.W)), turn.V.Normalize())
}

// Spin returns the state after the body has turned east by any angle, under a camera in body space.
func (t Tracker) Spin(camera Camera, degrees float64) Tracker {
	return t.steady(-degrees, camera.facing().Conjugate().Rotate(zAxis))
}

// steady turns the camera about an axis that is fixed on the screen. Every small step is then the same
// rigid motion, so doubling one step covers a day of spin in a few dozen operations.
func (t Tracker) steady(degrees float64, axis mgl64.Vec3) Tracker {
	doublings := 0
	for ; math.Abs(degrees) > longestStep && !math.IsInf(degrees, 0); degrees /= 2 {
		doublings++
	}
	motion := step(rotation(degrees, axis))
	for range doublings {
		motion = motion.then(motion)
	}
	return t.then(motion)
}

// step is the motion for a small turn of the camera, given in the camera's own axes. It needs no
// latitude, longitude or pivot, so nothing happens at a pole.
func step(turn mgl64.Quat) Tracker {
	right, up, back := Camera{Orientation: turn}.Axes()
	twist := math.Atan2(right.Y()-up.X(), right.X()+up.Y())
	var slide mgl64.Vec2
	if moved := (mgl64.Vec2{right.Z(), up.Z()}); moved.Len() > 0 {
		// One radian of arc at the centre is half a unit of the stereographic plane.
		slide = moved.Normalize().Mul(-math.Atan2(moved.Len(), back.Z()) / 2)
	}
	return Tracker{Turns: twist / (2 * math.Pi), Translation: mgl64.Rotate2D(twist).Mul2x1(slide)}
}

func (t Tracker) then(next Tracker) Tracker {
	return Tracker{
		Turns:       t.Turns + next.Turns,
		Translation: t.Translation.Add(mgl64.Rotate2D(2 * math.Pi * t.Turns).Mul2x1(next.Translation)),
	}
}

// facing is the camera's orientation, turned to look straight at a body that is off centre.
func (c Camera) facing() mgl64.Quat {
	if c.Orthographic {
		return c.Orientation
	}
	return c.Orientation.Mul(mgl64.QuatBetweenVectors(zAxis, c.Offset.Vec3(c.Distance)))
}
