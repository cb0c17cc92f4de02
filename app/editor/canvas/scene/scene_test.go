package scene

import (
	"math"
	"strings"
	"testing"

	"orrery/codegen"
	"orrery/graph"
	"orrery/library"
	"orrery/preview/draw/shape"
)

func parse(t *testing.T, text string) *graph.Document {
	t.Helper()
	doc, err := graph.Parse("test.yaml", []byte("orrery: 1\n"+text))
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func build(doc *graph.Document) *Scene {
	return Build(Source{Doc: doc, Report: codegen.Check(doc, library.New())})
}

const sampler = `
parameters:
  Size: {default: 3}
nodes:
  noise: {type: FBM, scale: $Size, octaves: 4}
  ramp: {type: Gradient}
  limb: {type: LimbDarkening, model: linear}
  surface: {type: Surface, emission: noise, albedo: "#ff8000"}
layout: {noise: [0, 0], surface: [400, 0], ramp: [0, 400], limb: [400, 400]}
`

func TestInputsShowWhatTheyHold(t *testing.T) {
	s := build(parse(t, sampler))
	for _, c := range []struct {
		node, input string
		control     Control
		text        string
	}{
		{"noise", "scale", Chip, "Size"},
		{"noise", "octaves", Numbers, ""},
		{"noise", "position", Implied, "Direction"},
		{"ramp", "gradient", Gradient, ""},
		{"limb", "model", Menu, "linear"},
		{"surface", "emission", Bare, ""},
		{"surface", "albedo", Swatch, ""},
	} {
		if p := s.Node(c.node).Port(c.input, false); p.Control != c.control || p.Text != c.text {
			t.Errorf("%s.%s shows control %d with %q", c.node, c.input, p.Control, p.Text)
		}
	}
}

func TestAdvancedInputsFoldUnlessWritten(t *testing.T) {
	s := build(parse(t, "nodes:\n  a: {type: Surface}\n  b: {type: Surface, ambient: 1}\n"))
	if !s.Node("a").Port("ambient", false).Hidden || s.Node("b").Port("ambient", false).Hidden {
		t.Error("only the input that is left out should be hidden")
	}
	if got := s.Node("b").H() - s.Node("a").H(); got != RowHeight {
		t.Errorf("one more input adds %g to the height", got)
	}
}

func TestBrokenNodesKeepTheirWiresAndShowTheirErrors(t *testing.T) {
	s := build(parse(t, `
nodes:
  noise: {type: FBM, scael: 2}
  alien: {type: FromTheFuture, source: noise, power: 9}
  lost: {type: Add, a: nowhere, b: lost}
  surface: {type: Surface, emission: alien.glow}
`))
	alien := s.Node("alien")
	if alien.Port("source", false).Source().Node.Name != "noise" || alien.Port("glow", true).Wires[0].To.Node.Name != "surface" {
		t.Error("the unknown node lost a wire")
	}
	if got := alien.Port("power", false).Text; got != "9" {
		t.Errorf("its value shows as %q", got)
	}
	for name, want := range map[string]string{"noise": "scael", "alien": "FromTheFuture", "lost": "nowhere"} {
		if got := s.Node(name).Problem; !strings.Contains(got, want) {
			t.Errorf("the problem on %s is %q", name, got)
		}
	}
	if s.Node("surface").Problem != "" || !s.Node("noise").Port("scael", false).Faulty {
		t.Error("the blame is in the wrong place")
	}
}

func TestHit(t *testing.T) {
	s := build(parse(t, sampler+"frames: [{title: Noise, nodes: [noise]}]\n"))
	noise, wire := s.Node("noise"), s.Wires[0]
	octaves, position := noise.Port("octaves", false), noise.Port("position", false)
	for at, want := range map[shape.Point]Hit{
		{X: 120, Y: 20}:                     {Part: OnBody, Node: noise},
		{X: 30, Y: 30}:                      {Part: OnOrb, Node: noise},
		{X: 195, Y: 33}:                     {Part: OnSocket, Node: noise, Port: noise.Outputs[0]},
		{X: 100, Y: octaves.Y}:              {Part: OnField, Node: noise, Port: octaves},
		{X: 100, Y: position.Y}:             {Part: OnBody, Node: noise, Port: position},
		{X: 100, Y: noise.Max.Y - 8}:        {Part: OnFold, Node: noise},
		{X: 295, Y: (30+wire.To.Y)/2 + 3}:   {Part: OnWire, Wire: wire},
		{X: 100, Y: s.Frames[0].Min.Y + 10}: {Part: OnHeading, Frame: s.Frames[0]},
		{X: 295, Y: 200}:                    {},
	} {
		if got := s.Hit(at, 1); got != want {
			t.Errorf("at %v got %+v, want %+v", at, got, want)
		}
	}
	if got := s.Hit(shape.Pt(100, octaves.Y), 0.3); got != (Hit{Part: OnBody, Node: noise}) {
		t.Errorf("a field that is too small to draw was hit: %+v", got)
	}
}

func TestRefusalsSayWhy(t *testing.T) {
	s := build(parse(t, `
modules:
  Both:
    outputs: {steady: time, speckled: noise}
    nodes: {time: {type: Time}, noise: {type: FBM}}
nodes:
  both: {type: Both}
  uv: {type: UV}
  noise: {type: FBM}
  sum: {type: Add, a: noise}
  time: {type: Time}
  shell: {type: Shell}
`))
	for _, c := range []struct{ from, to, input, want string }{
		{"noise", "shell", "emission", ""},
		{"time", "shell", "radius", ""},
		{"both", "shell", "radius", ""},
		{"noise", "shell", "radius", "same for every pixel"},
		{"uv", "shell", "opacity", `"opacity" needs a float, not a vec2`},
		{"noise", "shell", "blend", "takes no wire"},
		{"sum", "noise", "scale", `cycle: "noise" already feeds "sum"`},
		{"sum", "sum", "b", "itself"},
	} {
		output, input := s.Node(c.from).Outputs[0], s.Node(c.to).Port(c.input, false)
		for _, err := range []error{NewPlug(output).Fits(input), NewPlug(input).Fits(output)} {
			if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
				t.Errorf("%s to %s.%s: got %v, want %q", c.from, c.to, c.input, err, c.want)
			}
		}
	}
}

