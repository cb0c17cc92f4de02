package typeset

import (
	"math"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/image/font/gofont/gomono"
	"pgregory.net/rapid"
)

// advance is the width in ems of every glyph of Go Mono.
const advance = 1229.0 / 2048

func mono(t *testing.T) *Font {
	t.Helper()
	f, err := Parse(gomono.TTF)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestFit(t *testing.T) {
	f := mono(t)
	if line := f.Fit("Солнце", 10); math.Abs(line.Width-6*advance) > 0.01 || len(line.Glyphs) != 6 {
		t.Errorf("six letters are %d glyphs, %g ems wide", len(line.Glyphs), line.Width)
	}
	if got := f.Fit("temperature", 5.5*advance).Text; got != "temp…" {
		t.Errorf("cut to %q", got)
	}
}

func TestWrap(t *testing.T) {
	var got []string
	for _, line := range mono(t).Wrap("hot and cold\nabcdefghijklm then more words", 10.5*advance, 5) {
		got = append(got, line.Text)
	}
	if diff := cmp.Diff([]string{"hot and", "cold", "abcdefghi", "jklm then", "more words"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestWrapKeepsToItsLimitOnAnyText(t *testing.T) {
	f := mono(t)
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.SampledFrom([]rune("ab я\n…"))).Draw(t, "text")
		limit := rapid.IntRange(0, 6).Draw(t, "limit")
		lines := f.Wrap(text, rapid.Float64Range(-1, 6).Draw(t, "width"), limit)
		if len(lines) > limit {
			t.Fatalf("%d lines", len(lines))
		}
		for _, line := range lines {
			if strings.ContainsRune(line.Text, utf8.RuneError) {
				t.Fatalf("%q splits a letter", line.Text)
			}
		}
	})
}

func TestChineseComesFromASystemFont(t *testing.T) {
	glyphs := mono(t).Fit("a太陽", 10).Glyphs
	for _, g := range glyphs[1:] {
		if g.ID == 0 || g.Font == glyphs[0].Font {
			t.Fatal("no installed font has Chinese; install fonts-droid-fallback")
		}
		// A Han character nearly fills its em.
		if size := new(Rasterizer).Mask(g, 40, 0).Rect.Size(); min(size.X, size.Y) < 30 || max(size.X, size.Y) > 44 {
			t.Errorf("a character at 40 pixels is %v", size)
		}
	}
}
