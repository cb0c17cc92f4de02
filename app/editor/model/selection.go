package model

import (
	"slices"
	"strings"

	"orrery/codegen"
)

// Selection names the selected nodes of the Scope, in the order that they were selected.
func (m *Model) Selection() []string { return m.selection }

// IsSelected reports whether a node of the Scope is selected.
func (m *Model) IsSelected(node string) bool { return m.selected[node] }

// Active is the node that was selected last, which the inspector shows, or "".
func (m *Model) Active() string {
	if len(m.selection) == 0 {
		return ""
	}
	return m.selection[len(m.selection)-1]
}

// Select replaces the selection.
func (m *Model) Select(names ...string) {
	if !slices.Equal(names, m.selection) {
		m.setSelection(names)
		m.announce(Selected)
	}
}

// Toggle adds a node to the selection, or takes it out.
func (m *Model) Toggle(node string) {
	others := slices.DeleteFunc(slices.Clone(m.selection), func(name string) bool { return name == node })
	if !m.selected[node] {
		others = append(others, node)
	}
	m.Select(others...)
}

func (m *Model) setSelection(names []string) {
	scope := m.Scope()
	m.selection, m.selected = nil, make(map[string]bool, len(names))
	for _, name := range names {
		if !m.selected[name] && scope.Node(name) != nil {
			m.selected[name] = true
			m.selection = append(m.selection, name)
		}
	}
}

// Solo is the output that the preview shows alone, or nil.
func (m *Model) Solo() *codegen.Output { return m.solo }

// ToggleSolo shows an output of a node of the Scope alone, or ends that if it is shown already.
// An empty output is the node's first.
func (m *Model) ToggleSolo(node, output string) {
	wanted := &codegen.Output{Node: m.PathTo(node), Name: output}
	if m.solo != nil && m.solo.Name == output && slices.Equal(m.solo.Node, wanted.Node) {
		wanted = nil
	}
	m.solo = wanted
	m.announce(Soloed)
}

// EndSolo shows the whole material again.
func (m *Model) EndSolo() {
	m.solo = nil
	m.announce(Soloed)
}

// Outputs lists what can be baked, the likeliest first: the Solo, the inputs given to each layer, and
// then every number or colour that a node of Root makes.
func (m *Model) Outputs() []codegen.Output {
	var first, rest []codegen.Output
	if m.solo != nil {
		first = append(first, *m.solo)
	}
	for _, node := range m.Root().Nodes {
		info := m.Report().Node(node.Name)
		if info == nil {
			continue
		}
		for i, port := range info.Def.Outputs {
			if info.Def.Layer == nil && info.Outputs[i].Width() > 0 {
				rest = append(rest, codegen.Output{Node: []string{node.Name}, Name: port.Name})
			}
		}
		for _, channel := range []string{"albedo", "emission", "normal", "roughness", "opacity", "offset"} {
			if _, given := node.Input(channel); given && info.Def.Layer != nil {
				first = append(first, codegen.Output{Node: []string{node.Name}, Name: channel})
			}
		}
	}
	return append(first, rest...)
}

// OutputName spells an output as the command line does.
func OutputName(output codegen.Output) string {
	return strings.TrimSuffix(strings.Join(output.Node, "/")+"."+output.Name, ".")
}
