package model

import (
	"slices"

	"orrery/graph"
)

// Scope is the graph on the canvas: Root, or the module that the user has entered.
func (m *Model) Scope() *graph.Document {
	if modules := m.modules(); len(modules) > 0 {
		return modules[len(modules)-1]
	}
	return m.Root()
}

// Path names the module nodes that lead from Root to the Scope.
func (m *Model) Path() []string { return m.path }

// PathTo is the Path and then a node of the Scope, as codegen names a node.
func (m *Model) PathTo(node string) []string { return append(slices.Clone(m.path), node) }

// Crumbs are the names of the modules on the Path.
func (m *Model) Crumbs() []string {
	var names []string
	for _, module := range m.modules() {
		names = append(names, module.Name)
	}
	return names
}

// modules follows the Path as far as it still leads.
func (m *Model) modules() []*graph.Document {
	var modules []*graph.Document
	for depth := range m.path {
		info := m.Report().Node(m.path[:depth+1]...)
		if info == nil || info.Module == nil {
			break
		}
		modules = append(modules, info.Module)
	}
	return modules
}

// Borrowed reports whether the Scope is a module from the library, which the first edit will copy
// into the document.
func (m *Model) Borrowed() bool { return m.Scope().Root() != m.Root() }

// Enter makes the module behind a node the Scope, and reports whether the node is a module.
func (m *Model) Enter(node string) bool {
	if info := m.Info(node); info == nil || info.Module == nil {
		return false
	}
	m.goTo(m.PathTo(node), nil)
	return true
}

// Leave goes back to the Scope at that depth, where Root is 0, and selects the node it came out of.
func (m *Model) Leave(depth int) {
	if depth >= 0 && depth < len(m.path) {
		m.Reveal(m.path[:depth+1])
	}
}

// Reveal selects the node at the end of a path, in the Scope that holds it.
func (m *Model) Reveal(path []string) {
	last := len(path) - 1
	m.goTo(path[:last], path[last:])
}

func (m *Model) goTo(path, selection []string) {
	change := Selected
	if !slices.Equal(path, m.path) {
		change |= Scoped
	}
	m.path = slices.Clone(path)
	m.path = m.path[:len(m.modules())]
	m.setSelection(selection)
	m.announce(change)
}
