package scene

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"orrery/preview/draw/shape"
)

// Sizes, in canvas units. They depend on no font, so a file is laid out the same on every machine.
const (
	CardWidth    = 190
	HeaderHeight = 60
	OrbRadius    = 23
	TitleLeft    = 62
	RowHeight    = 24
	RowInset     = 12
	DotRadius    = 10
	FramePadding = 20
	FrameTitle   = 34
	NoteLine     = 17

	widestCard = 250
	dockWidth  = 160
	dockHeader = 34
	rowsMargin = 6
	dockGap    = 90
)

// measure sets the size of a node and the heights of its ports.
func (n *Node) measure() {
	if n.Form == Dot {
		n.Max = n.Min.Add(shape.Pt(2*DotRadius, 2*DotRadius))
		n.Inputs[0].Y, n.Outputs[0].Y = DotRadius, DotRadius
		return
	}
	y := n.Header().H() + rowsMargin
	row := func(p *Port) { p.Y, y = y+RowHeight/2, y+RowHeight }
	for _, p := range n.Outputs {
		if p.InHeader() {
			p.Y = HeaderHeight / 2
		} else {
			row(p)
		}
	}
	for _, p := range n.Inputs {
		if !p.Hidden {
			row(p)
		}
	}
	if n.Folds {
		y += RowHeight - rowsMargin
	}
	if y += rowsMargin; y == HeaderHeight+2*rowsMargin {
		y = HeaderHeight
	}
	n.Max = n.Min.Add(shape.Pt(n.width(), y))
}

func (n *Node) width() float64 {
	if n.Form == Dock {
		return dockWidth
	}
	const titleLetter, labelLetter = 7.6, 6.2
	width := TitleLeft + RowInset + titleLetter*letters(n.Title)
	for _, p := range n.Inputs {
		const margins, number = 2*RowInset + 24, 6
		value := number + letters(p.Spec.Unit)
		if p.Control == Chip || p.Control == Menu {
			value = letters(p.Text) + 2
		}
		width = max(width, margins+labelLetter*(letters(p.Spec.Name)+value))
	}
	return min(max(math.Ceil(width/10)*10, CardWidth), widestCard)
}

// letters estimates the width of text in Latin letters.
func letters(text string) float64 {
	count := 0.0
	for _, r := range text {
		if count++; r > unicode.MaxASCII && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul) {
			count++
		}
	}
	return count
}

// MoveTo puts the node's top left corner at p.
func (n *Node) MoveTo(p shape.Point) { n.Rect = shape.Rect{Min: p, Max: p.Add(n.Size())} }

// Header returns the band that holds the title.
func (n *Node) Header() shape.Rect {
	if n.Form == Dock {
		return shape.XYWH(n.Min.X, n.Min.Y, n.W(), dockHeader)
	}
	return shape.XYWH(n.Min.X, n.Min.Y, n.W(), HeaderHeight)
}

// Orb returns the square of a Card's thumbnail.
func (n *Node) Orb() shape.Rect {
	return shape.Around(n.Min.Add(shape.Pt(HeaderHeight/2+1, HeaderHeight/2)), OrbRadius)
}

// FoldRow returns the strip that shows or hides a Card's rarer inputs.
func (n *Node) FoldRow() shape.Rect { return shape.XYWH(n.Min.X, n.Max.Y-RowHeight, n.W(), RowHeight) }

// InHeader reports whether the port is a Card's only output, which needs no row or name.
func (p *Port) InHeader() bool { return p.Output && p.Node.Form != Dock && len(p.Node.Outputs) == 1 }

// Socket returns where wires meet the port.
func (p *Port) Socket() shape.Point {
	switch n := p.Node; {
	case n.Form == Dot:
		return n.Centre()
	case p.Output:
		return shape.Pt(n.Max.X, n.Min.Y+p.Y)
	default:
		return shape.Pt(n.Min.X, n.Min.Y+p.Y)
	}
}

// Row returns the part of the node that holds the port's name and Control.
func (p *Port) Row() shape.Rect {
	const height = RowHeight - 4
	return shape.XYWH(p.Node.Min.X+RowInset, p.Node.Min.Y+p.Y-height/2, p.Node.W()-2*RowInset, height)
}

