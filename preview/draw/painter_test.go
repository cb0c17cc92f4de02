package draw

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"orrery/preview/draw/shape"
	"orrery/preview/draw/typeset"
)

var (
	white = color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	red   = color.NRGBA{R: 255, A: 255}
	blue  = color.NRGBA{B: 255, A: 255}
)

// easel returns a function that paints on a black square, 200 pixels a side.
func easel(t *testing.T) func(func(*shape.List)) *image.RGBA {
	t.Helper()
	painter, err := NewPainter()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(painter.Close)
	return func(fill func(*shape.List)) *image.RGBA {
		var list shape.List
		list.Reset(image.Pt(200, 200), color.NRGBA{A: 255})
		fill(&list)
		picture := &image.RGBA{}
		if err := painter.Paint(&list, picture); err != nil {
			t.Fatal(err)
		}
		return picture
	}
}

// area is how many pixels' worth of red there is.
func area(picture *image.RGBA) float64 {
	sum := 0.0
	for i := 0; i < len(picture.Pix); i += 4 {
		sum += float64(picture.Pix[i]) / 255
	}
	return sum
}

func expectPixels(t *testing.T, picture *image.RGBA, want map[image.Point]color.NRGBA) {
	t.Helper()
	for at, w := range want {
		got := picture.RGBAAt(at.X, at.Y)
		off := func(a, b uint8) bool { return math.Abs(float64(a)-float64(b)) > 3 }
		if off(got.R, w.R) || off(got.G, w.G) || off(got.B, w.B) || got.A != 255 {
			t.Errorf("pixel %v is %v, want %v", at, got, w)
		}
	}
}

func TestShapesCoverTheirTrueArea(t *testing.T) {
	paint := easel(t)
	square := shape.XYWH(50.3, 50.6, 100, 100)
	for name, c := range map[string]struct {
		box  shape.Box
		want float64
	}{
		"square":  {shape.Box{Rect: square, Fill: white}, 10000},
		"rounded": {shape.Box{Rect: square, Radius: 20, Fill: white}, 10000 - (4-math.Pi)*400},
		"circle":  {shape.Box{Rect: square, Radius: 999, Fill: white}, math.Pi * 2500},
		"ring":    {shape.Box{Rect: square, Radius: 50, Border: 10, Edge: white}, math.Pi * (2500 - 1600)},
		"shadow":  {shape.Box{Rect: square, Radius: 50, Blur: 12, Fill: white}, math.Pi * 2500},
	} {
		if got := area(paint(func(l *shape.List) { l.Box(c.box) })); math.Abs(got/c.want-1) > 0.005 {
			t.Errorf("%s covers %.0f pixels, want %.0f", name, got, c.want)
		}
	}
	arc := shape.Bezier{{X: 160, Y: 10}, {X: 160, Y: 92.84}, {X: 92.84, Y: 160}, {X: 10, Y: 160}}
	got := area(paint(func(l *shape.List) { l.Wire(shape.Wire{Curve: arc, Width: 3, From: white, To: white}) }))
	if want := 3 * 150 * math.Pi / 2; math.Abs(got/want-1) > 0.01 {
		t.Errorf("a quarter circle covers %.0f pixels, want %.0f", got, want)
	}
}

func TestLaterShapesCoverEarlierOnes(t *testing.T) {
	picture := easel(t)(func(l *shape.List) {
		l.Box(shape.Box{Rect: shape.XYWH(10, 10, 80, 40), Fill: red})
		l.Wire(shape.Wire{Curve: shape.Line(shape.Pt(0, 30), shape.Pt(200, 30)), Width: 4, From: white, To: white})
		l.Box(shape.Box{Rect: shape.XYWH(60, 20, 60, 20), Fill: color.NRGBA{B: 255, A: 128}})
	})
	expectPixels(t, picture, map[image.Point]color.NRGBA{
		{10, 10}: red, {9, 10}: {}, {89, 49}: red, {89, 50}: {}, {30, 30}: white,
		{70, 22}: {R: 127, B: 128}, {70, 30}: {R: 127, G: 127, B: 255}, {30, 170}: {},
	})
}

