package fields

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"orrery/app/editor/kit"
)

// handles are the points of a plot. Places run from 0 to 1, with y down.
type handles interface {
	count() int
	place(index int) (x, y float64)
	// add makes a handle and returns its index.
	add(x, y float64) int
	// move returns the handle's index afterwards.
	move(index int, x, y float64) int
	remove(index int)
	paint(p *kit.Pen)
}

const (
	plotInset = 7  // leaves room for a handle at the edge
	grabReach = 10 // how near a press must be
)

// plot is a box of handles. A press picks the nearest or adds one, a drag moves it, and a right click
// removes it.
type plot struct {
	kit.Hot
	handles  handles
	selected int
	level    bool // only x matters
	onSelect func()
	done     func()
	held     bool
	moves    kit.Latest
}

func newPlot(h handles, height float32, done, onSelect func()) *plot {
	p := &plot{handles: h, done: done, onSelect: onSelect}
	p.Least.Height = height
	p.Tip = "Click to add, drag to move, right-click to remove"
	p.Init(p)
	return p
}

func (p *plot) area() kit.Box { return kit.BoxOf(p.Size()).Inset(plotInset, plotInset) }

func (p *plot) point(x, y float64) fyne.Position {
	a := p.area()
	return fyne.NewPos(a.X+float32(x)*a.W, a.Y+float32(y)*a.H)
}

func (p *plot) placeOf(at fyne.Position) (x, y float64) {
	a := p.area()
	return float64(kit.Clamp((at.X-a.X)/a.W, 0, 1)), float64(kit.Clamp((at.Y-a.Y)/a.H, 0, 1))
}

func (p *plot) nearest(at fyne.Position) int {
	nearest, least := -1, float64(grabReach)
	for i := range p.handles.count() {
		apart := p.point(p.handles.place(i)).Subtract(at)
		if p.level {
			apart.Y = 0
		}
		if distance := math.Hypot(float64(apart.X), float64(apart.Y)); distance <= least {
			nearest, least = i, distance
		}
	}
	return nearest
}

func (p *plot) pick(index int) {
	p.selected = kit.Clamp(index, 0, p.handles.count()-1)
	p.Refresh()
	p.onSelect()
}

func (p *plot) Paint(pen *kit.Pen) { p.handles.paint(pen) }

func (p *plot) MouseDown(e *desktop.MouseEvent) {
	p.HideTip()
	index := p.nearest(e.Position)
	p.held = e.Button == desktop.MouseButtonPrimary
	switch {
	case p.held && index < 0:
		index = p.handles.add(p.placeOf(e.Position))
	case index < 0:
		return
	case e.Button == desktop.MouseButtonSecondary:
		p.handles.remove(index)
	}
	p.pick(index)
}

func (p *plot) MouseUp(*desktop.MouseEvent) { p.DragEnd() }

func (p *plot) Dragged(e *fyne.DragEvent) {
	x, y := p.placeOf(e.Position)
	p.moves.Soon(func() {
		if p.held && p.selected < p.handles.count() {
			p.pick(p.handles.move(p.selected, x, y))
		}
	})
}

func (p *plot) DragEnd() {
	p.moves.Flush()
	p.held = false
	p.done()
}

// reinsert puts an item where its key belongs in a sorted list, and returns the list and its index.
func reinsert[T any](items []T, item T, key func(T) float64) ([]T, int) {
	index := 0
	for index < len(items) && key(items[index]) <= key(item) {
		index++
	}
	return append(append(items[:index:index], item), items[index:]...), index
}

func without[T any](items []T, index int) []T { return append(items[:index:index], items[index+1:]...) }
