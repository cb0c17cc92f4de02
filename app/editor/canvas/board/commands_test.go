package board

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"orrery/preview/draw/shape"
)

func TestDeleteAndDissolve(t *testing.T) {
	r := newRig(t, star)
	r.m.Select("scaled")
	r.Dissolve()
	r.expect("surface", "emission", "noise")
	r.m.Select("noise")
	r.Delete()
	r.expect("surface", "emission", "")
	r.expectSteps(2)
}

func TestPasteIntoAnotherWindowTwice(t *testing.T) {
	from, r := newRig(t, star), newRig(t, star)
	from.m.Select("noise", "scaled")
	r.Track(r.at(shape.Pt(0, 700)))
	r.PasteText(from.CopyText())
	r.expectPlace("noise2", 0, 700)
	r.expectPlace("scaled2", 300, 700)
	r.PasteText(from.CopyText())
	r.expect("scaled2", "a", "noise2")
	r.expect("scaled3", "a", "noise3")
	if r.node("noise3").Overlaps(r.node("noise2").Rect) || !slices.Equal(r.m.Selection(), []string{"noise3", "scaled3"}) {
		t.Error("the second copy should be selected, and clear of the first")
	}
	if r.PasteText("milk, eggs"); r.notice == "" {
		t.Error("text that is not nodes was refused in silence")
	}
	r.expectSteps(2)
}

func TestDuplicateMuteAndRename(t *testing.T) {
	r := newRig(t, star)
	r.m.Select("scaled")
	r.Duplicate()
	r.expect("scaled2", "a", "noise")
	if r.Mute(); !r.node("scaled2").Muted {
		t.Error("the copy is not muted")
	}
	r.doubleClickAt(r.title("noise"))
	if r.question.Submit("surface") == nil {
		t.Error("a name that is taken was accepted")
	}
	r.answer("太陽")
	r.expect("scaled2", "a", "太陽")
	if r.m.Active() != "太陽" {
		t.Error("the node is no longer selected")
	}
	r.expectSteps(3)
}

func TestAlignAndAutoLayout(t *testing.T) {
	r := newRig(t, star)
	r.m.Select("spare", "surface")
	r.Align(Right)
	r.expectPlace("spare", 600, 400)
	r.m.Select("spare", "noise")
	r.Align(Row)
	r.expectPlace("spare", 250, 0)
	r.m.Select()
	r.AutoLayout()
	if y := r.node("noise").Min.Y; r.node("surface").Min != shape.Pt(500, y) || len(r.Scene().Within(r.node("spare").Rect)) > 1 {
		t.Errorf("laid out as %v", r.Places())
	}
	r.expectSteps(3)
}

func TestFind(t *testing.T) {
	r := newRig(t, star)
	if got := r.Find("multiply"); !slices.Equal(got, []string{"scaled"}) {
		t.Errorf("found %v", got)
	}
}

func TestFrames(t *testing.T) {
	r := newRig(t, star)
	expect := func(want ...string) {
		t.Helper()
		if got := r.m.Root().Frames[0].Nodes; !slices.Equal(got, want) {
			t.Errorf("the frame holds %v, want %v", got, want)
		}
	}
	r.m.Select("noise", "scaled")
	r.AddFrame()
	r.answer("Pattern")
	r.CommentFrame()
	r.answer("Two\nlines")
	if f := r.Scene().Frames[0]; f.Source.Title != "Pattern" || f.NoteLines != 2 {
		t.Errorf("the frame is %+v", f)
	}
	heading := r.Scene().Frames[0].Heading().Centre()
	r.dragTo(heading, heading.Sub(shape.Pt(100, 0)))
	r.expectPlace("scaled", 200, 0)

	r.dragTo(r.title("spare"), shape.Pt(320, 190))
	expect("noise", "scaled", "spare")
	r.dragTo(r.title("noise"), shape.Pt(-600, 0))
	expect("scaled", "spare")
	r.clickAt(r.Scene().Frames[0].Heading().Centre())
	if r.Delete(); len(r.m.Root().Frames) != 0 || len(r.m.Root().Nodes) != 4 {
		t.Error("deleting a frame should leave its nodes")
	}
	r.expectSteps(7)
}

const speckle = `
modules:
  Speckle:
    inputs:
      Size: {type: float, default: 4}
    outputs:
      value: noise
    nodes:
      noise: {type: FBM, scale: $Size, gain: 0.3}
      bright: {type: Add, a: noise}
nodes:
  speckle: {type: Speckle}
`

func TestWiringAModulesInputsAndOutputs(t *testing.T) {
	r := newRig(t, speckle)
	r.doubleClickAt(r.title("speckle"))
	r.dragTo(r.Scene().Inputs.Outputs[0].Socket(), r.input("bright", "b").Socket())
	r.expect("bright", "b", "$Size")

	r.dragTo(r.Scene().Inputs.Outputs[1].Socket(), r.input("noise", "gain").Socket())
	r.expect("noise", "gain", "$gain")
	if got := r.m.Scope().Inputs[1].Default.Number; got != 0.3 {
		t.Errorf("the new input's default is %g", got)
	}
	r.dragTo(r.output("bright"), r.Scene().Outputs.Inputs[1].Socket())
	r.doubleClickAt(r.Scene().Outputs.Inputs[1].Row().Centre())
	r.answer("glow")

	r.m.Leave(0)
	if n := r.node("speckle"); n.Port("glow", true) == nil || n.Port("gain", false) == nil || n.Problem != "" {
		t.Errorf("the module is now\n%s", r.m.Root().Bytes())
	}
	r.expectSteps(4)
}

// TestFlailing does random things at places where something is, and undoes them all.
func TestFlailing(t *testing.T) {
	rapid.Check(t, func(draw *rapid.T) {
		r := newRig(t, strings.Replace(star, "\nnodes:\n", speckle, 1)+"frames: [{title: A, nodes: [noise, spare]}]\n")
		somewhere := func() shape.Point {
			places := []shape.Point{{X: -200, Y: 300}}
			for _, n := range r.Scene().Nodes {
				places = append(places, n.Min.Add(shape.Pt(100, 10)), n.Min.Sub(shape.Pt(0, 40)))
				for _, p := range slices.Concat(n.Inputs, n.Outputs) {
					places = append(places, p.Socket(), p.Row().Centre())
				}
			}
			for _, w := range r.Scene().Wires {
				places = append(places, w.Path[0].At(0.5))
			}
			return rapid.SampledFrom(places).Draw(draw, "place")
		}
		acts := []func(){
			func() { r.dragTo(somewhere(), somewhere()) },
			func() { r.hold(somewhere(), somewhere()) },
			func() { r.Release(r.at(somewhere())) },
			func() { r.doubleClickAt(somewhere()) },
			func() { r.keys.Control = !r.keys.Control },
			func() {
				r.Add(rapid.SampledFrom([]string{"Reroute", "Mix", "Code", "Nonsense"}).Draw(draw, "type"), r.at(somewhere()).At)
			},
			func() { r.m.Leave(0) },
			r.SelectAll, r.Delete, r.Dissolve, r.Duplicate, r.Mute, r.AddFrame, r.AutoLayout, r.Solo, r.m.Undo,
		}
		for _, act := range rapid.SliceOfN(rapid.IntRange(0, len(acts)-1), 20, 20).Draw(draw, "acts") {
			acts[act]()
			r.State()
		}
		for r.Cancel(); r.m.CanUndo(); {
			r.m.Undo()
		}
		if got := string(r.m.Root().Bytes()); got != r.opened {
			draw.Fatalf("undoing everything gave\n%s", got)
		}
	})
}
