package graph

import "strings"

// Wire names the output that feeds an input. An empty Output is the node's first.
type Wire struct {
	Node, Output string
}

// Wire reads the value of an input that can be wired. It is a wire even if no such node exists.
func (d *Document) Wire(v Value) (Wire, bool) {
	if v.Kind == Map {
		from, ok := v.Get("from")
		output, named := v.Get("output")
		if !ok || !from.scalar() || named && !output.scalar() || len(v.Entries) > 2 || len(v.Entries) == 2 && !named {
			return Wire{}, false
		}
		return Wire{from.Text, output.Text}, true
	}
	if v.Kind != Text || looksLikeValue(v.Text) {
		return Wire{}, false
	}
	if d.Node(v.Text) != nil {
		return Wire{Node: v.Text}, true
	}
	if _, ok := switches[strings.ToLower(v.Text)]; ok || misspeltNumbers(v.Text) {
		return Wire{}, false
	}
	if dot := strings.LastIndexByte(v.Text, '.'); dot > 0 && dot < len(v.Text)-1 {
		return Wire{v.Text[:dot], v.Text[dot+1:]}, true
	}
	return Wire{Node: v.Text}, true
}

func looksLikeValue(text string) bool {
	return text == "" || text[0] == '$' || text[0] == '#' || isDecimal(strings.TrimSpace(text))
}

// misspeltNumbers reports whether text was meant as numbers, so that its error says how to write them.
func misspeltNumbers(text string) bool {
	return commaNumbers.MatchString(text) || suffixed.MatchString(text)
}

// Spell returns the plainest value that d reads as w.
func (d *Document) Spell(w Wire) Value {
	short := w.Node
	if w.Output != "" {
		short += "." + w.Output
	}
	// With a dot in a name, the short form would change its meaning as other nodes come and go.
	dotted := strings.Contains(w.Node, ".") || strings.Contains(w.Output, ".")
	_, word := switches[strings.ToLower(short)]
	shadowed := w.Output != "" && d.Node(short) != nil
	if dotted || word || shadowed || looksLikeValue(short) || misspeltNumbers(short) {
		return w.explicit()
	}
	return TextValue(short)
}

func (w Wire) explicit() Value {
	v := MapValue(Entry{Key: "from", Value: TextValue(w.Node)})
	if w.Output != "" {
		v.Entries = append(v.Entries, Entry{Key: "output", Value: TextValue(w.Output)})
	}
	return v
}
