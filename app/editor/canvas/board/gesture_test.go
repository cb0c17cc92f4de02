package board

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"orrery/app/editor/canvas/scene"
	"orrery/nodes"
	"orrery/preview/draw/shape"
)

func TestSelecting(t *testing.T) {
	r := newRig(t, star)
	expect := func(want ...string) {
		t.Helper()
		if got := r.m.Selection(); !slices.Equal(got, want) {
			t.Errorf("selected %v, want %v", got, want)
		}
	}
	r.dragTo(shape.Pt(-50, -50), shape.Pt(320, 20))
	expect("noise", "scaled")
	r.keys.Shift = true
	r.clickAt(r.title("noise"))
	r.dragTo(shape.Pt(250, 380), shape.Pt(320, 420))
	expect("scaled", "spare")
	r.keys.Shift = false
	r.clickAt(shape.Pt(0, 600))
	expect()
	r.expectSteps(0)
}

func TestMovingSnapsAndIsOneStep(t *testing.T) {
	r := newRig(t, star)
	r.m.Select("noise", "spare")
	r.dragTo(r.title("noise"), r.title("noise").Add(shape.Pt(-103, 48)))
	r.expectPlace("noise", -100, 50)
	r.expectPlace("spare", 200, 450)
	r.expectSteps(1)
}

func TestCancellingADragChangesNothing(t *testing.T) {
	r := newRig(t, star)
	for _, from := range []shape.Point{r.title("noise"), r.input("noise", "gain").Row().Centre(), r.input("scaled", "a").Socket()} {
		r.hold(from, shape.Pt(60, 600))
		if !r.Cancel() {
			t.Error("nothing was being dragged")
		}
		r.Release(r.at(shape.Pt(60, 600)))
	}
	if got := r.node("noise").Min; got != (shape.Point{}) {
		t.Errorf("the node is shown at %v", got)
	}
	r.expectSteps(0)
}

func TestNodesWithNoPlaceStayPut(t *testing.T) {
	unplaced, _, _ := strings.Cut(star, "layout:")
	r := newRig(t, unplaced)
	before := r.Places()
	r.dragTo(r.input("scaled", "a").Socket(), shape.Pt(0, 700))
	if !maps.Equal(r.Places(), before) || len(r.m.Root().Layout) > 0 {
		t.Error("removing a wire moved nodes or wrote a layout")
	}
	r.dragTo(r.title("spare"), shape.Pt(0, 700))
	if !maps.Equal(r.Places(), r.m.Root().Layout) {
		t.Error("the first move did not record every place")
	}
	r.expectSteps(2)
	if !maps.Equal(r.Places(), before) {
		t.Error("undo did not put the node back")
	}
}

func TestWiring(t *testing.T) {
	r := newRig(t, star)
	r.dragTo(r.output("spare"), r.input("surface", "roughness").Socket())
	r.expect("surface", "roughness", "spare")
	r.dragTo(r.input("spare", "x").Socket(), r.output("noise"))
	r.expect("spare", "x", "noise")
	r.dragTo(r.output("spare"), r.title("scaled"))
	r.expect("scaled", "b", "spare")

	r.dragTo(r.input("surface", "emission").Socket(), r.input("surface", "albedo").Row().Centre())
	r.expect("surface", "emission", "")
	r.expect("surface", "albedo", "scaled")
	r.dragTo(r.input("surface", "albedo").Socket(), shape.Pt(900, 500))
	r.expect("surface", "albedo", "")
	r.expectSteps(5)
}

func TestARefusedWireSaysWhyAndChangesNothing(t *testing.T) {
	r := newRig(t, star)
	upstream := r.input("noise", "scale")
	r.hold(r.output("scaled"), upstream.Socket())
	marks := r.State().Marks
	if marks.Fitting[upstream] || !marks.Fitting[r.input("spare", "x")] || !strings.Contains(marks.Refusal, "cycle") {
		t.Errorf("while wiring, the marks are %+v", marks)
	}
	r.Release(r.at(upstream.Socket()))
	if !strings.Contains(r.notice, "cycle") {
		t.Errorf("the notice is %q", r.notice)
	}
	r.expectSteps(0)
}

func TestADroppedWireAddsANode(t *testing.T) {
	r := newRig(t, star)
	r.dragTo(r.output("spare"), shape.Pt(700, 602))
	if !r.accepts(nodes.BuiltIn().Def("Add")) || r.accepts(nodes.BuiltIn().Def("SpotList")) {
		t.Error("the search is not filtered by the wire's type")
	}
	r.addNode("BlackbodyLUT")
	r.expect("blackbodyLUT", "temperature", "spare")
	if got := r.input("blackbodyLUT", "temperature").Socket(); got.Sub(shape.Pt(700, 602)).Len() > 8 {
		t.Errorf("the new socket is at %v", got)
	}
	r.dragTo(r.input("spare", "x").Socket(), shape.Pt(200, 600))
	r.addNode("FBM")
	r.expect("spare", "x", "fbm")
	r.expectSteps(2)
}

