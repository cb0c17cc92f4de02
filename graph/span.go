package graph

import (
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// The parser says only where each value starts. These methods find the rest of its extent.

func isFlow(n *yaml.Node) bool { return n.Style&yaml.FlowStyle != 0 }

func isBlockText(n *yaml.Node) bool { return n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 }

// onOwnLines reports whether n is written in block style.
func onOwnLines(n *yaml.Node) bool { return isBlockText(n) || len(n.Content) > 0 && !isFlow(n) }

// begin returns the offset of n, or of its anchor or tag.
func (l lines) begin(n *yaml.Node) int {
	offset := l.start(n.Line)
	for range n.Column - 1 {
		_, width := utf8.DecodeRuneInString(l.text[offset:])
		offset += width
	}
	return offset
}

// content returns the offset of n past its anchor and tag.
func (l lines) content(n *yaml.Node) int {
	offset := l.begin(n)
	for l.at(offset) == '&' || l.at(offset) == '!' {
		for l.at(offset) > ' ' && !strings.ContainsRune(",[]{}", rune(l.at(offset))) {
			offset++
		}
		if n.Kind == yaml.ScalarNode && n.Value == "" && n.Style&^yaml.TaggedStyle == 0 {
			break
		}
		offset = l.skip(offset, "")
	}
	return offset
}

// at returns the byte at an offset, or 0 past the end.
func (l lines) at(offset int) byte {
	if offset >= len(l.text) {
		return 0
	}
	return l.text[offset]
}

// skip passes white space, comments and the characters in also.
func (l lines) skip(offset int, also string) int {
	for {
		offset = len(l.text) - len(strings.TrimLeft(l.text[offset:], " \t"+lineBreaks+also))
		if l.at(offset) != '#' {
			return offset
		}
		offset = l.lineEnd(offset)
	}
}

func (l lines) lineStart(offset int) int { return l.start(l.number(offset)) }

// lineEnd returns the offset of the line break after an offset.
func (l lines) lineEnd(offset int) int {
	n := l.number(offset)
	return max(offset, l.start(n)+len(l.line(n)))
}

// lead returns the text between an offset and the start of its line.
func (l lines) lead(offset int) string { return l.text[l.lineStart(offset):offset] }

// end returns the offset just past n.
func (l lines) end(n *yaml.Node) int {
	if n.Kind == yaml.AliasNode {
		return l.begin(n) + len("*") + len(n.Value)
	}
	offset := l.content(n)
	if n.Kind == yaml.ScalarNode {
		return l.scalarEnd(n, offset)
	}
	bracketed := l.hasBrackets(n)
	if offset++; len(n.Content) > 0 {
		offset = l.end(n.Content[len(n.Content)-1])
	}
	if bracketed {
		offset = l.skip(offset, ",:") + 1
	}
	return min(offset, len(l.text))
}

// hasBrackets is false for the mapping in [a: 1], though it is in flow style.
func (l lines) hasBrackets(n *yaml.Node) bool {
	return isFlow(n) && (n.Kind == yaml.SequenceNode || l.at(l.content(n)) == '{')
}

func (l lines) scalarEnd(n *yaml.Node, offset int) int {
	if n.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 {
		return l.quotedEnd(offset)
	}
	if isBlockText(n) {
		offset = l.lineEnd(offset)
	}
	// Folding and indentation change only white space, so the words are there as they are.
	for word := range strings.FieldsSeq(n.Value) {
		if i := strings.Index(l.text[offset:], word); i >= 0 {
			offset += i + len(word)
		}
	}
	if !isBlockText(n) {
		return offset
	}
	tail := strings.TrimSuffix(n.Value[len(strings.TrimRight(n.Value, " \t\n")):], "\n")
	return l.lineEnd(l.start(l.number(offset) + strings.Count(tail, "\n")))
}

func (l lines) quotedEnd(offset int) int {
	quote := l.at(offset)
	for i := offset + 1; i < len(l.text); i++ {
		switch c := l.text[i]; {
		case quote == '"' && c == '\\', quote == '\'' && c == quote && l.at(i+1) == quote:
			i++
		case c == quote:
			return i + 1
		}
	}
	return len(l.text)
}