func TestEveryPresetTidiesWithNothingHidden(t *testing.T) {
	for _, preset := range library.Presets() {
		doc, err := library.OpenPreset(preset.Name)
		if err == nil {
			doc, err = Tidy(doc, library.New())
		}
		if err != nil {
			t.Fatal(err)
		}
		s := build(doc)
		for _, n := range s.Nodes {
			if !s.Placed(n) || len(s.Within(n.Rect)) != 1 {
				t.Errorf("%s: %s has no place of its own", preset.Name, n.Name)
			}
		}
	}
}

func TestWiresGoRoundCards(t *testing.T) {
	s := build(parse(t, `
nodes:
  from: {type: FBM}
  first: {type: FBM}
  second: {type: Add}
  under: {type: Add}
  to: {type: Add, a: from}
layout: {from: [0, 0], first: [250, -60], second: [500, -40], under: [500, 85], to: [750, 0]}
`))
	w := s.Wires[0]
	at := w.From.Socket()
	for _, curve := range w.Path {
		if curve[0] != at {
			t.Errorf("the path breaks at %v", at)
		}
		at = curve[3]
		for step := 0.02; step < 1; step += 0.02 {
			if under := s.Within(shape.Around(curve.At(step), 0)); len(under) > 0 {
				t.Fatalf("the wire runs behind %s", under[0].Name)
			}
		}
	}
	if at != w.To.Socket() {
		t.Errorf("the wire ends at %v", at)
	}
}

func TestWiresLeaveAFramesNoteLegible(t *testing.T) {
	s := build(parse(t, `
nodes:
  from: {type: FBM}
  middle: {type: FBM}
  to: {type: Add, a: from}
frames: [{title: Noise, note: Read me., nodes: [middle]}]
layout: {from: [0, 0], middle: [300, 0], to: [600, -40]}
`))
	heading, card := s.Frames[0].Heading(), s.Node("middle")
	if s.Wires[0].Crosses(heading.Centre(), card.Centre()) {
		t.Error("the wire runs between the note and its card")
	}
}

func TestALongGraphOpensAtItsStart(t *testing.T) {
	view := View{Size: shape.Pt(800, 600)}
	view.Open(shape.XYWH(100, 0, 9000, 500), 0.2)
	if seen := view.Visible(); view.Zoom < DetailZoom || !seen.Contains(shape.Pt(100, 0)) || !seen.Contains(shape.Pt(1200, 500)) {
		t.Errorf("it shows %v", seen)
	}
}

func TestZoomKeepsThePointUnderThePointer(t *testing.T) {
	view, pointer := View{Centre: shape.Pt(70, -20), Zoom: 1, Size: shape.Pt(800, 600)}, shape.Pt(123, 456)
	want := view.ToCanvas(pointer)
	for _, factor := range []float64{2, 100, 0.3, 1e-9} {
		view.ZoomAt(pointer, factor)
		if got := view.ToCanvas(pointer); got.Sub(want).Len() > 1e-6 || math.Abs(math.Log(view.Zoom)) > 5 {
			t.Errorf("at zoom %g the pointer is over %v, want %v", view.Zoom, got, want)
		}
	}
}
