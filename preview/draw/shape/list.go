// Package shape describes a flat picture as plain data: a List of boxes, wires and text, in pixels,
// which package draw paints in order.
package shape

import (
	"image"
	"image/color"

	"orrery/preview/draw/typeset"
)

// Kind is the type of one item of a List.
type Kind uint8

// The kinds.
const (
	BoxKind Kind = iota
	WireKind
	TextKind
)

// List is a picture. Later items cover earlier ones.
type List struct {
	Size       image.Point
	Background color.NRGBA
	Order      []Kind // each entry stands for the next item of that kind
	Boxes      []Box
	Wires      []Wire
	Texts      []Text
}

// Box is a rectangle with rounded corners. A large Radius makes it a circle, and Blur a shadow.
type Box struct {
	Rect
	Radius float64
	Blur   float64 // the width over which the edge fades
	Hollow bool    // what lies within the fade will be covered, so it need not be painted
	Fill   color.NRGBA
	Ramp   Ramp
	Border float64 // lies inside Rect
	Edge   color.NRGBA
	// Image is stretched over Rect and multiplied by Fill. Its pixels must never change.
	Image *image.RGBA
}

// Ramp turns a Box's Fill into Color between two distances from its left edge, or from its top if
// Down is set. The zero Ramp does nothing.
type Ramp struct {
	Start, End float64
	Color      color.NRGBA
	Down       bool
}

// Wire is a stroked curve whose colour changes along it.
type Wire struct {
	Curve    Bezier
	Width    float64
	From, To color.NRGBA
}

// Text is one line of text.
type Text struct {
	Line   *typeset.Line
	Origin Point   // the left end of the baseline
	Size   float64 // pixels to the em
	Color  color.NRGBA
}

// Reset empties the list and keeps its memory.
func (l *List) Reset(size image.Point, background color.NRGBA) {
	*l = List{size, background, l.Order[:0], l.Boxes[:0], l.Wires[:0], l.Texts[:0]}
}

// Bounds returns the area of the picture.
func (l *List) Bounds() Rect { return XYWH(0, 0, float64(l.Size.X), float64(l.Size.Y)) }

// Box adds a box.
func (l *List) Box(b Box) {
	l.Order, l.Boxes = append(l.Order, BoxKind), append(l.Boxes, b)
}

// Wire adds a wire.
func (l *List) Wire(w Wire) {
	l.Order, l.Wires = append(l.Order, WireKind), append(l.Wires, w)
}

// Text adds a line of text.
func (l *List) Text(t Text) {
	l.Order, l.Texts = append(l.Order, TextKind), append(l.Texts, t)
}
