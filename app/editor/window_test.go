package editor

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"orrery/app/editor/files"
	"orrery/app/editor/kit"
	"orrery/graph"
	"orrery/library"
)

const red, green, blue = 0, 1, 2

const redBall = `orrery: 1
nodes:
  surface:
    type: Surface
    emission: [0.5, 0, 0]
`

// compass is red toward longitude 0 and green toward 90 east.
const compass = `orrery: 1
parameters:
  Gain: {default: 0.5, min: 0, max: 1}
  Ramp:
    type: gradient
    default: [{at: 0, color: "#000000"}, {at: 1, color: "#ffffff"}]
nodes:
  here: {type: Direction}
  ramp: {type: Gradient, x: $Gain, gradient: $Ramp}
  dimmed: {type: Multiply, a: here, b: ramp}
  surface: {type: Surface, emission: dimmed}
`

func TestAddWireOrbitAndSave(t *testing.T) {
	u := newUser(t, strings.Replace(redBall, "[0.5, 0, 0]", "[0, 0, 0.5]", 1))
	u.previewShows(blue)

	u.point(u.onCanvas(0.1, 0.2))
	u.keys("space")
	here := u.pick("direction", "Direction")
	u.drag(u.port(here, "", true), u.port("surface", "emission", false))
	u.previewShows(red)

	centre := u.previewCentre()
	for ask(u.viewport.Camera).Lon < 80 {
		before := ask(u.viewport.Camera)
		u.drag(centre.AddXY(25, 0), centre.SubtractXY(25, 0))
		if ask(u.viewport.Camera) == before {
			t.Fatal("a drag did not orbit")
		}
	}
	u.previewShows(green)

	if title := ask(u.window.Title); title != "material.yaml* — Orrery" {
		t.Errorf("title with unsaved work = %q", title)
	}
	u.keys("ctrl+s")
	u.until("a clean title", func() bool { return u.window.Title() == "material.yaml — Orrery" })
	saved, err := graph.Load(filepath.Join(u.dir, "material.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	if wire, _ := saved.Node("surface").Input("emission"); saved.Node(here) == nil || wire.Text != here {
		t.Errorf("the file lacks the node or its wire:\n%s", saved.Bytes())
	}
}

func TestADragIsOneStepAndNeverRecompiles(t *testing.T) {
	u := newUser(t, compass)
	u.previewShows(red)
	u.until("a settled picture", u.viewport.Settled)
	compiles := ask(u.viewport.Compiles)

	slider, ramp := u.control("Gain"), u.row("Ramp")
	u.drag(slider, slider.AddXY(60, 0))
	afterSlider := u.text()
	stop := fyne.NewPos(slider.X, ramp.Y+40)
	u.drag(stop, stop.SubtractXY(70, 0))
	u.until("a settled picture", u.viewport.Settled)

	if afterSlider == compass || strings.Count(u.text(), "at:") != 3 {
		t.Fatalf("the drags did not change the number and add a stop:\n%s", u.text())
	}
	if now := ask(u.viewport.Compiles); now != compiles {
		t.Errorf("%d shaders were compiled during the drags", now-compiles)
	}
	for _, want := range []string{afterSlider, compass} {
		if u.keys("ctrl+z"); u.text() != want {
			t.Errorf("undo gave\n%s\nwant\n%s", u.text(), want)
		}
	}
}

func TestTypedNumbers(t *testing.T) {
	u := newUser(t, compass)
	gain := func() float64 { return ask(func() float64 { return u.model.Root().Parameter("Gain").Default.Number }) }
	if u.set("Gain", "0,25"); gain() != 0.25 {
		t.Errorf("0,25 gave %v", gain())
	}
	u.set("Gain", "lots")
	if u.keys("Escape"); gain() != 0.25 {
		t.Errorf("a word changed the value to %v", gain())
	}
	if u.tool("Gain", kit.IconReset); u.text() != compass {
		t.Errorf("reset gave\n%s", u.text())
	}
}

func TestABrokenGraphKeepsTheLastPicture(t *testing.T) {
	u := newUser(t, redBall)
	u.previewShows(red)
	u.write("material.yaml", strings.Replace(redBall, "[0.5, 0, 0]", "nowhere", 1))
	u.see("1 problem")
	u.until("a settled picture", u.viewport.Settled)
	u.previewShows(red)
}

func TestAChangedShaderFileIsReloaded(t *testing.T) {
	u := newUser(t, "")
	u.write("Paint.ush", "float3 Paint() { return float3(0, 0.5, 0); }\n")
	path := u.write("painted.yaml", "orrery: 1\nnodes:\n  paint: {type: Paint}\n  surface: {type: Surface, emission: paint}\n")
	u.keys("ctrl+o")
	u.enter(path)
	u.previewShows(green)
	u.write("Paint.ush", "float3 Paint() { return float3(0.0, 0.0, 0.5); }\n")
	u.previewShows(blue)
}

func TestNoWorkIsLostUnasked(t *testing.T) {
	u := newUser(t, compass)
	u.set("Gain", "0.75")
	mine := u.text()

	u.keys("ctrl+shift+n")
	u.see("Save the changes to material.yaml?")
	u.tap("Cancel")

	u.write("material.yaml", redBall)
	u.tap("Keep Mine")
	u.keys("ctrl+s")
	u.see("Overwrite It")
	u.tap("Save As…")
	u.write("other.yaml", redBall)
	u.enter("other")
	u.see("Replace other.yaml?")
	u.tap("Cancel")
	u.keys("Escape")
	if u.text() != mine || u.read("material.yaml") != redBall || u.read("other.yaml") != redBall {
		t.Fatal("something was overwritten")
	}

	u.keys("ctrl+shift+s")
	u.enter("mine")
	if u.read("mine.yaml") != mine {
		t.Errorf("saved %q", u.read("mine.yaml"))
	}
}

func TestAFailedSaveKeepsTheDocument(t *testing.T) {
	u := newUser(t, compass)
	u.set("Gain", "0.75")
	if err := os.RemoveAll(u.dir); err != nil {
		t.Fatal(err)
	}
	u.keys("ctrl+shift+n")
	u.tap("Save")
	u.see("The material was not saved")
	if !ask(u.model.Dirty) || !strings.Contains(u.text(), "0.75") {
		t.Errorf("the document is now\n%s", u.text())
	}
}

func TestUnsavedWorkIsOfferedAfterACrash(t *testing.T) {
	u := newUser(t, compass)
	u.set("Gain", "0.75")
	mine := u.text()
	u.until("a copy of the work", func() bool { return string(u.disk.session.Unsaved) == mine })

	fyne.DoAndWait(func() {
		u.disk.session = files.NewSession() // as a new start would, leaving the old one behind
		u.model.Open(graph.New(untitled))
		u.greet(false)
	})
	u.tap("Recover")
	if u.text() != mine || !ask(u.model.Dirty) || u.read("material.yaml") != compass {
		t.Fatalf("recovered\n%s", u.text())
	}
	u.tap("Resume the preview")
	u.previewShows(red)
	if left := ask(u.disk.session.Abandoned); len(left) > 0 {
		t.Errorf("it would be offered again: %v", left[0].Path)
	}
}

func TestClickingThePreviewPlacesASpot(t *testing.T) {
	u := newUser(t, strings.Replace(redBall, "nodes:\n", "nodes:\n  spots: {type: SpotList, spots: []}\n", 1))
	u.keys("4")
	centre := u.previewCentre()
	u.click(centre)
	u.drag(centre, centre.SubtractXY(0, 50))
	spots := u.input("spots", "spots").Items
	if len(spots) != 1 {
		t.Fatalf("spots = %v", spots)
	}
	lat, _ := spots[0].Get("lat")
	lon, _ := spots[0].Get("lon")
	if lat.Number < 5 || lat.Number > 30 || lon.Number < -2 || lon.Number > 2 {
		t.Errorf("a spot dragged straight up from the centre is at %v, %v", lat.Number, lon.Number)
	}
}

func TestTheProbeReadsLinearValues(t *testing.T) {
	u := newUser(t, strings.Replace(redBall, "[0.5, 0, 0]", "[4, 2, 0.5]", 1))
	u.keys("3")
	u.point(u.previewCentre())
	u.see("R 4   G 2   B 0.5")
}

func TestBakeAndPicture(t *testing.T) {
	u := newUser(t, redBall)
	for key, name := range map[string]string{"ctrl+b": "map.png", "F12": "picture.png"} {
		u.keys(key)
		u.tap(map[string]string{"ctrl+b": "2048", "F12": "1024 × 1024"}[key])
		u.tap(map[string]string{"ctrl+b": "256", "F12": "512 × 512"}[key])
		u.click(u.see("File").Center().AddXY(200, 0))
		u.keys("ctrl+a")
		u.enter(name)
		u.until(name, func() bool { return strings.HasPrefix(u.read(name), "\x89PNG") && !u.host.Busy() })
	}
}

func TestCommandsAreUnambiguous(t *testing.T) {
	titles, keys := map[string]bool{}, map[kit.Keys]string{}
	for _, c := range shared.commands {
		if titles[c.title] || (c.run == nil) == (c.items == nil) || (c.bar == noBar) != (c.icon == "") {
			t.Errorf("%q is there twice, or lacks its action or its icon", c.title)
		}
		titles[c.title] = true
		for _, k := range c.keys {
			if keys[k] != "" {
				t.Errorf("%s is both %q and %q", k, keys[k], c.title)
			}
			keys[k] = c.title
		}
	}
}

func TestTheManualListsEveryShortcut(t *testing.T) {
	manual, err := os.ReadFile("../../docs/editor.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range shared.commands {
		if len(c.keys) > 0 && !strings.Contains(string(manual), "`"+c.shortcut()+"`") {
			t.Errorf("docs/editor.md does not mention %s (%s)", c.shortcut(), c.title)
		}
	}
}

func TestWithNoDisplayItSaysSo(t *testing.T) {
	t.Setenv("DISPLAY", "")
	if err := Run(""); !errors.Is(err, errNoDisplay) {
		t.Errorf("Run = %v", err)
	}
}

// BenchmarkOrbit reports the frames a second at which the sun turns in the window.
func BenchmarkOrbit(b *testing.B) {
	u := newUser(b, "")
	frames := make(chan int, 1)
	fyne.DoAndWait(func() { u.open(library.OpenPreset(firstPreset)) })
	u.until("a settled picture", u.viewport.Settled)
	fyne.DoAndWait(func() {
		u.viewport.OnFrame = func() {
			size := u.viewport.Picture().Rect.Size()
			frames <- min(size.X, size.Y)
		}
	})
	var side int
	for b.Loop() {
		fyne.Do(func() { u.viewport.Orbit(fyne.Position{}, fyne.NewPos(3, 0)) })
		side = <-frames
	}
	fyne.DoAndWait(func() { u.viewport.OnFrame = u.panels.status.Refresh })
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "frames/s")
	b.ReportMetric(float64(side), "pixels/side")
}
