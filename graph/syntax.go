package graph

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// parseYAML returns the one YAML value in text, or reports why there is none.
func (r *reader) parseYAML(text string) *yaml.Node {
	if offset, cause := unreadable(text); offset >= 0 {
		r.fail(splitLines(text).pos(offset), "%s", cause)
		return nil
	}
	var root *yaml.Node
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			if root == nil {
				r.fail(Pos{1, 1}, `the file is empty; a material starts with "orrery: %d"`, Version)
			}
			return root
		case err != nil:
			pos, cause := explain(splitLines(text), err)
			r.fail(pos, "%s", cause)
			return nil
		case document.Content[0].Tag == "!!null":
		case root != nil:
			r.fail(Pos{document.Line, 1}, `a second YAML document starts here; a file holds one, so remove the "---"`)
			return nil
		default:
			root = document.Content[0]
		}
	}
}

// unreadable finds what the YAML parser would refuse without a place, or should not be given.
func unreadable(text string) (offset int, cause string) {
	for i, c := range text {
		switch {
		case c == utf8.RuneError && !strings.HasPrefix(text[i:], "\ufffd"):
			return i, fmt.Sprintf("byte 0x%02x is not UTF-8; save the file as UTF-8", text[i])
		case !printable(c):
			return i, fmt.Sprintf("control character %U is not allowed; save the file as plain UTF-8 text", c)
		case c == '<' && (i == 0 || text[i-1] == '\n') && strings.HasPrefix(text[i:], "<<<<<<<"):
			return i, "an unresolved merge conflict starts here; keep one side and remove the <<<<<<<, ======= and >>>>>>> lines"
		}
	}
	if offset := excessNodes(text); offset >= 0 {
		return offset, tooManyNodes
	}
	return excessValues(text), tooManyValues
}

// printable is YAML's c-printable.
func printable(c rune) bool {
	if c < 0xa0 {
		return c >= ' ' && c < 0x7f || c == '\n' || c == '\r' || c == '\t' || c == 0x85
	}
	return c != 0xfffe && c != 0xffff
}

var (
	yamlError     = regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)$`)
	unknownAnchor = regexp.MustCompile(`^unknown anchor '(.*)' referenced`)
)

// causes rewords the parser's messages. For those that it counts lines of from 0, late is 1.
var causes = []struct {
	message, cause string
	late           int
}{
	{"did not find expected ',' or ']'", `a list is not closed; add the missing "]" or ","`, 1},
	{"did not find expected ',' or '}'", `a mapping is not closed; add the missing "}" or ","`, 1},
	{"did not find expected node content", "a value is missing or the file is cut short; complete the value", 1},
	{"did not find expected key", "this does not line up with the keys above it; check its indentation, quotes and brackets", 1},
	{"did not find expected '-' indicator", "this does not line up with the list above it; check its indentation", 1},
	{"could not find expected ':'", `a key has no colon, or the file is cut short; write "key: value"`, 0},
	{"mapping values are not allowed", `a colon is out of place; check the indentation and the line above, or quote text that holds ": "`, 0},
	{"found unexpected end of stream", "a quoted string is not closed; add the missing quote", 0},
	{"found unknown escape character", backslashCause, 0},
	{"did not find expected hexdecimal number", backslashCause, 0},
	{"found character that cannot start any token", "a value cannot start with this character; put it in quotes", 0},
	{"exceeded max depth", tooDeep, 0},
}

const (
	backslashCause = "a backslash in double quotes starts an escape; use single quotes or forward slashes"
	tooDeep        = "lists and mappings nest deeper than the limit of 100"
)

// explain gives a parser's error a place and a way out.
func explain(l lines, err error) (Pos, string) {
	match := yamlError.FindStringSubmatch(err.Error())
	line, _ := strconv.Atoi(match[1])
	message := match[2]
	if anchor := unknownAnchor.FindStringSubmatch(message); anchor != nil {
		return l.pos(max(strings.Index(l.text, "*"+anchor[1]), 0)),
			fmt.Sprintf("no anchor &%s comes before this alias; define it first, or quote the text", clip(anchor[1]))
	}
	cause := "invalid YAML: " + message
	for _, known := range causes {
		if strings.HasPrefix(message, known.message) {
			cause, line = known.cause, line+known.late
		}
	}
	line = min(max(line, 1), l.number(len(strings.TrimRight(l.text, " "+lineBreaks))))
	if strings.HasSuffix(message, "expected key") || strings.HasSuffix(message, "'-' indicator") {
		line = firstFailingLine(l, line, message)
	}
	for n := line; n <= len(l.starts) && (n <= line+1 || strings.Contains(message, "tab")); n++ {
		if text := l.line(n); strings.HasPrefix(text[indentation(text):], "\t") {
			return Pos{n, indentation(text) + 1}, "a tab is used to indent; YAML needs spaces"
		}
	}
	if pos, pasted := pasteDamage(l, line); pasted != "" {
		return pos, pasted
	}
	return Pos{line, indentation(l.line(line)) + 1}, cause
}

// pasteDamage looks near a line that failed for what comes along when YAML is copied from a web page.
func pasteDamage(l lines, line int) (Pos, string) {
	if strings.HasPrefix(l.line(line), "```") {
		return Pos{line, 1}, "this is a Markdown code fence; remove the ``` lines"
	}
	for n := line; n >= max(line-1, 1); n-- {
		if i := strings.IndexRune(l.line(n), '\u00a0'); i >= 0 {
			return l.pos(l.start(n) + i), "this is a no-break space; replace it with an ordinary space"
		}
	}
	return Pos{}, ""
}

// firstFailingLine bisects for the line at fault, because the parser names the start of the block around it.
func firstFailingLine(l lines, from int, message string) int {
	const affordable = 256 << 10 // bytes that can be parsed a dozen times in a moment
	if len(l.text) > affordable {
		return from
	}
	low, high := from, len(l.starts)
	for low < high {
		middle := (low + high) / 2
		err := yaml.Unmarshal([]byte(l.text[:l.start(middle+1)]), new(yaml.Node))
		if err != nil && strings.HasSuffix(err.Error(), message) {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return low
}