func TestDroppingANodeOnAWireInsertsIt(t *testing.T) {
	r := newRig(t, star)
	r.dragTo(r.title("spare"), r.onWire("scaled", "a").Add(r.title("spare").Sub(r.node("spare").Centre())))
	r.expect("spare", "x", "noise")
	r.expect("scaled", "a", "spare")
	for _, n := range r.Scene().Nodes {
		if len(r.Scene().Within(n.Rect)) > 1 {
			t.Errorf("%s is covered", n.Name)
		}
	}
	r.expectSteps(1)
}

func TestCuttingAndRerouting(t *testing.T) {
	r := newRig(t, star)
	r.doubleClickAt(r.onWire("scaled", "a"))
	r.expect("reroute", "x", "noise")
	r.expect("scaled", "a", "reroute")
	if r.node("reroute").Form != scene.Dot {
		t.Error("the reroute is not a dot")
	}
	r.keys.Control = true
	r.dragTo(shape.Pt(540, -40), shape.Pt(550, 200))
	r.expect("surface", "emission", "")
	r.expect("scaled", "a", "reroute")
	r.expectSteps(2)
}

func TestDraggingAValueIsOneStep(t *testing.T) {
	r := newRig(t, star)
	row := r.input("noise", "gain").Row()
	r.dragTo(row.Centre(), row.Centre().Add(shape.Pt(row.W()/4, 30)))
	r.expect("noise", "gain", "0.75")
	r.keys.Shift = true
	r.dragTo(row.Centre(), row.Centre().Sub(shape.Pt(row.W()/2, 0)))
	r.expect("noise", "gain", "0.7")
	r.expectSteps(2)
}

func TestGivingUpAValueThatIsBackAtItsStartKeepsTheEditBefore(t *testing.T) {
	r := newRig(t, star)
	r.dragTo(r.title("spare"), r.title("spare").Add(shape.Pt(0, 100)))
	start := r.input("noise", "gain").Row().Centre()
	r.hold(start, start.Add(shape.Pt(40, 0)))
	r.Track(r.at(start))
	r.Cancel()
	r.expectPlace("spare", 300, 500)
	r.expectSteps(1)
}

func TestClickingControls(t *testing.T) {
	r := newRig(t, "\nnodes:\n  noise: {type: FBM}\n  shell: {type: Shell}\n  remap: {type: Remap, clamp: false}\n")
	r.clickAt(r.input("noise", "gain").Field(0).Centre())
	for _, bad := range []string{"lots", ".nan", "$Missing", "[1, 2]"} {
		if r.question.Submit(bad) == nil {
			t.Errorf("%q was taken", bad)
		}
	}
	r.answer("0,25")
	r.expect("noise", "gain", "0.25")
	r.clickAt(r.input("shell", "blend").Field(0).Centre())
	r.pick(1)
	r.expect("shell", "blend", "alpha")
	r.clickAt(r.input("remap", "clamp").Field(0).Centre())
	r.expect("remap", "clamp", "true")
	r.clickAt(r.node("shell").FoldRow().Centre())
	if r.node("shell").Folded != 0 {
		t.Error("the node did not unfold")
	}
	r.expectSteps(3)
}

func TestDoubleClickingAThumbnailSolosIt(t *testing.T) {
	r := newRig(t, star)
	r.doubleClickAt(r.node("noise").Orb().Centre())
	if got := r.State().Solo; got != r.node("noise").Outputs[0] {
		t.Errorf("the solo is %+v", got)
	}
}

func TestPanningAndTheMinimap(t *testing.T) {
	r := newRig(t, star)
	r.SetViewport(shape.Pt(600, 400))
	if r.State().Minimap != nil {
		t.Error("there is a minimap although everything is in sight")
	}
	r.Reveal("noise")
	before := r.View().Centre
	r.Press(Pointer{At: shape.Pt(10, 10)}, Middle, false)
	r.Release(Pointer{At: shape.Pt(110, 40)})
	if got := before.Sub(r.View().Centre); got != shape.Pt(100, 30) {
		t.Errorf("the view moved by %v", got)
	}
	spare := r.node("spare").Rect
	click := Pointer{At: r.State().Minimap.Place(spare).Centre()}
	r.Press(click, Primary, false)
	r.Release(click)
	if got := r.View().Centre; got.Sub(spare.Centre()).Len() > 1 {
		t.Errorf("the minimap led to %v", got)
	}
}

func TestHoveringRedrawsOnlyWhenSomethingChanges(t *testing.T) {
	r := newRig(t, star)
	r.Track(r.at(shape.Pt(0, 600)))
	r.redraws = 0
	r.Track(r.at(shape.Pt(40, 640)))
	r.Track(r.at(r.title("noise")))
	r.Track(r.at(r.title("noise").Add(shape.Pt(5, 5))))
	if r.redraws != 1 || r.State().Hint == "" {
		t.Errorf("%d redraws, and the hint is %q", r.redraws, r.State().Hint)
	}
}
