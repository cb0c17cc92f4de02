package board

import (
	"testing"

	"orrery/app/editor/canvas/scene"
	"orrery/app/editor/model"
	"orrery/graph"
	"orrery/library"
	"orrery/nodes"
	"orrery/preview/draw/shape"
)

const star = `
nodes:
  noise:
    type: FBM
    gain: 0.5
  scaled:
    type: Multiply
    a: noise
    b: 2
  surface:
    type: Surface
    emission: scaled
  spare:
    type: Saturate
layout:
  noise: [0, 0]
  scaled: [300, 0]
  surface: [600, 0]
  spare: [300, 400]
`

// rig is a user at a Board, and the window around it. Its points are in canvas units.
type rig struct {
	*Board
	t      testing.TB
	m      *model.Model
	opened string
	keys   Pointer

	redraws  int
	notice   string
	accepts  func(*nodes.Def) bool
	addNode  func(string)
	question Question
	pick     func(int)
}

func newRig(t testing.TB, text string) *rig {
	t.Helper()
	r := &rig{t: t, opened: "orrery: 1" + text}
	doc, err := graph.Parse("test.yaml", []byte(r.opened))
	if err != nil {
		t.Fatal(err)
	}
	r.m = model.New(doc, library.New())
	r.m.OnNotice = func(text string, _ bool) { r.notice = text }
	r.Board = New(r.m, r)
	r.SetViewport(shape.Pt(2400, 1600))
	return r
}

func (r *rig) Redraw()                                          { r.redraws++ }
func (*rig) Menu(shape.Point)                                   {}
func (*rig) Inspect(shape.Point, string, string)                {}
func (r *rig) Ask(_ shape.Point, q Question)                    { r.question = q }
func (r *rig) Choose(_ shape.Point, _ []string, pick func(int)) { r.pick = pick }

func (r *rig) Search(_ shape.Point, accepts func(*nodes.Def) bool, add func(string)) {
	r.accepts, r.addNode = accepts, add
}

func (r *rig) at(p shape.Point) Pointer {
	return Pointer{r.View().ToViewport(p), r.keys.Shift, r.keys.Control}
}

// hold presses at one point and moves to another in small steps.
func (r *rig) hold(from, to shape.Point) {
	const steps = 20
	r.Press(r.at(from), Primary, false)
	for i := 1.0; i <= steps; i++ {
		r.Track(r.at(from.Add(to.Sub(from).Mul(i / steps))))
	}
}

func (r *rig) dragTo(from, to shape.Point) {
	r.hold(from, to)
	r.Release(r.at(to))
}

func (r *rig) clickAt(p shape.Point) { r.dragTo(p, p) }

func (r *rig) doubleClickAt(p shape.Point) {
	r.clickAt(p)
	r.Press(r.at(p), Primary, true)
	r.Release(r.at(p))
}

func (r *rig) node(name string) *scene.Node { return r.Scene().Node(name) }

func (r *rig) title(node string) shape.Point { return r.node(node).Min.Add(shape.Pt(120, 20)) }

func (r *rig) output(node string) shape.Point { return r.node(node).Outputs[0].Socket() }

func (r *rig) input(node, name string) *scene.Port { return r.node(node).Port(name, false) }

// onWire returns a point on the wire into an input.
func (r *rig) onWire(node, input string) shape.Point {
	return r.input(node, input).Wires[0].Path[0].At(0.5)
}

func (r *rig) answer(text string) {
	r.t.Helper()
	if err := r.question.Submit(text); err != nil {
		r.t.Fatal(err)
	}
}

// expect checks what is written on an input, where "" is nothing.
func (r *rig) expect(node, input, want string) {
	r.t.Helper()
	n := r.m.Scope().Node(node)
	if n == nil {
		r.t.Fatalf("there is no node %q in\n%s", node, r.m.Root().Bytes())
	}
	got := ""
	if value, ok := n.Input(input); ok {
		got = value.String()
	}
	if got != want {
		r.t.Errorf("%s.%s is %q, want %q", node, input, got, want)
	}
}

func (r *rig) expectPlace(node string, x, y float64) {
	r.t.Helper()
	if got := r.m.Scope().Layout[node]; got != (graph.Point{X: x, Y: y}) {
		r.t.Errorf("%s is at %v, want {%g %g}", node, got, x, y)
	}
}

// expectSteps checks that exactly so many undo steps lead back to the file as it was opened.
func (r *rig) expectSteps(want int) {
	r.t.Helper()
	steps := 0
	for ; r.m.CanUndo(); steps++ {
		r.m.Undo()
	}
	if got := string(r.m.Root().Bytes()); steps != want || got != r.opened {
		r.t.Errorf("%d undo steps, want %d, gave\n%s", steps, want, got)
	}
}
