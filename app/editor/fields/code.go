package fields

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"orrery/app/editor/kit"
	"orrery/app/editor/palette"
	"orrery/graph"
	"orrery/nodes"
)

const (
	typingPause = 500 * time.Millisecond
	gutterWidth = 26
)

// code edits shader source. It is applied whenever the typing pauses, and all of it is one undo step.
type code struct {
	Binding
	entry    *kit.Entry
	gutter   *kit.Sketch
	messages *kit.Label
	applied  string
	faulty   map[int]bool // by line
	pause    *time.Timer
}

func newCode(b Binding) Field {
	c := &code{Binding: b, entry: kit.NewEntry("", ""), messages: kit.NewLabel("", kit.Small.In(palette.Problem))}
	c.entry.MultiLine, c.entry.TakeTab, c.entry.TextStyle = true, true, kit.Code.Font
	c.entry.Wrapping, c.entry.Scroll = fyne.TextWrapOff, container.ScrollNone
	c.gutter = kit.NewSketch(gutterWidth, 0, c.paintGutter)
	c.pause = time.AfterFunc(typingPause, func() { fyne.Do(c.apply) })
	c.pause.Stop()
	c.entry.OnChanged = func(string) {
		c.gutter.Refresh()
		c.pause.Reset(typingPause)
	}
	c.entry.OnBlur = func() {
		c.apply()
		b.Done()
	}
	c.entry.OnKey = func(key fyne.KeyName) bool {
		if key == fyne.KeyTab {
			for range 4 {
				c.entry.TypedRune(' ')
			}
		}
		return key == fyne.KeyTab
	}
	editor := container.NewBorder(nil, nil, c.gutter, nil, container.NewHScroll(c.entry))
	return Field{Object: kit.NewColumn(editor, c.messages), Wide: true, Show: func(v nodes.Value) {
		if v.Text != c.applied {
			c.applied = v.Text
			c.entry.SetText(v.Text)
			c.check()
		}
	}}
}

func (c *code) apply() {
	if c.entry.Text != c.applied {
		c.applied = c.entry.Text
		c.check()
		c.Set(graph.TextValue(c.applied))
	}
}

func (c *code) check() {
	_, errs := nodes.Code(c.applied, c.File)
	var lines []string
	c.faulty = map[int]bool{}
	for _, err := range errs {
		c.faulty[err.Pos.Line] = true
		lines = append(lines, fmt.Sprintf("Line %d: %s", err.Pos.Line, err.Message))
	}
	c.messages.SetText(strings.Join(lines, "\n"))
	c.gutter.Refresh()
}

func (c *code) paintGutter(p *kit.Pen) {
	b := p.Box
	b.CutTop(theme.InnerPadding())
	height := kit.Code.Measure("0").Height
	for line := 1; line <= strings.Count(c.entry.Text, "\n")+1; line++ {
		row, ink := b.CutTop(height), palette.Faint
		if c.faulty[line] {
			p.Rect(row, palette.Problem, 3)
			ink = palette.Void
		}
		p.Text(row.Inset(2, 0), strconv.Itoa(line), kit.Code.In(ink).Right())
	}
}
