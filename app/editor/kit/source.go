package kit

import (
	"image/color"
	"regexp"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"orrery/app/editor/palette"
	"orrery/nodes"
)

// token matches a comment or directive, a keyword, a type, or a number, each as a group of its own.
var token = regexp.MustCompile(`(//.*|^\s*#.*)` +
	`|\b(if|else|for|while|do|return|break|continue|discard|struct|const|static|uniform|layout|in|out|inout|cbuffer|register|buffer)\b` +
	`|\b(void|(?:float|half|u?int|bool)(?:[1-4](?:x[1-4])?)?|[iub]?vec[2-4]|mat[2-4]|sampler2D|image2D|(?:RW)?Texture2D|SamplerState)\b` +
	`|\b(\d[\d.]*(?:e[-+]?\d+)?[uf]?|0x[[:xdigit:]]+u?)\b`)

var tokenInks = []color.NRGBA{palette.Text, palette.Faint, palette.Type(nodes.Vec4), palette.Type(nodes.Vec2), palette.Accent}

// Source shows shader code with line numbers and colours. It draws only the lines in view.
type Source struct {
	Drawn
	lines  []string
	offset fyne.Position
}

// NewSource returns an empty listing.
func NewSource() *Source {
	s := &Source{}
	s.Init(s)
	return s
}

// SetText replaces the code and keeps the scroll position.
func (s *Source) SetText(text string) {
	s.lines = strings.Split(strings.ReplaceAll(text, "\t", "    "), "\n")
	s.Refresh()
}

// Scrolled implements fyne.Scrollable.
func (s *Source) Scrolled(e *fyne.ScrollEvent) {
	s.offset = s.offset.SubtractXY(e.Scrolled.DX*3, e.Scrolled.DY*3)
	s.Refresh()
}

// Dragged implements fyne.Draggable: the listing is one long scroll bar.
func (s *Source) Dragged(e *fyne.DragEvent) {
	s.offset.Y += e.Dragged.DY * s.height() / s.Size().Height
	s.Refresh()
}

// DragEnd implements fyne.Draggable.
func (s *Source) DragEnd() {}

const sourceLine, sourceGutter = 17, 48

func (s *Source) height() float32 { return float32(len(s.lines)+1) * sourceLine }

// Paint implements Painter.
func (s *Source) Paint(p *Pen) {
	p.Rect(p.Box, palette.Canvas, 0)
	s.offset = fyne.NewPos(max(s.offset.X, 0), Clamp(s.offset.Y, 0, s.height()-p.Box.H))
	first := int(s.offset.Y / sourceLine)
	for i := first; i < min(len(s.lines), first+int(p.Box.H/sourceLine)+2); i++ {
		b := Box{-s.offset.X, float32(i)*sourceLine - s.offset.Y + Gap, p.Box.W + s.offset.X, sourceLine}
		p.Text(b.CutLeft(sourceGutter).Inset(8, 0), strconv.Itoa(i+1), Code.In(palette.Fade(palette.Faint, 0.7)).Right())
		p.Tokens(b, s.lines[i], true)
	}
	p.ScrollBar(s.offset.Y, s.height())
}

// Tokens draws a line of code once in each ink, with spaces for the rest, so that the columns stay true.
// Without plain, it draws only the coloured words, to lie over a text box's own.
func (p *Pen) Tokens(b Box, line string, plain bool) {
	inks := make([]int, len(line)) // of each byte: 0 for plain, or a group of token
	for _, match := range token.FindAllStringSubmatchIndex(line, -1) {
		for group := 1; group < len(tokenInks); group++ {
			for i := match[2*group]; i < match[2*group+1]; i++ {
				inks[i] = group
			}
		}
	}
	for group, ink := range tokenInks {
		if group == 0 && !plain {
			continue
		}
		var part []rune
		for i, r := range line {
			if inks[i] != group && r != '\t' {
				r = ' '
			}
			part = append(part, r)
		}
		p.Text(b, strings.TrimRight(string(part), " \t"), Code.In(ink))
	}
}
