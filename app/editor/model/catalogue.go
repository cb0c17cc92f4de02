package model

import (
	"cmp"
	"slices"

	"orrery/codegen"
	"orrery/nodes"
)

// Catalogue describes the node types that the Scope can use, by category. It leaves out the modules on
// the Path, which cannot hold themselves.
func (m *Model) Catalogue() []*nodes.Def {
	var defs []*nodes.Def
	entered := m.Crumbs()
	for _, name := range codegen.TypeNames(m.Root(), m.library) {
		if def := m.describe(name); def != nil && !slices.Contains(entered, name) {
			defs = append(defs, def)
		}
	}
	slices.SortStableFunc(defs, func(a, b *nodes.Def) int {
		return cmp.Or(cmp.Compare(a.Category, b.Category), cmp.Compare(a.Title, b.Title))
	})
	return defs
}

// describe remembers the library's types, since describing a module means expanding it.
func (m *Model) describe(name string) *nodes.Def {
	local := m.Root().Module(name) != nil
	if def, known := m.described[name]; known && !local {
		return def
	}
	def, _ := codegen.Describe(name, m.Root(), m.library) // a broken type is not offered
	if !local {
		m.described[name] = def
	}
	return def
}