// Fields is how many parts of the Control take the pointer.
func (p *Port) Fields() int {
	switch p.Control {
	case Bare, Implied:
		return 0
	case Numbers:
		return len(p.Value.Numbers)
	}
	return 1
}

// Field returns one part of the Control.
func (p *Port) Field(i int) shape.Rect {
	row := p.Row()
	switch count := float64(p.Fields()); {
	case p.Control == Numbers && count > 1:
		const label, gap = 52, 2
		stride := (row.W() - label + gap) / count
		return shape.XYWH(row.Min.X+label+float64(i)*stride, row.Min.Y, stride-gap, row.H())
	case p.Control == Numbers, p.Control == Menu:
	case p.Control == Switch:
		row.Min.X = row.Max.X - 30
	default:
		row.Min.X += math.Round(0.48 * row.W())
	}
	return row
}

// Cable returns the path of a wire that leaves one point to the right and reaches another from the left.
func Cable(from, to shape.Point) shape.Bezier {
	d := to.Sub(from)
	turn := min(math.Abs(d.Y)/3, 50, max(0.85*d.X+8, 50-d.X)) // a steep wire bends no wider than its gap
	loop := min(max(-d.X, 0)/2.5, 130)                        // a wire that doubles back swings wide
	slack := max(d.X/2, turn+loop, 1)
	return shape.Bezier{from, from.Add(shape.Pt(slack, 0)), to.Sub(shape.Pt(slack, 0)), to}
}

// Bounds returns the smallest rectangle that holds some nodes.
func Bounds(list []*Node) shape.Rect {
	if len(list) == 0 {
		return shape.Rect{}
	}
	all := list[0].Rect
	for _, n := range list {
		all = all.Union(n.Rect)
	}
	return all
}

// Moved brings the wires and the Bounds up to date. Wires take no notice of the nodes that are lifted.
func (s *Scene) Moved(lifted func(*Node) bool) {
	s.Bounds = Bounds(s.Nodes)
	for _, f := range s.Frames {
		s.Bounds = s.Bounds.Union(f.Rect)
	}
	s.route(slices.DeleteFunc(slices.Clone(s.Nodes), func(n *Node) bool { return n.Form == Dot || lifted(n) }))
}

// Heading returns the band that holds a frame's title and note.
func (f *Frame) Heading() shape.Rect {
	return shape.XYWH(f.Min.X, f.Min.Y, f.W(), FrameTitle+float64(f.NoteLines)*NoteLine)
}

// margins returns the space between a frame's edges and its nodes: left and top, then right and bottom.
func (f *Frame) margins() (before, after shape.Point) {
	return shape.Pt(FramePadding, f.Heading().H()+FramePadding), shape.Pt(FramePadding, FramePadding+10)
}

// Hug fits the frame around some nodes. With none, it stays as it is.
func (f *Frame) Hug(list []*Node) {
	if len(list) == 0 {
		return
	}
	const letter, mostLines = 6.4, 12
	inner := Bounds(list)
	inner.Max.X = max(inner.Max.X, inner.Min.X+CardWidth)
	f.NoteLines = 0
	for line := range strings.Lines(f.Source.Note) {
		f.NoteLines = min(f.NoteLines+int(math.Ceil(letter*letters(line)/inner.W())), mostLines)
	}
	before, after := f.margins()
	f.Rect = shape.Rect{Min: inner.Min.Sub(before), Max: inner.Max.Add(after)}
}

// Settle fits the frames and docks to where the nodes are.
func (s *Scene) Settle() {
	all := s.All()
	bounds := Bounds(all)
	for _, f := range s.Frames {
		f.Hug(f.Nodes)
		bounds = bounds.Union(f.Rect)
	}
	if s.Inputs == nil {
		return
	}
	if len(all) == 0 {
		bounds.Max.X = CardWidth
	}
	s.Inputs.MoveTo(shape.Pt(bounds.Min.X-dockGap-dockWidth, bounds.Centre().Y-s.Inputs.H()/2).Round())
	y := bounds.Centre().Y - s.Outputs.H()/2
	if first := s.Outputs.Inputs[0]; first.Source() != nil && first.Source().Node.Form != Dock {
		y = first.Source().Socket().Y - first.Y
	}
	s.Outputs.MoveTo(shape.Pt(bounds.Max.X+dockGap, y).Round())
}
