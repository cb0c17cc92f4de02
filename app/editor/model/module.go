package model

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"orrery/codegen"
	"orrery/graph"
	"orrery/nodes"
)

// ActiveModule is the module behind the Active node, or nil.
func (m *Model) ActiveModule() *graph.Document {
	if info := m.Info(m.Active()); info != nil {
		return info.Module
	}
	return nil
}

// FreeModuleName is a name that no node type has.
func (m *Model) FreeModuleName(base string) string {
	name := base
	for n := 2; m.typeExists(name); n++ {
		name = fmt.Sprint(base, n)
	}
	return name
}

func (m *Model) typeExists(name string) bool {
	return slices.ContainsFunc(codegen.TypeNames(m.Root(), m.library), func(taken string) bool { return strings.EqualFold(taken, name) })
}

func (m *Model) checkModuleName(name string) error {
	switch {
	case name == "":
		return errors.New("a module needs a name")
	case m.typeExists(name):
		return fmt.Errorf("there is a node type called %q already; choose another name", name)
	}
	return nil
}

// RenameModule renames the Scope, and the type of every node that uses it.
func (m *Model) RenameModule(to string) {
	from := m.Scope().Name
	if to = strings.TrimSpace(to); to != from && m.Refuse(m.checkModuleName(to)) == nil {
		_ = m.Do(graph.RenameModule{From: from, To: to}) // it shows a refusal itself
	}
}

// CanRevert reports whether the Active node's module is this file's copy of one in the library.
func (m *Model) CanRevert() bool {
	module := m.ActiveModule()
	if module == nil || m.Root().Module(module.Name) != module {
		return false
	}
	original, _, _ := m.library.Find(module.Name, m.Root())
	return original != nil
}

// Revert drops the copy that CanRevert found, so that its nodes use the library's module again.
func (m *Model) Revert() {
	name := m.ActiveModule().Name
	if m.DoAtRoot(graph.RemoveModule{Name: name}) == nil {
		m.Notice(name + " is the library's again. Ctrl+Z brings your copy back.")
	}
}

// Group makes a module of the selection. Places says where the nodes are shown, so that none jumps.
func (m *Model) Group(module string, places map[string]graph.Point) error {
	module = strings.TrimSpace(module)
	if err := m.checkModuleName(module); err != nil {
		return err
	}
	initial := []rune(module)
	initial[0] = unicode.ToLower(initial[0])
	node := m.Scope().FreeNodeName(string(initial))
	err := m.Do(graph.Move{Places: places}, graph.Group{Nodes: m.selection, Module: module, Node: node, TypeOf: m.wireType})
	if err == nil {
		m.Select(node)
	}
	return err
}

func (m *Model) wireType(wire graph.Wire) string {
	if info := m.Info(wire.Node); info != nil {
		for i, port := range info.Def.Outputs {
			if port.Name == wire.Output || wire.Output == "" {
				return string(cmp.Or(info.Outputs[i], port.Type))
			}
		}
	}
	return string(nodes.Float)
}

// Ungroup replaces the Active node by the nodes of its module, and selects them.
func (m *Model) Ungroup(places map[string]graph.Point) {
	others := len(m.Scope().Nodes) - 1
	if m.Do(graph.Move{Places: places}, graph.Ungroup{Node: m.Active(), Module: m.ActiveModule()}) != nil {
		return
	}
	var names []string
	for _, node := range m.Scope().Nodes[others:] {
		names = append(names, node.Name)
	}
	m.Select(names...)
}

// SaveModule writes a module as a file of its own.
func (m *Model) SaveModule(module *graph.Document, path string) error {
	file, err := m.library.History(module).ModuleFile(module, path)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	if err := file.Save(path); err != nil {
		return err
	}
	m.LibraryChanged()
	return nil
}
