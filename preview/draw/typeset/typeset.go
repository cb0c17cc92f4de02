// Package typeset turns strings into placed glyphs, at no particular size, and glyphs into pixels.
package typeset

import (
	"bytes"
	"fmt"
	"io"
	"log"
	"sort"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// Line is shaped text, measured in ems. It is never changed, so any goroutine may read it.
type Line struct {
	Text   string
	Glyphs []Glyph
	Width  float64
}

// Glyph is one outline of a font, placed from the start of the baseline with y down.
type Glyph struct {
	Font *font.Font
	ID   font.GID
	X, Y float64
}

const (
	shapingSize = 1024    // pixels to the em: so large that the shaper's rounding does not show
	longestLine = 400     // runes; no more than this is shaped
	mostLines   = 1 << 14 // kept in the cache
)

// Font shapes text in one typeface, and takes what that lacks from the system's fonts.
// It is not safe for concurrent use.
type Font struct {
	faces     faces
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
	lines     map[request]*Line
}

type request struct {
	text  string
	width float64
}

// Parse reads a TrueType or OpenType file.
func Parse(file []byte) (*Font, error) {
	face, err := font.ParseTTF(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("reading a font: %w", err)
	}
	return &Font{faces: faces{face, sync.OnceValue(systemFonts)}, lines: map[request]*Line{}}, nil
}

// Fit shapes text as one line. If that is wider than width ems, it ends early with an ellipsis.
func (f *Font) Fit(text string, width float64) *Line {
	key := request{text, width}
	if line, ok := f.lines[key]; ok {
		return line
	}
	runes := []rune(strings.ReplaceAll(text, "\n", " "))
	runes = runes[:min(len(runes), longestLine)]
	line := f.shape(runes)
	if line.Width > width {
		cut := func(n int) *Line { return f.shape(append(runes[:n:n], '…')) }
		line = cut(sort.Search(len(runes)-1, func(n int) bool { return cut(n+1).Width > width }))
	}
	if len(f.lines) >= mostLines {
		clear(f.lines)
	}
	f.lines[key] = line
	return line
}

// Wrap breaks text into at most limit lines of width ems, at spaces where it can.
func (f *Font) Wrap(text string, width float64, limit int) []*Line {
	var lines []*Line
	for rest := strings.TrimSpace(text); rest != "" && len(lines) < limit; {
		paragraph, _, _ := strings.Cut(rest, "\n")
		line := f.Fit(paragraph, width)
		switch {
		case len(lines) == limit-1:
			return append(lines, f.Fit(rest, width))
		case line.Text != paragraph:
			paragraph = paragraph[:breakPoint(strings.TrimSuffix(line.Text, "…"), paragraph)]
			line = f.Fit(paragraph, width)
		}
		lines = append(lines, line)
		rest = strings.TrimLeft(strings.TrimPrefix(rest[len(paragraph):], "\n"), " ")
	}
	return lines
}

// breakPoint returns where to end the first line of a paragraph, given the part of it that fits.
func breakPoint(fits, paragraph string) int {
	if space := strings.LastIndexByte(paragraph[:min(len(fits)+1, len(paragraph))], ' '); space > 0 {
		return space
	}
	_, first := utf8.DecodeRuneInString(paragraph)
	return min(max(len(fits), first), len(paragraph))
}

func (f *Font) shape(runes []rune) *Line {
	line := &Line{Text: string(runes)}
	if len(runes) == 0 {
		return line
	}
	ems := func(v fixed.Int26_6) float64 { return float64(v) / (64 * shapingSize) }
	input := shaping.Input{Text: runes, RunEnd: len(runes), Size: fixed.I(shapingSize)}
	for _, run := range f.segmenter.Split(input, f.faces) {
		for _, g := range f.shaper.Shape(run).Glyphs {
			line.Glyphs = append(line.Glyphs, Glyph{run.Face.Font, g.GlyphID, line.Width + ems(g.XOffset), -ems(g.YOffset)})
			line.Width += ems(g.XAdvance)
		}
	}
	return line
}

// faces picks a face for each rune. The system's fonts are listed only once one is needed.
type faces struct {
	own    *font.Face
	system func() *fontscan.FontMap
}

func (f faces) ResolveFace(r rune) *font.Face {
	if _, ok := f.own.NominalGlyph(r); !ok {
		if face := f.system().ResolveFace(r); face != nil {
			return face
		}
	}
	return f.own
}

func systemFonts() *fontscan.FontMap {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	_ = fonts.UseSystemFonts("") // A system with no fonts leaves the map empty, and missing runes show as boxes.
	fonts.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}})
	return fonts
}
