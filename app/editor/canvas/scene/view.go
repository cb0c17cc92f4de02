package scene

import "orrery/preview/draw/shape"

// The limits of the zoom.
const (
	LeastZoom = 0.01
	MostZoom  = 3
)

// View maps canvas units to those of a viewport.
type View struct {
	Centre shape.Point // the canvas point in the middle of the viewport
	Zoom   float64
	Size   shape.Point // of the viewport
}

// Viewport returns the whole viewport, in its own units.
func (v View) Viewport() shape.Rect { return shape.Rect{Max: v.Size} }

// ToCanvas returns the canvas point that is shown at p.
func (v View) ToCanvas(p shape.Point) shape.Point {
	return p.Sub(v.Size.Mul(0.5)).Mul(1 / v.Zoom).Add(v.Centre)
}

// ToViewport returns where a canvas point is shown.
func (v View) ToViewport(p shape.Point) shape.Point {
	return p.Sub(v.Centre).Mul(v.Zoom).Add(v.Size.Mul(0.5))
}

// Visible returns the part of the canvas that is shown.
func (v View) Visible() shape.Rect {
	return shape.Rect{Min: v.ToCanvas(shape.Point{}), Max: v.ToCanvas(v.Size)}
}

// Pan moves the picture by an offset in the viewport.
func (v *View) Pan(offset shape.Point) { v.Centre = v.Centre.Sub(offset.Mul(1 / v.Zoom)) }

// ZoomAt multiplies the zoom, and keeps what is shown at p in its place.
func (v *View) ZoomAt(p shape.Point, factor float64) {
	held := v.ToCanvas(p)
	v.Zoom = min(max(v.Zoom*factor, LeastZoom), MostZoom)
	v.Pan(p.Sub(v.ToViewport(held)))
}

// margin is the clear space that Show leaves, in the viewport.
const margin = 28

// Open is Show, except that a graph which is too long to show at a legible zoom is shown from its start.
func (v *View) Open(r shape.Rect, legible float64) {
	v.Show(r)
	if tall := (v.Size.Y - 2*margin) / r.H(); v.Zoom < legible && tall >= legible {
		v.Zoom = min(tall, 1.2*DetailZoom)
		v.Centre.X = r.Min.X + (v.Size.X/2-margin)/v.Zoom
	}
}

// Show centres r, as large as fits but no larger than life.
func (v *View) Show(r shape.Rect) {
	v.Centre = r.Centre()
	v.Zoom = max(min((v.Size.X-2*margin)/max(r.W(), 1), (v.Size.Y-2*margin)/max(r.H(), 1), 1), LeastZoom)
}

// Minimap is a small picture of the whole graph in a corner of the viewport.
type Minimap struct {
	shape.Rect
	View View // its viewport is Rect, moved to the origin
}

// NewMinimap returns the minimap of a graph that fills bounds. There is none when v shows it all,
// or is too small to spare the room.
func NewMinimap(v View, bounds shape.Rect) (Minimap, bool) {
	const margin, inset = 12, 8
	size := shape.Pt(168, 104)
	visible := v.Visible()
	if bounds.W() == 0 || visible.Union(bounds) == visible || v.Size.X < 2.5*size.X || v.Size.Y < 2.5*size.Y {
		return Minimap{}, false
	}
	corner := v.Size.Sub(shape.Pt(margin, margin))
	zoom := min((size.X-2*inset)/bounds.W(), (size.Y-2*inset)/bounds.H(), 0.15)
	return Minimap{shape.Span(corner.Sub(size), corner), View{bounds.Centre(), zoom, size}}, true
}

// ToCanvas returns the canvas point that the minimap shows at a point of the main viewport.
func (m Minimap) ToCanvas(p shape.Point) shape.Point { return m.View.ToCanvas(m.Clamp(p).Sub(m.Min)) }

// Place returns where in the main viewport the minimap shows part of the canvas.
func (m Minimap) Place(r shape.Rect) shape.Rect {
	place := func(p shape.Point) shape.Point { return m.Clamp(m.View.ToViewport(p).Add(m.Min)) }
	return shape.Rect{Min: place(r.Min), Max: place(r.Max)}
}
