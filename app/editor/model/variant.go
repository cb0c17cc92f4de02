package model

import (
	"errors"
	"slices"
	"strings"

	"orrery/graph"
)

// AsOpened stands among the variants for the values that the parameters had when the file was opened.
const AsOpened = "As opened"

// variantValue is what a variant gives a parameter. One that it leaves out is as it was when opened, so
// that going from variant to variant leaves nothing of the last behind.
func (m *Model) variantValue(name string, p *graph.Parameter) graph.Value {
	if variant := m.Root().Variant(name); variant != nil {
		if value, ok := graph.MapValue(variant.Values...).Get(p.Name); ok {
			return value
		}
	}
	if opened := m.opened.Parameter(p.Name); opened != nil {
		return opened.Default
	}
	return p.Default
}

func (m *Model) shows(name string) bool {
	return !slices.ContainsFunc(m.Root().Parameters, func(p *graph.Parameter) bool { return !p.Default.Equal(m.variantValue(name, p)) })
}

// Variant names the variant whose values the parameters have, or is "".
func (m *Model) Variant() string {
	for _, variant := range slices.Backward(m.Root().Variants) {
		if m.shows(variant.Name) {
			return variant.Name
		}
	}
	if m.shows(AsOpened) {
		return AsOpened
	}
	return ""
}

// ApplyVariant gives the parameters the values of a variant.
func (m *Model) ApplyVariant(name string) {
	var edits []graph.Edit
	for _, p := range m.Root().Parameters {
		if value := m.variantValue(name, p); !value.Equal(p.Default) {
			edits = append(edits, graph.SetDefault{Name: p.Name, Value: value})
		}
	}
	_ = m.DoAtRoot(edits...) // it has shown a refusal
}

// KeepVariant stores the value of every parameter under a name.
func (m *Model) KeepVariant(name string) error {
	if name = strings.TrimSpace(name); name == "" {
		return errors.New("a variant needs a name")
	}
	var values []graph.Entry
	for _, p := range m.Root().Parameters {
		if p.Default.Kind != graph.None {
			values = append(values, graph.Entry{Key: p.Name, Value: p.Default})
		}
	}
	return m.DoAtRoot(graph.SetVariant{Name: name, Values: values})
}

// ChangeScene edits the scene. Calls up to EndMerge are one undo step.
func (m *Model) ChangeScene(change func(*graph.Scene)) {
	scene := m.Root().Scene
	change(&scene)
	_ = m.MergeAtRoot("scene", graph.SetScene{Scene: scene}) // it has shown a refusal
}
