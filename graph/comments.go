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
	above, below []string // those below are indented under a block, as a last entry would be
	beside       string

	source      *source
	owner       commentOwner
	top, bottom int // the lines that they and their owner take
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

// read finds the comments in n, which start after the line floor. It returns the last line that is n's.
func (c commentReader) read(n *yaml.Node, floor int) int {
	for i := 0; i < len(n.Content); i++ {
		first, owner := n.Content[i], commentOwner{pos: posOf(n.Content[i])}
		if n.Kind == yaml.MappingNode {
			owner.key = first.Value
			i++
		}
		if first.Line <= floor { // comments go with what is first on a line
			if i+1 < len(n.Content) && n.Content[i+1].Line > floor {
				floor = c.number(c.end(n.Content[i]))
			}
			continue
		}
		found := &comments{source: c.source, owner: owner, top: first.Line}
		for line := first.Line - 1; line > floor; line-- {
			if text, ok := c.comment(line); ok {
				found.above, found.top = append(found.above, text), line
			}
		}
		slices.Reverse(found.above)
		c.readFrom(found, first, n.Content[i])
		if floor = found.bottom; found.above != nil || found.below != nil || found.beside != "" {
			c.found[owner] = found
		}
	}
	return floor
}

// readFrom finds the comments beside and below an entry or item, which begins with first.
func (c commentReader) readFrom(found *comments, first, value *yaml.Node) {
	after := c.end(value)
	found.bottom = max(c.read(value, first.Line), c.number(after))
	if onOwnLines(value) {
		after = c.begin(first)
	}
	if before, text, ok := strings.Cut(c.text[after:c.lineEnd(after)], " #"); ok && strings.Count(before, `"`)%2+strings.Count(before, "'")%2 == 0 {
		found.beside = "#" + text
	}
	for line := found.bottom + 1; onOwnLines(value) && !isBlockText(value); line++ {
		if text, ok := c.comment(line); ok && indentation(c.line(line)) >= first.Column {
			found.below, found.bottom = append(found.below, text), line
		} else if !c.blank(line) {
			break
		}
	}
}

func (c commentReader) comment(line int) (string, bool) {
	text := strings.TrimSpace(c.line(line))
	return text, strings.HasPrefix(text, "#")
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

// commented returns the text of an entry or item that stands at indent, with its comments.
func (m emitter) commented(text string, c *comments, indent int) string {
	if c == nil {
		return text
	}
	if c.beside != "" {
		end := strings.IndexByte(text+"\n", '\n')
		text = text[:end] + " " + c.beside + text[end:]
	}
	for _, line := range c.below {
		text += "\n" + margin(indent+m.step) + line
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

// carried returns the comments of s that want holds.
func (s *source) carried(want Value) map[commentOwner]*comments {
	held := map[commentOwner]*comments{}
	want.walk(func(v Value) {
		if c := v.comments; c != nil && c.source == s {
			held[c.owner] = c
		}
	})
	return held
}
