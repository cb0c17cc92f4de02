package fields

import (
	"image/color"
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"

	"orrery/app/editor/dial"
	"orrery/app/editor/kit"
	"orrery/app/editor/model"
	"orrery/app/editor/palette"
	"orrery/graph"
	"orrery/nodes"
)

func newColor(b Binding) Field {
	s := newSwatch(func(c [3]float64) { b.Set(model.ColorLiteral(c)) }, b.Done)
	return Field{Object: s, Show: func(v nodes.Value) { s.show([3]float64(spread(v, 3))) }, Unfolded: func() fyne.CanvasObject { return newPicker(s) }}
}

// swatch shows a linear colour, and opens a picker.
type swatch struct {
	kit.Hot
	color [3]float64
	set   func([3]float64)
	done  func()
}

func newSwatch(set func([3]float64), done func()) *swatch {
	s := &swatch{set: set, done: done}
	s.Least.Height = kit.RowHeight
	s.Init(s)
	return s
}

func (s *swatch) show(c [3]float64) {
	if c != s.color {
		s.color = c
		s.Refresh()
	}
}

func intensity(c [3]float64) float64 { return max(c[0], c[1], c[2], 1) }

func (s *swatch) Paint(p *kit.Pen) {
	shown, ink, edge := palette.Display(s.color), palette.Text, palette.Outline
	if color.GrayModel.Convert(shown).(color.Gray).Y > 128 {
		ink = palette.Void
	}
	if s.Hovered {
		edge = palette.Text
	}
	text := palette.Hex(shown)
	if gain := intensity(s.color); gain > 1 {
		text += " × " + dial.Format(gain, 3)
	}
	p.Shape(p.Box, shown, edge, 1, kit.Radius)
	p.Text(p.Box.Inset(8, 0), text, kit.Small.In(ink).Right())
}

func (s *swatch) Tapped(*fyne.PointEvent) {
	kit.CurrentHost().Popover(kit.Bounds(s).Below(), 250, kit.NewColumn(newPicker(s)).Spaced(0, 10))
}

// picker edits a colour as the screen shows it, times an intensity for what is brighter than white.
type picker struct {
	swatch                 *swatch
	hue, saturation, value float64 // 0 to 1
	gain                   float64
	square, strip          *pad
	hex                    *kit.Entry
}

func newPicker(s *swatch) fyne.CanvasObject {
	p := &picker{swatch: s, gain: intensity(s.color)}
	p.square = newPad(150, s.done, func(x, y float64) {
		p.saturation, p.value = x, 1-y
		p.changed()
	})
	p.strip = newPad(14, s.done, func(x, _ float64) {
		p.hue = x
		p.changed()
	})
	kit.Shade(p.strip.picture, 97, 1, func(x, _ float64) color.NRGBA { return fromHSV(x, 1, 1) })
	p.hex = kit.NewCommitEntry("", "#rrggbb", func(text string) {
		if c, ok := linear("#" + strings.TrimPrefix(strings.TrimSpace(text), "#")); ok && text != palette.Hex(p.shown()) {
			p.take(c)
			p.changed()
			s.done()
		}
	})
	gain := kit.NewSlider(nodes.Port{Min: 1, Max: 100, Log: true}, func(x float64) {
		p.gain = x
		p.changed()
	}, s.done)
	kelvin := kit.NewSlider(nodes.Port{Min: 1000, Max: 20000, Log: true, Unit: "K"}, func(x float64) {
		p.take(nodes.Blackbody(x))
		p.changed()
	}, s.done)
	gain.Name, kelvin.Name = "Intensity", "From a temperature"
	gain.SetValue(p.gain)
	kelvin.SetValue(6500)
	p.take(s.color)
	p.refresh()
	return kit.NewColumn(p.square, p.strip, p.hex, gain, kelvin).Spaced(8, 0)
}

func linear(hex string) (c [3]float64, ok bool) {
	numbers, err := graph.TextValue(hex).Numbers()
	copy(c[:], numbers)
	return c, err == nil
}

func (p *picker) shown() color.NRGBA { return fromHSV(p.hue, p.saturation, p.value) }

func (p *picker) take(c [3]float64) { p.hue, p.saturation, p.value = toHSV(palette.Display(c)) }

func (p *picker) changed() {
	c, _ := linear(palette.Hex(p.shown()))
	p.refresh()
	p.swatch.set([3]float64{c[0] * p.gain, c[1] * p.gain, c[2] * p.gain})
}

func (p *picker) refresh() {
	kit.Shade(p.square.picture, 48, 48, func(x, y float64) color.NRGBA { return fromHSV(p.hue, x, 1-y) })
	p.square.mark(p.saturation, 1-p.value, p.shown())
	p.strip.mark(p.hue, 0.5, fromHSV(p.hue, 1, 1))
	p.hex.SetText(palette.Hex(p.shown()))
}

func fromHSV(hue, saturation, value float64) color.NRGBA {
	channel := func(n float64) uint8 {
		k := math.Mod(n+hue*6, 6)
		return uint8(255*value*(1-saturation*kit.Clamp(min(k, 4-k), 0, 1)) + 0.5)
	}
	return color.NRGBA{R: channel(5), G: channel(3), B: channel(1), A: 0xff}
}

func toHSV(c color.NRGBA) (hue, saturation, value float64) {
	r, g, b := float64(c.R), float64(c.G), float64(c.B)
	high := max(r, g, b)
	chroma := high - min(r, g, b)
	switch {
	case chroma == 0:
		return 0, 0, high / 255
	case high == r:
		hue = (g-b)/chroma + 6
	case high == g:
		hue = (b-r)/chroma + 2
	default:
		hue = (r-g)/chroma + 4
	}
	return math.Mod(hue, 6) / 6, chroma / high, high / 255
}

// pad is a picture with one marker to drag about.
type pad struct {
	kit.Drawn
	picture *canvas.Image
	x, y    float64
	fill    color.NRGBA
	moves   kit.Latest
	set     func(x, y float64)
	done    func()
}

func newPad(height float32, done func(), set func(x, y float64)) *pad {
	p := &pad{picture: kit.NewPicture(), set: set, done: done}
	p.picture.CornerRadius = kit.Radius
	p.Least.Height = height
	p.Init(p)
	return p
}

func (p *pad) mark(x, y float64, fill color.NRGBA) {
	p.x, p.y, p.fill = x, y, fill
	p.Refresh()
}

func (p *pad) Paint(pen *kit.Pen) {
	pen.Object(pen.Box, p.picture)
	pen.Dot(fyne.NewPos(float32(p.x)*pen.Box.W, float32(p.y)*pen.Box.H), 15, p.fill, color.White)
}

func (p *pad) point(at fyne.Position) {
	p.set(float64(kit.Clamp(at.X/p.Size().Width, 0, 1)), float64(kit.Clamp(at.Y/p.Size().Height, 0, 1)))
}

func (p *pad) MouseDown(e *desktop.MouseEvent) { p.point(e.Position) }
func (p *pad) MouseUp(*desktop.MouseEvent)     { p.DragEnd() }
func (p *pad) Dragged(e *fyne.DragEvent)       { p.moves.Soon(func() { p.point(e.Position) }) }

func (p *pad) DragEnd() {
	p.moves.Flush()
	p.done()
}
