// Package orbit is the camera that circles a body, and the tracker that lets a flat card pass for a
// turning sphere. Angles are in degrees and lengths in body radii. +Z is north and +X is longitude 0.
package orbit

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	// FieldOfView spans the shorter side of the picture.
	FieldOfView = 35.0
	// Reach is the radius within which nothing is ever clipped.
	Reach = 21.0

	// Closest is the least distance at which a camera is outside the mesh of a unit sphere.
	Closest = 1.02
	// Farthest is the distance at which the body is a few pixels wide.
	Farthest = 1000.0
)

var (
	xAxis, yAxis, zAxis = mgl64.Vec3{1, 0, 0}, mgl64.Vec3{0, 1, 0}, mgl64.Vec3{0, 0, 1}
	halfSpan            = math.Tan(mgl64.DegToRad(FieldOfView / 2))
)

// Camera looks at the origin, or beside it when panned. Its methods return a changed copy.
type Camera struct {
	Orientation  mgl64.Quat // takes x, y and z to the screen's right, up and back
	Distance     float64
	Offset       mgl64.Vec2 // along the screen's right and up
	Orthographic bool       // shows what perspective would at the distance of the centre
}

// At returns a camera above a place, with north up. Past latitude 90 it is over the pole and upside down.
func At(lat, lon, distance float64) Camera {
	overZeroZero := rotation(90, zAxis).Mul(rotation(90, xAxis))
	return Camera{Orientation: rotation(lon, zAxis).Mul(rotation(-lat, yAxis)).Mul(overZeroZero), Distance: distance}
}

func rotation(degrees float64, axis mgl64.Vec3) mgl64.Quat {
	return mgl64.QuatRotate(mgl64.DegToRad(degrees), axis)
}

// Direction returns the unit vector toward a place.
func Direction(lat, lon float64) mgl64.Vec3 {
	return mgl64.SphericalToCartesian(1, mgl64.DegToRad(90-lat), mgl64.DegToRad(lon))
}

// LatLon returns the place that a vector points to.
func LatLon(v mgl64.Vec3) (lat, lon float64) {
	return mgl64.RadToDeg(math.Atan2(v.Z(), v.Vec2().Len())), mgl64.RadToDeg(math.Atan2(v.Y(), v.X()))
}

// Axes returns the unit vectors to the screen's right, up, and toward the viewer.
func (c Camera) Axes() (right, up, back mgl64.Vec3) {
	return c.Orientation.Rotate(xAxis), c.Orientation.Rotate(yAxis), c.Orientation.Rotate(zAxis)
}

// Position returns where rays start. An orthographic camera stands clear of all that it can show.
func (c Camera) Position() mgl64.Vec3 { return c.Orientation.Rotate(c.Offset.Vec3(c.depth())) }

func (c Camera) depth() float64 {
	if c.Orthographic {
		return Reach + 1
	}
	return c.Distance
}

// Orbit moves the camera around the body, toward the screen's right and up. No direction is special,
// so it passes freely over the poles.
func (c Camera) Orbit(right, up float64) Camera {
	angle := math.Hypot(right, up)
	if angle == 0 {
		return c
	}
	return c.turned(rotation(angle, mgl64.Vec3{-up / angle, right / angle, 0}))
}

// Drag orbits so that the nearest point of the body follows a pointer moved by dx, dy pixels, y down.
func (c Camera) Drag(size image.Point, dx, dy float64) Camera {
	radians := c.PixelSize(size)
	if !c.Orthographic {
		radians *= c.Distance - 1
	}
	// From afar the body is a few pixels wide, and following it exactly would spin it wildly.
	degrees := math.Min(mgl64.RadToDeg(radians), 360/shorter(size))
	return c.Orbit(-dx*degrees, dy*degrees)
}

// Roll turns the camera counter-clockwise, so the picture turns clockwise.
func (c Camera) Roll(degrees float64) Camera { return c.turned(rotation(degrees, zAxis)) }

func (c Camera) turned(local mgl64.Quat) Camera {
	c.Orientation = c.Orientation.Mul(local).Normalize()
	return c
}

// Zoom divides the height above the surface by a factor.
func (c Camera) Zoom(factor float64) Camera {
	c.Distance = mgl64.Clamp(1+(c.Distance-1)/factor, Closest, Farthest)
	return c
}

// Pan makes the body's centre follow a pointer moved by dx, dy pixels, y down.
func (c Camera) Pan(size image.Point, dx, dy float64) Camera {
	c.Offset = c.Offset.Add(mgl64.Vec2{-dx, dy}.Mul(2 * halfSpan * c.Distance / shorter(size)))
	return c
}

// In returns the same camera in the space of a body that has been turned by a rotation.
func (c Camera) In(body mgl64.Quat) Camera {
	c.Orientation = body.Conjugate().Mul(c.Orientation)
	return c
}

func shorter(size image.Point) float64 { return float64(min(size.X, size.Y)) }

// PixelSize is the width of a pixel one radius from the camera, or anywhere if orthographic.
func (c Camera) PixelSize(size image.Point) float64 {
	width := 2 * halfSpan / shorter(size)
	if c.Orthographic {
		return width * c.Distance
	}
	return width
}

// Clip returns the matrix to OpenGL's clip space.
func (c Camera) Clip(size image.Point) mgl64.Mat4 {
	x, y := c.PixelSize(size)*float64(size.X)/2, c.PixelSize(size)*float64(size.Y)/2
	near := max(c.depth()-Reach, (c.depth()-1)/50, 1e-4)
	far := c.depth() + Reach
	projection := mgl64.Frustum(-x*near, x*near, -y*near, y*near, near, far)
	if c.Orthographic {
		projection = mgl64.Ortho(-x, x, -y, y, near, far)
	}
	return projection.Mul4(mgl64.Translate3D(-c.Offset.X(), -c.Offset.Y(), -c.depth())).Mul4(c.Orientation.Conjugate().Mat4())
}

// Pick returns the point of the unit sphere that is seen at x, y, in pixels from the top left corner.
// On a miss it returns the point nearest to the ray.
func (c Camera) Pick(size image.Point, x, y float64) (point mgl64.Vec3, hit bool) {
	screen := mgl64.Vec2{x - float64(size.X)/2, float64(size.Y)/2 - y}.Mul(c.PixelSize(size))
	origin, ray := c.Offset.Vec3(c.depth()), screen.Vec3(-1).Normalize()
	if c.Orthographic {
		origin, ray = origin.Add(screen.Vec3(0)), mgl64.Vec3{0, 0, -1}
	}
	nearest := origin.Sub(ray.Mul(origin.Dot(ray)))
	inside := 1 - nearest.LenSqr()
	point = nearest.Sub(ray.Mul(math.Sqrt(math.Max(inside, 0)))).Normalize()
	return c.Orientation.Rotate(point), inside >= 0
}
