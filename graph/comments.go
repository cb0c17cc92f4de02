package graph

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// comments are those written with an entry or an item. A patch leaves comments where they stand, so only
// the values that an edit moves or copies are given theirs. They are read from the text, as the parser's
// own idea of whose they are changes with blank lines and line endings.
type comments struct {
	above  []string
	beside string

	source *source
	owner  commentOwner
	top    int // the line of the first above
}

// commentOwner is an entry, or an item if it has no key.
type commentOwner struct {
	pos Pos
	key string
}

// annotated returns a part of the source's tree with its comments.
func (s *source) annotated(v Value) Value {
	c := commentReader{splitLines(s.text), s, map[commentOwner]*comments{}}
	if c.read(s.root, s.root.Line-1); len(c.found) == 0 {
		return v
	}
	return c.attach(v)
}

type commentReader struct {
	lines
	source *source
	found  map[commentOwner]*comments
}

// read finds the comments in n, which start after the line floor.
func (c commentReader) read(n *yaml.Node, floor int) {
	if !onOwnLines(n) && !strings.Contains(c.text[c.start(n.Line):c.start(lastLine(n)+1)], "#") {
		return
	}
	for i := 0; i < len(n.Content); i++ {
		first, owner := n.Content[i], commentOwner{pos: posOf(n.Content[i])}
		if n.Kind == yaml.MappingNode {
			owner.key = first.Value
			i++
		}
		value := n.Content[i]
		if first.Line > floor {
			c.note(owner, first, value, floor)
		}
		if lastLine(value) > first.Line {
			c.read(value, first.Line)
		}
		if floor = max(floor, lastLine(value)); i+1 < len(n.Content) && n.Content[i+1].Line > floor+1 {
			floor = c.number(c.end(value)) // text may run on, and hold lines that start with #
		}
	}
}

// lastLine returns the line on which the last value in n starts.
func lastLine(n *yaml.Node) int {
	for len(n.Content) > 0 {
		n = n.Content[len(n.Content)-1]
	}
	return n.Line
}

// note keeps the comments of an entry or item that is the first on its line.
func (c commentReader) note(owner commentOwner, first, value *yaml.Node, floor int) {
	found := &comments{source: c.source, owner: owner}
	for n := first.Line - 1; n > floor && (c.blank(n) || indentation(c.line(n)) < first.Column); n-- {
		if line := strings.TrimSpace(c.line(n)); strings.HasPrefix(line, "#") {
			found.above, found.top = append(found.above, line), n
		} else if line != "" {
			break
		}
	}
	slices.Reverse(found.above)
	after := c.end(value)
	if onOwnLines(value) && first != value {
		after = c.end(first)
	}
	if _, remark, ok := strings.Cut(c.text[after:c.lineEnd(after)], "#"); ok && (!onOwnLines(value) || first != value) {
		found.beside = "#" + remark
	}
	if found.above != nil || found.beside != "" {
		c.found[owner] = found
	}
}

func (c commentReader) attach(v Value) Value {
	v.Items, v.Entries = slices.Clone(v.Items), slices.Clone(v.Entries)
	for i, item := range v.Items {
		v.Items[i] = c.attach(item)
		v.Items[i].comments = c.found[commentOwner{pos: item.Pos}]
	}
	for i, e := range v.Entries {
		v.Entries[i].Value = c.attach(e.Value)
		v.Entries[i].Value.comments = c.found[commentOwner{e.Pos, e.Key}]
	}
	return v
}

// around returns the text of an entry or item that stands at indent, with its comments.
func (c *comments) around(text string, indent int) string {
	if c == nil {
		return text
	}
	if c.beside != "" {
		end := strings.IndexByte(text+"\n", '\n')
		text = text[:end] + " " + c.beside + text[end:]
	}
	return strings.Join(append(slices.Clip(c.above), text), "\n"+margin(indent))
}

// walk visits each value inside v.
func (v Value) walk(visit func(Value)) {
	for _, item := range v.Items {
		visit(item)
		item.walk(visit)
	}
	for _, e := range v.Entries {
		visit(e.Value)
		e.Value.walk(visit)
	}
}

func (v Value) holdsComments() (found bool) {
	v.walk(func(part Value) { found = found || part.comments != nil })
	return found
}

// carried returns, for each entry of s whose comments want holds, the line at which they start.
func (s *source) carried(want Value) map[commentOwner]int {
	tops := map[commentOwner]int{}
	want.walk(func(v Value) {
		if c := v.comments; c != nil && c.source == s && c.above != nil {
			tops[c.owner] = c.top
		}
	})
	return tops
}
