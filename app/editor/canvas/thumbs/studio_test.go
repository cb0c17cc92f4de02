package thumbs

import (
	"testing"
	"time"

	"orrery/app/editor/canvas/scene"
	"orrery/codegen"
	"orrery/graph"
	"orrery/library"
)

func TestThumbnailsFollowTheNodesInSight(t *testing.T) {
	doc, err := graph.Parse("test.yaml", []byte(`orrery: 1
parameters:
  Base: {default: 2}
nodes:
  sum: {type: Add, a: $Base, b: 3}
  unseen: {type: FBM}
  mu: {type: Mu}
  kelvin: {type: MultiplyAdd, a: mu, b: 1000, c: 5000}
  surface: {type: Surface, emission: [0, 0, 0.5]}
  broken: {type: Nonsense}
`))
	if err != nil {
		t.Fatal(err)
	}
	lib, ready := library.New(), make(chan struct{}, 16)
	studio := Start(lib, func() { ready <- struct{}{} })
	defer studio.Close()
	await := func(count int) {
		t.Helper()
		for range count {
			select {
			case <-ready:
			case <-time.After(time.Minute):
				t.Fatal("no thumbnail came")
			}
		}
	}
	s := scene.Build(scene.Source{Doc: doc, Report: codegen.Check(doc, lib)})
	studio.Update(doc, nil)
	studio.Want(s.Named([]string{"sum", "kelvin", "surface", "broken"}))
	await(3)

	if got := studio.Thumbnail("sum"); got.Image != nil || got.Caption != "5" {
		t.Errorf("a constant shows as %+v", got)
	}
	middle := square.Dx() / 2
	kelvin := studio.Thumbnail("kelvin")
	if centre, limb := kelvin.Image.RGBAAt(middle, middle).R, kelvin.Image.RGBAAt(1, middle).R; centre < 250 || limb > 100 {
		t.Errorf("%s kelvin runs from %d at the limb to %d at the centre", kelvin.Caption, limb, centre)
	}
	if got := studio.Thumbnail("surface").Image.RGBAAt(middle, middle); got.B < 150 || got.R > 30 {
		t.Errorf("a blue surface is %v", got)
	}

	history := graph.NewHistory(doc)
	if err := history.Do(graph.SetInput{Node: "sum", Input: "b", Value: graph.NumberValue(-9)}); err != nil {
		t.Fatal(err)
	}
	studio.Update(history.Document(), nil)
	await(3)
	if got := studio.Thumbnail("sum").Caption; got != "-7" {
		t.Errorf("after an edit the constant shows as %q", got)
	}
	if _, pending, _ := studio.next(); pending != nil || studio.Thumbnail("unseen").Image != nil {
		t.Error("the studio does more than was asked")
	}
}
