package kit

import "fyne.io/fyne/v2"

// Shelf is a List whose items can also be run by dragging them off it.
type Shelf struct {
	List
	// Released is where in the window an item was let go, while it runs. For a click it is zero.
	Released fyne.Position

	carried *Item
}

// NewShelf returns an empty shelf.
func NewShelf() *Shelf {
	s := &Shelf{List: List{current: -1}}
	s.Init(s)
	return s
}

// Dragged implements fyne.Draggable.
func (s *Shelf) Dragged(e *fyne.DragEvent) {
	if index := s.at(e.Position.Subtract(e.Dragged)); s.carried == nil {
		s.carried = &Item{}
		if index >= 0 {
			*s.carried = s.items[index]
		}
	}
	s.Released = e.AbsolutePosition
	CurrentHost().tip.show(s.carried.Title, Around(s.Released.X+14, s.Released.Y, 4))
}

// DragEnd implements fyne.Draggable.
func (s *Shelf) DragEnd() {
	s.HideTip()
	if item := s.carried; item != nil && item.runnable() {
		s.start(*item)
	}
	s.carried, s.Released = nil, fyne.Position{}
}
