package graph

import (
	"slices"
	"strings"
)

// use is a value that a node's input or a module's output holds.
type use struct {
	node *Node // nil for an output
	Entry
}

func (w *draft) role(d *Document, u use) Role {
	if u.node == nil {
		return Wirable
	}
	return w.roles(d, u.node, u.Key)
}

// wire returns the wire of a use, if it has one that matters. Asking for a role may read the disk, so that comes last.
func (w *draft) wire(d *Document, u use, matters func(Wire) bool) (Wire, bool) {
	wire, ok := d.Wire(u.Value)
	return wire, ok && matters(wire) && w.role(d, u) == Wirable
}

func anyWire(Wire) bool { return true }

// inlined returns what a use of the parameter p holds once v is written in its place. An input that
// takes a number sees an option as its index.
func (w *draft) inlined(d *Document, u use, p *Parameter, v Value) Value {
	chosen := slices.IndexFunc(p.Options, func(option string) bool { return strings.EqualFold(option, v.Text) })
	if chosen >= 0 && w.role(d, u) == Wirable {
		return NumberValue(float64(chosen))
	}
	return v
}

// withInputs returns a node's mapping with each input replaced by what change returns.
func withInputs(body Value, node *Node, change func(use) Value) Value {
	return body.mapped(func(e Entry) Value {
		if slices.Contains(reserved, e.Key) {
			return e.Value
		}
		return change(use{node, e})
	})
}

// eachUse replaces every use in d by what change returns. Kind None clears an input, and zeroes an output.
func (w *draft) eachUse(d *Document, change func(use) Value) {
	w.each(d, "nodes", func(e Entry) Value { return withInputs(e.Value, d.Node(e.Key), change) })
	for _, output := range d.Outputs {
		v := change(use{Entry: field(output.Name, output.Value)})
		if v.Kind == None {
			v = NumberValue(0)
		}
		if !v.Equal(output.Value) {
			w.setOutput(d, output.Name, v, output.Help)
		}
	}
}

// rewire replaces each wire in d that matters by what change returns.
func (w *draft) rewire(d *Document, matters func(Wire) bool, change func(Wire) Value) {
	w.eachUse(d, func(u use) Value {
		if wire, ok := w.wire(d, u, matters); ok {
			return change(wire)
		}
		return u.Value
	})
}

// makeRoom spells out the wires "a.b" that a new node of that very name would capture.
func (w *draft) makeRoom(d *Document, names ...string) {
	dotted := setOf(slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !strings.Contains(name, ".") }))
	if len(dotted) > 0 {
		w.rewire(d, func(wire Wire) bool { return wire.Output != "" && dotted[wire.Node+"."+wire.Output] }, Wire.explicit)
	}
}

// users calls visit with each document of the file that has nodes whose type is the local module.
func (w *draft) users(module *Document, visit func(owner *Document, nodes map[string]bool)) {
	for _, owner := range w.root.All() {
		nodes := map[string]bool{}
		for _, node := range owner.Nodes {
			if node.Type == module.Name && owner.Module(node.Type) == module {
				nodes[node.Name] = true
			}
		}
		if len(nodes) > 0 {
			visit(owner, nodes)
		}
	}
}

// eachUser replaces the mapping of each node whose type is the local module.
func (w *draft) eachUser(module *Document, change func(Value) Value) {
	w.users(module, func(owner *Document, nodes map[string]bool) {
		w.each(owner, "nodes", func(e Entry) Value {
			if nodes[e.Key] {
				return change(e.Value)
			}
			return e.Value
		})
	})
}
