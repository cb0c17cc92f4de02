package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"orrery/app/editor/palette"
)

const leastPane = 150

// Split shares its room between two panes, with a line to drag between them.
type Split struct {
	Drawn
	first, second fyne.CanvasObject
	stacked       bool
	share         *float32
	grip          *grip
}

// Beside splits left from right. The left pane's share, from 0 to 1, is kept where share points.
func Beside(share *float32, left, right fyne.CanvasObject) *Split {
	s := &Split{first: left, second: right, share: share}
	s.grip = &grip{split: s}
	s.grip.Init(s.grip)
	s.Init(s)
	return s
}

// Above splits top from bottom.
func Above(share *float32, top, bottom fyne.CanvasObject) *Split {
	s := Beside(share, top, bottom)
	s.stacked = true
	return s
}

// Paint implements Painter.
func (s *Split) Paint(p *Pen) {
	b := p.Box
	cut, length, reach := b.CutLeft, b.W, fyne.NewDelta(-3, 0)
	if s.stacked {
		cut, length, reach = b.CutTop, b.H, fyne.NewDelta(0, -3)
	}
	p.Object(cut(round(Clamp(*s.share*length, leastPane, length-leastPane))), s.first)
	line := cut(1)
	p.Object(b, s.second)
	p.Rect(line, palette.Void, 0)
	p.Object(line.Inset(reach.DX, reach.DY), s.grip)
}

type grip struct {
	Hot
	split *Split
}

func (g *grip) Paint(p *Pen) {
	if g.Hovered {
		p.Rect(p.Box.Inset(2, 2), palette.Fade(palette.Accent, 0.6), 0)
	}
}

func (g *grip) Cursor() desktop.Cursor {
	if g.split.stacked {
		return desktop.VResizeCursor
	}
	return desktop.HResizeCursor
}

func (g *grip) Dragged(e *fyne.DragEvent) {
	b := Bounds(g.split)
	share := (e.AbsolutePosition.X - b.X) / b.W
	if g.split.stacked {
		share = (e.AbsolutePosition.Y - b.Y) / b.H
	}
	*g.split.share = Clamp(share, 0, 1)
	g.split.Refresh()
}

func (g *grip) DragEnd() {}

// MouseDown keeps the press from the pane beneath.
func (g *grip) MouseDown(*desktop.MouseEvent) {}
func (g *grip) MouseUp(*desktop.MouseEvent)   {}
