package graph

import (
	"fmt"
	"slices"
)

// AddNode adds a node. Without At it has no place of its own.
type AddNode struct {
	Name, Type string
	Inputs     []Entry
	At         *Point
}

func (e AddNode) apply(w *draft, d *Document) error {
	if err := checkName("node", e.Name, d.Node(e.Name) != nil); err != nil {
		return err
	}
	for _, input := range e.Inputs {
		if err := checkInputName(input.Key); err != nil {
			return err
		}
	}
	w.makeRoom(d, e.Name)
	w.set(d, MapValue(field("type", TextValue(e.Type))).extended(e.Inputs...), "nodes", e.Name)
	if e.At != nil {
		w.place(d, map[string]Point{e.Name: *e.At})
	}
	return nil
}

// RemoveNodes removes nodes, with their places and the wires from them. A frame goes with its last node.
type RemoveNodes struct{ Names []string }

func (e RemoveNodes) apply(w *draft, d *Document) error {
	if err := d.needNodes(e.Names...); err != nil {
		return err
	}
	gone := setOf(e.Names)
	w.rewire(d, func(wire Wire) bool { return gone[wire.Node] }, func(Wire) Value { return Value{} })
	w.replaceNodes(d, gone, nil)
	return nil
}

// replaceNodes drops nodes and their places. In each frame that held one, heirs take its place.
func (w *draft) replaceNodes(d *Document, gone map[string]bool, heirs []string) {
	for _, section := range []string{"nodes", "layout"} {
		w.each(d, section, func(e Entry) Value {
			if gone[e.Key] {
				return Value{}
			}
			return e.Value
		})
	}
	w.reframe(d, gone, heirs)
}

// RenameNode renames a node. Its wires, place and frames follow.
type RenameNode struct{ From, To string }

func (e RenameNode) apply(w *draft, d *Document) error {
	if err := d.checkRename("node", "nodes", e.From, e.To); err != nil || e.From == e.To {
		return err
	}
	captured := func(wire Wire) bool { return wire.Output != "" && wire.Node+"."+wire.Output == e.To }
	w.rewire(d, func(wire Wire) bool { return wire.Node == e.From || captured(wire) }, func(wire Wire) Value {
		if wire.Node != e.From {
			return wire.explicit()
		}
		return d.Spell(Wire{e.To, wire.Output})
	})
	w.rename(d, e.To, "nodes", e.From)
	w.rename(d, e.To, "layout", e.From)
	w.reframe(d, map[string]bool{e.From: true}, []string{e.To})
	return nil
}

func (w *draft) setKey(d *Document, node, key string, v Value) error {
	if err := d.needNodes(node); err != nil {
		return err
	}
	w.set(d, v, "nodes", node, key)
	return nil
}

// SetType changes a node's type and keeps its inputs.
type SetType struct{ Node, Type string }

func (e SetType) apply(w *draft, d *Document) error {
	return w.setKey(d, e.Node, "type", TextValue(e.Type))
}

// SetTitle sets or clears a node's title.
type SetTitle struct{ Node, Title string }

func (e SetTitle) apply(w *draft, d *Document) error {
	return w.setKey(d, e.Node, "title", optionalText(e.Title))
}

// SetNote sets or clears a node's note.
type SetNote struct{ Node, Note string }

func (e SetNote) apply(w *draft, d *Document) error {
	return w.setKey(d, e.Node, "note", optionalText(e.Note))
}

// SetMute mutes or unmutes a node.
type SetMute struct {
	Node string
	Mute bool
}

func (e SetMute) apply(w *draft, d *Document) error {
	return w.setKey(d, e.Node, "mute", optionalFlag(e.Mute))
}

// SetInput gives a value to an input.
type SetInput struct {
	Node, Input string
	Value       Value
}

func (e SetInput) apply(w *draft, d *Document) error {
	if err := checkInputName(e.Input); err != nil {
		return err
	}
	return w.setKey(d, e.Node, e.Input, e.Value)
}

func checkInputName(name string) error {
	if slices.Contains(reserved, name) {
		return fmt.Errorf("%q is a key of every node, so it cannot name an input; choose another", name)
	}
	return checkName("input", name, false)
}

// ClearInput returns an input to its default.
type ClearInput struct{ Node, Input string }

func (e ClearInput) apply(w *draft, d *Document) error {
	return SetInput{Node: e.Node, Input: e.Input}.apply(w, d)
}

// Connect wires an input. It refuses a wire that would close a loop.
type Connect struct {
	Node, Input string
	From        Wire
}

func (e Connect) apply(w *draft, d *Document) error {
	if err := d.needNodes(e.Node, e.From.Node); err != nil {
		return err
	}
	if w.upstream(d, []string{e.From.Node})[e.Node] {
		return fmt.Errorf("a wire from %q to %q would close a loop", e.From.Node, e.Node)
	}
	return SetInput{e.Node, e.Input, d.Spell(e.From)}.apply(w, d)
}

// upstream returns the nodes named and all that feed them.
func (w *draft) upstream(d *Document, names []string) map[string]bool {
	reached := setOf(names)
	isNew := func(wire Wire) bool { return !reached[wire.Node] && d.Node(wire.Node) != nil }
	for queue := slices.Clone(names); len(queue) > 0; queue = queue[1:] {
		node := d.Node(queue[0])
		for _, input := range node.Inputs {
			if wire, ok := w.wire(d, use{node, input}, isNew); ok {
				reached[wire.Node] = true
				queue = append(queue, wire.Node)
			}
		}
	}
	return reached
}
