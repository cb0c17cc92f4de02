package kit

import "fyne.io/fyne/v2"

// Box is a rectangle. The Cut methods lay a widget out by slicing pieces off it.
type Box struct {
	X, Y, W, H float32
}

// BoxOf is the box of that size at the origin.
func BoxOf(size fyne.Size) Box { return Box{W: size.Width, H: size.Height} }

// Around is the square of that side with its centre at (x, y).
func Around(x, y, side float32) Box { return Box{x - side/2, y - side/2, side, side} }

// Bounds is where an object is in its window.
func Bounds(object fyne.CanvasObject) Box {
	at, size := fyne.CurrentApp().Driver().AbsolutePositionForObject(object), object.Size()
	return Box{at.X, at.Y, size.Width, size.Height}
}

// Inset moves the sides in by x and the top and bottom by y.
func (b Box) Inset(x, y float32) Box { return Box{b.X + x, b.Y + y, b.W - 2*x, b.H - 2*y} }

// Centered is a box of that size with the same centre.
func (b Box) Centered(w, h float32) Box { return b.Inset((b.W-w)/2, (b.H-h)/2) }

// Center is the middle of the box.
func (b Box) Center() fyne.Position { return fyne.NewPos(b.X+b.W/2, b.Y+b.H/2) }

// Below is where a popup that belongs to the box starts.
func (b Box) Below() fyne.Position { return fyne.NewPos(b.X, b.Y+b.H+2) }

// Contains reports whether a point is in the box.
func (b Box) Contains(p fyne.Position) bool {
	return p.X >= b.X && p.X < b.X+b.W && p.Y >= b.Y && p.Y < b.Y+b.H
}

// CutLeft removes a strip and returns it.
func (b *Box) CutLeft(w float32) Box {
	b.X, b.W = b.X+w, b.W-w
	return Box{b.X - w, b.Y, w, b.H}
}

// CutRight removes a strip and returns it.
func (b *Box) CutRight(w float32) Box {
	b.W -= w
	return Box{b.X + b.W, b.Y, w, b.H}
}

// CutTop removes a strip and returns it.
func (b *Box) CutTop(h float32) Box {
	b.Y, b.H = b.Y+h, b.H-h
	return Box{b.X, b.Y - h, b.W, h}
}

// CutBottom removes a strip and returns it.
func (b *Box) CutBottom(h float32) Box {
	b.H -= h
	return Box{b.X, b.Y + b.H, b.W, h}
}

// Place moves and sizes an object to fill the box.
func (b Box) Place(object fyne.CanvasObject) {
	if at := fyne.NewPos(b.X, b.Y); object.Position() != at {
		object.Move(at)
	}
	if size := fyne.NewSize(max(b.W, 0), max(b.H, 0)); object.Size() != size {
		object.Resize(size)
	}
}

// Clamp limits x to the range from low to high.
func Clamp[T int | float32 | float64](x, low, high T) T { return max(low, min(x, high)) }
