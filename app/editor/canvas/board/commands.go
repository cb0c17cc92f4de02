package board

import (
	"strings"

	"orrery/app/editor/canvas/scene"
	"orrery/graph"
	"orrery/preview/draw/shape"
)

// Delete removes the selected nodes, or the selected frame but not what is in it.
func (b *Board) Delete() {
	if f := b.selectedFrame(); f != nil {
		b.do(graph.RemoveFrame{Index: f.Index})
		return
	}
	b.DeleteNodes()
}

// DeleteNodes removes the selected nodes, or those of the selected frame.
func (b *Board) DeleteNodes() {
	if doomed := b.selection(); len(doomed) > 0 {
		b.do(graph.RemoveNodes{Names: scene.Names(doomed)})
	}
}

// Dissolve removes the selected nodes, and wires what fed them to what they fed.
func (b *Board) Dissolve() {
	doomed := map[*scene.Node]bool{}
	for _, n := range b.selection() {
		doomed[n] = true
	}
	if len(doomed) == 0 {
		return
	}
	var edits []graph.Edit
	for _, w := range b.Scene().Wires {
		if doomed[w.From.Node] && !doomed[w.To.Node] {
			if source := bypass(w.From.Node, w.To, doomed, map[*scene.Node]bool{}); source != nil {
				edits = append(edits, b.connect(scene.Wire{From: source, To: w.To}))
			}
		}
	}
	b.do(append(edits, graph.RemoveNodes{Names: scene.Names(b.selection())})...)
}

// bypass returns the first output upstream of n that will survive and that fits an input, or nil.
func bypass(n *scene.Node, to *scene.Port, doomed, tried map[*scene.Node]bool) *scene.Port {
	if tried[n] {
		return nil
	}
	tried[n] = true
	for _, input := range n.Inputs {
		source := input.Source()
		if source != nil && doomed[source.Node] {
			source = bypass(source.Node, to, doomed, tried)
		}
		if source != nil && source.Node != to.Node && (&scene.Wire{From: source, To: to}).Fits() == nil {
			return source
		}
	}
	return nil
}

// Mute mutes the selected nodes, or if all are muted already, brings them back.
func (b *Board) Mute() {
	mute := false
	for _, n := range b.selection() {
		mute = mute || !n.Muted
	}
	var edits []graph.Edit
	for _, n := range b.selection() {
		edits = append(edits, graph.SetMute{Node: n.Name, Mute: mute})
	}
	b.do(edits...)
}

// Solo shows the active node alone in the preview, or ends that.
func (b *Board) Solo() {
	if active := b.model.Active(); active != "" {
		b.model.ToggleSolo(active, "")
	} else {
		b.model.EndSolo()
	}
}

// Rename asks for a new name for the active node, or a new title for the selected frame.
func (b *Board) Rename() {
	if f := b.selectedFrame(); f != nil {
		b.askFrame(f, Question{Title: "Frame title", Text: f.Source.Title}, func(to *graph.Frame, text string) { to.Title = text })
	} else if n := b.Scene().Node(b.model.Active()); n != nil {
		b.askName(n.Min, "Node name", n.Name, func(name string) graph.Edit { return graph.RenameNode{From: n.Name, To: name} })
	}
}

// askName asks, at a canvas point, for a name to replace an old one. A node that is renamed stays selected.
func (b *Board) askName(at shape.Point, title, old string, rename func(name string) graph.Edit) {
	b.host.Ask(b.anchor(at), Question{Title: title, Text: old, Submit: func(text string) error {
		name, selected := strings.TrimSpace(text), b.model.IsSelected(old)
		if name == old {
			return nil
		}
		err := b.model.Do(b.place(nil), rename(name))
		if err == nil && selected && !b.model.IsSelected(old) {
			b.model.Select(name)
		}
		return err
	}})
}

// anchor returns the point of the viewport that is nearest to a canvas point.
func (b *Board) anchor(at shape.Point) shape.Point {
	view := b.steer()
	return view.Viewport().Clamp(view.ToViewport(at))
}
