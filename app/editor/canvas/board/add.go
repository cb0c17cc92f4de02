package board

import (
	"strings"
	"unicode"

	"orrery/app/editor/canvas/arrange"
	"orrery/app/editor/canvas/scene"
	"orrery/graph"
	"orrery/preview/draw/shape"
)

// do makes edits as one step. The model tells the user if it refuses them.
func (b *Board) do(edits ...graph.Edit) {
	if len(edits) == 0 {
		return
	}
	b.steer()
	b.built = nil // it may have been moved ahead of the document
	_ = b.model.Do(edits...)
}

// grow makes an edit that adds nodes and selects them. Then, in the same undo step, it makes the edits
// that finish returns, which can depend on the new nodes' sizes and ports.
func (b *Board) grow(first graph.Edit, finish func(added []*scene.Node) []graph.Edit) {
	const key = "add nodes"
	b.steer()
	before := len(b.Scene().Doc.Nodes)
	defer b.model.EndMerge()
	if b.model.Merge(key, first) != nil {
		return
	}
	if added := b.Scene().All()[before:]; len(added) > 0 && b.model.Merge(key, finish(added)...) == nil {
		b.selectNodes(added...)
	}
}

// Add puts a new node at a point of the viewport, or in its middle if the point is outside.
func (b *Board) Add(typeName string, at shape.Point, inputs ...graph.Entry) {
	view := b.steer()
	if !view.Viewport().Contains(at) {
		at = b.size.Mul(0.5)
	}
	b.add(typeName, view.ToCanvas(at).Sub(shape.Pt(scene.CardWidth/2, scene.HeaderHeight/2)), nil, inputs...)
}

// add puts a new node at a canvas point, and wires it to held if that is not nil.
func (b *Board) add(typeName string, at shape.Point, held *scene.Port, inputs ...graph.Entry) {
	b.grow(b.newNode(typeName), func(added []*scene.Node) []graph.Edit {
		n, corner := added[0], at
		var edits []graph.Edit
		for _, input := range inputs {
			edits = append(edits, graph.SetInput{Node: n.Name, Input: input.Key, Value: input.Value})
		}
		if held != nil {
			plug := scene.NewPlug(held)
			if port := plug.Best(n); port != nil {
				corner = at.Sub(port.Socket().Sub(n.Min))
				edits = append(edits, b.connect(plug.Wire(port)))
			}
		}
		b.Scene().MoveClear(added, arrange.Snap(corner))
		return append(edits, b.settle(n, at)...)
	})
}

func (b *Board) newNode(typeName string) graph.Edit {
	return graph.AddNode{Name: b.Scene().Doc.FreeNodeName(nodeName(typeName)), Type: typeName, At: &graph.Point{}}
}

// settle returns the edits that record a new node's place, and put it in the frame at a point.
func (b *Board) settle(n *scene.Node, at shape.Point) []graph.Edit {
	return append(b.rehome(map[*scene.Node]*scene.Frame{n: b.Scene().FrameAt(at)}), b.place([]*scene.Node{n}))
}

// nodeName lowers the first word of a type: FBM gives fbm, and UVSphere gives uvSphere.
func nodeName(typeName string) string {
	runes := []rune(typeName)
	end := 0
	for end < len(runes) && unicode.IsUpper(runes[end]) {
		end++
	}
	if end > 1 && end < len(runes) && unicode.IsLower(runes[end]) {
		end--
	}
	return strings.ToLower(string(runes[:end])) + string(runes[end:])
}

// reroute puts a dot on a wire.
func (b *Board) reroute(w *scene.Wire, at shape.Point) {
	if w.From.Type.Width() == 0 || !w.To.Wirable() {
		b.model.Notice("Only wires that carry numbers or colours can be rerouted.")
		return
	}
	b.grow(b.newNode(scene.RerouteType), func(added []*scene.Node) []graph.Edit {
		dot := added[0]
		dot.MoveTo(arrange.Snap(at.Sub(dot.Size().Mul(0.5))))
		return append(b.settle(dot, at),
			b.connect(scene.Wire{From: w.From, To: dot.Inputs[0]}),
			b.connect(scene.Wire{From: dot.Outputs[0], To: w.To}))
	})
}

// CopyText returns the selected nodes as YAML, or "" if there are none.
func (b *Board) CopyText() string {
	if len(b.selection()) == 0 {
		return ""
	}
	return string(b.model.Copy(scene.Names(b.selection())))
}

// PasteText adds the nodes in some YAML at the pointer.
func (b *Board) PasteText(yaml string) { b.paste(yaml, b.steer().ToCanvas(b.cursor())) }

// Duplicate adds copies of the selected nodes, next to them.
func (b *Board) Duplicate() {
	if text := b.CopyText(); text != "" {
		b.paste(text, scene.Bounds(b.selection()).Min)
	}
}

func (b *Board) paste(yaml string, at shape.Point) {
	b.grow(graph.Paste{YAML: []byte(yaml)}, func(added []*scene.Node) []graph.Edit {
		b.Scene().MoveClear(added, arrange.Snap(at))
		return []graph.Edit{b.place(added)}
	})
}
