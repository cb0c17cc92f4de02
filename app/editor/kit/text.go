package kit

import (
	"image/color"
	"sort"
	"strings"

	"fyne.io/fyne/v2"

	"orrery/app/editor/palette"
)

// Style is how text looks.
type Style struct {
	Ink   color.NRGBA
	Size  float32
	Font  fyne.TextStyle
	Align fyne.TextAlign
}

// The styles.
var (
	Body    = Style{Ink: palette.Text, Size: TextSize}
	Quiet   = Style{Ink: palette.Muted, Size: TextSize}
	Small   = Style{Ink: palette.Muted, Size: 11}
	Caption = Style{Ink: palette.Faint, Size: 10, Font: fyne.TextStyle{Bold: true}}
	Strong  = Style{Ink: palette.Text, Size: TextSize, Font: fyne.TextStyle{Bold: true}}
	Heading = Style{Ink: palette.Text, Size: 15, Font: fyne.TextStyle{Bold: true}}
	Code    = Style{Ink: palette.Text, Size: TextSize, Font: fyne.TextStyle{Monospace: true}}
)

// In is the style in another ink.
func (s Style) In(ink color.NRGBA) Style {
	s.Ink = ink
	return s
}

// Centered is the style, centred.
func (s Style) Centered() Style {
	s.Align = fyne.TextAlignCenter
	return s
}

// Right is the style, aligned to the right.
func (s Style) Right() Style {
	s.Align = fyne.TextAlignTrailing
	return s
}

// Measure is the size of one line.
func (s Style) Measure(line string) fyne.Size { return fyne.MeasureText(line, s.Size, s.Font) }

// Width is the width of one line.
func (s Style) Width(line string) float32 { return s.Measure(line).Width }

// fitting counts the leading runes that fit in a width, with a suffix after them.
func (s Style) fitting(runes []rune, suffix string, width float32) int {
	runes = runes[:min(len(runes), max(int(width), 0))] // no rune is narrower than one unit
	return sort.Search(len(runes), func(n int) bool { return s.Width(string(runes[:n+1])+suffix) > width })
}

func (s Style) fit(line string, width float32) string {
	line, _, _ = strings.Cut(line, "\n")
	if s.Width(line) <= width+0.5 {
		return line
	}
	runes := []rune(line)
	if n := s.fitting(runes, "…", width); n > 0 {
		return string(runes[:n]) + "…"
	}
	return ""
}

// Wrap breaks text into lines of at most that width, between words where it can.
func (s Style) Wrap(text string, width float32) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		for s.Width(paragraph) > width+0.5 && paragraph != "" {
			runes := []rune(paragraph)
			line := string(runes[:max(s.fitting(runes, "", width), 1)])
			if space := strings.LastIndexByte(line, ' '); space > 0 && !strings.HasPrefix(paragraph[len(line):], " ") {
				line = line[:space]
			}
			lines = append(lines, line)
			paragraph = strings.TrimLeft(paragraph[len(line):], " ")
		}
		lines = append(lines, paragraph)
	}
	return lines
}

func (s Style) lineHeight() float32 { return round(s.Size * 1.45) }

// Paragraph wraps text into a box, and cuts it short if it does not fit.
func (p *Pen) Paragraph(b Box, text string, style Style) {
	lines := style.Wrap(strings.ReplaceAll(text, "\n", " "), b.W)
	if room := max(int(b.H/style.lineHeight()), 1); len(lines) > room {
		lines = append(lines[:room-1], lines[room-1]+" "+lines[room])
	}
	for _, line := range lines {
		p.Text(b.CutTop(style.lineHeight()), line, style)
	}
}

// Label is text that wraps.
type Label struct {
	Drawn
	text  string
	style Style
	lines []string
	width float32 // that lines were wrapped to
}

// NewLabel returns a label. One with no text takes no room.
func NewLabel(text string, style Style) *Label {
	l := &Label{text: text, style: style}
	l.Init(l)
	return l
}

// Text is what the label says.
func (l *Label) Text() string { return l.text }

// SetText changes what the label says.
func (l *Label) SetText(text string) {
	if text != l.text {
		l.text, l.lines = text, nil
		l.Refresh()
	}
}

// HeightFor implements Flowing.
func (l *Label) HeightFor(width float32) float32 {
	if l.text == "" {
		return 0
	}
	if width <= 0 {
		return l.style.lineHeight()
	}
	if l.lines == nil || width != l.width {
		l.lines, l.width = l.style.Wrap(l.text, width), width
	}
	return float32(len(l.lines)) * l.style.lineHeight()
}

// MinSize implements fyne.Widget.
func (l *Label) MinSize() fyne.Size { return fyne.NewSize(0, l.HeightFor(l.Size().Width)) }

// Paint implements Painter.
func (l *Label) Paint(p *Pen) {
	b := p.Box.Centered(p.Box.W, l.HeightFor(p.Box.W))
	for _, line := range l.lines {
		p.Text(b.CutTop(l.style.lineHeight()), line, l.style)
	}
}