func TestAHollowShadowLooksTheSameUnderItsBox(t *testing.T) {
	paint := easel(t)
	card := func(hollow bool) []uint8 {
		return paint(func(l *shape.List) {
			l.Box(shape.Box{Rect: shape.XYWH(30, 34, 140, 140), Radius: 14, Blur: 16, Hollow: hollow, Fill: red})
			l.Box(shape.Box{Rect: shape.XYWH(30, 30, 140, 140), Radius: 10, Fill: blue})
		}).Pix
	}
	if !slices.EqualFunc(card(true), card(false), func(a, b uint8) bool { return max(a, b)-min(a, b) <= 1 }) {
		t.Error("the hole shows")
	}
}

func TestColoursBlendAlongRampsAndWires(t *testing.T) {
	picture := easel(t)(func(l *shape.List) {
		l.Box(shape.Box{Rect: shape.XYWH(0, 0, 200, 20), Fill: red, Ramp: shape.Ramp{Start: 50, End: 150, Color: blue}})
		l.Box(shape.Box{Rect: shape.XYWH(0, 100, 20, 100), Fill: red, Ramp: shape.Ramp{End: 50, Color: blue, Down: true}})
		l.Wire(shape.Wire{Curve: shape.Line(shape.Pt(0, 50), shape.Pt(200, 50)), Width: 4, From: red, To: blue})
	})
	half := color.NRGBA{R: 127, B: 128}
	expectPixels(t, picture, map[image.Point]color.NRGBA{
		{40, 10}: red, {100, 10}: half, {160, 10}: blue, {10, 125}: half, {10, 160}: blue,
		{0, 50}: red, {100, 50}: half, {199, 50}: blue,
	})
}

func pattern(side int, at func(x, y int) color.NRGBA) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		picture.Set(i%side, i/side, at(i%side, i/side))
	}
	return picture
}

func TestImagesAreUprightAndShrinkWithoutAliasing(t *testing.T) {
	halves := pattern(64, func(_, y int) color.NRGBA { return []color.NRGBA{red, blue}[y/32] })
	stripes := pattern(128, func(x, _ int) color.NRGBA { return []color.NRGBA{red, blue}[x%2] })
	picture := easel(t)(func(l *shape.List) {
		l.Box(shape.Box{Rect: shape.XYWH(0, 0, 100, 100), Fill: white, Image: halves})
		l.Box(shape.Box{Rect: shape.XYWH(150, 0, 15, 15), Fill: white, Image: stripes})
	})
	want := map[image.Point]color.NRGBA{{0, 0}: red, {99, 45}: red, {99, 99}: blue, {100, 99}: {}}
	for x := 152; x < 163; x++ {
		want[image.Pt(x, 7)] = color.NRGBA{R: 127, B: 127}
	}
	expectPixels(t, picture, want)
}

func TestAFullAtlasLosesNothing(t *testing.T) {
	paint := easel(t)
	// Each list needs more than the first atlas holds, and together they overflow the second.
	for round := range 4 {
		want := map[image.Point]color.NRGBA{}
		picture := paint(func(l *shape.List) {
			for i := range 40 {
				shade := color.NRGBA{R: uint8(6 * i), G: uint8(60 * round), A: 255}
				flat := pattern(200, func(int, int) color.NRGBA { return shade })
				l.Box(shape.Box{Rect: shape.XYWH(float64(5*i), 0, 200, 200), Fill: white, Image: flat})
				want[image.Pt(5*i+2, 100)] = shade
			}
		})
		expectPixels(t, picture, want)
	}
}

func TestTextIsSharpAtEverySize(t *testing.T) {
	font, err := typeset.Parse(goregular.TTF)
	if err != nil {
		t.Fatal(err)
	}
	paint := easel(t)
	letter := func(size float64, at shape.Point) *image.RGBA {
		return paint(func(l *shape.List) { l.Text(shape.Text{Line: font.Fit("H", 9), Origin: at, Size: size, Color: white}) })
	}
	origin := shape.Pt(20, 180)
	for _, size := range []float64{24, 61.5, 200} {
		// A row through both stems has four edges, and each may soften only one pixel.
		picture, soft, solid := letter(size, origin), 0, 0
		for x := range 200 {
			switch level := picture.RGBAAt(x, int(origin.Y-0.2*size)).R; {
			case level == 255:
				solid++
			case level > 0:
				soft++
			}
		}
		if soft > 4 || solid < 2 {
			t.Errorf("at size %g a row has %d soft pixels and %d solid ones", size, soft, solid)
		}
	}
	if !bytes.Equal(letter(12, origin).Pix, letter(12, origin.Add(shape.Pt(0.3, -0.3))).Pix) {
		t.Error("text shimmers as it moves by part of a pixel")
	}
}
