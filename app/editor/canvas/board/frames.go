package board

import (
	"slices"

	"orrery/app/editor/canvas/scene"
	"orrery/graph"
)

var frameColors = []struct{ name, hex string }{
	{"Grey", ""}, {"Red", "#e0647a"}, {"Orange", "#f08c42"}, {"Yellow", "#d9b64e"}, {"Green", "#78b85f"},
	{"Teal", "#4fb89a"}, {"Blue", "#5b9be6"}, {"Violet", "#a583ea"},
}

// AddFrame draws a frame around the selected nodes, and asks for its title.
func (b *Board) AddFrame() {
	list := b.Scene().Named(b.model.Selection())
	if len(list) == 0 {
		b.model.Notice("Select the nodes to put in a frame.")
		return
	}
	homes := map[*scene.Node]*scene.Frame{}
	for _, n := range list {
		homes[n] = nil
	}
	hex := frameColors[1+len(b.Scene().Frames)*3%(len(frameColors)-1)].hex
	b.do(append(b.rehome(homes), graph.AddFrame{Frame: graph.Frame{Title: "Frame", Color: hex, Nodes: scene.Names(list)}})...)
	if f := b.Scene().Node(list[0].Name).Frame; f != nil {
		b.selectFrame(f)
		b.Rename()
	}
}

// CommentFrame asks for the note of the selected frame, or of the one that holds the active node.
func (b *Board) CommentFrame() {
	if f := b.CurrentFrame(); f != nil {
		b.askFrame(f, Question{Title: "Comment", Text: f.Source.Note, Multiline: true}, func(to *graph.Frame, text string) { to.Note = text })
	}
}

// ColorFrame offers colours for the selected frame, or for the one that holds the active node.
func (b *Board) ColorFrame() {
	f := b.CurrentFrame()
	if f == nil {
		return
	}
	var names []string
	for _, c := range frameColors {
		names = append(names, c.name)
	}
	b.host.Choose(b.anchor(f.Min), names, func(i int) {
		changed := *f.Source
		changed.Color = frameColors[i].hex
		b.do(graph.SetFrame{Index: f.Index, Frame: changed})
	})
}

// CurrentFrame is the selected frame, or the one that holds the active node, or nil.
func (b *Board) CurrentFrame() *scene.Frame {
	if n := b.Scene().Node(b.model.Active()); n != nil {
		return n.Frame
	}
	return b.selectedFrame()
}

func (b *Board) askFrame(f *scene.Frame, q Question, change func(to *graph.Frame, text string)) {
	q.Submit = func(text string) error {
		changed := *f.Source
		change(&changed, text)
		return b.model.Do(graph.SetFrame{Index: f.Index, Frame: changed})
	}
	b.host.Ask(b.anchor(f.Min), q)
}

// members returns the nodes that a frame would hold if some nodes had new homes.
func (b *Board) members(f *scene.Frame, homes map[*scene.Node]*scene.Frame) []*scene.Node {
	list := slices.DeleteFunc(slices.Clone(f.Nodes), func(n *scene.Node) bool {
		home, moved := homes[n]
		return moved && home != f && n.Frame == f
	})
	var joining []string
	for n, home := range homes {
		if home == f && n.Frame != f && !slices.Contains(list, n) {
			joining = append(joining, n.Name)
		}
	}
	slices.Sort(joining)
	return append(list, b.Scene().Named(joining)...)
}

// rehome returns the edits that move nodes into frames, or out of them where the frame is nil.
func (b *Board) rehome(homes map[*scene.Node]*scene.Frame) []graph.Edit {
	var edits []graph.Edit
	// Backwards, so that removing a frame leaves the indices of those still to do.
	for _, f := range slices.Backward(b.Scene().Frames) {
		switch list := b.members(f, homes); {
		case len(list) == 0:
			edits = append(edits, graph.RemoveFrame{Index: f.Index})
		case !slices.Equal(list, f.Nodes):
			changed := *f.Source
			changed.Nodes = scene.Names(list)
			edits = append(edits, graph.SetFrame{Index: f.Index, Frame: changed})
		}
	}
	return edits
}
