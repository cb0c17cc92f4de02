package graph

import "strings"

// The limits of one file.
const (
	MaxBytes  = 16 << 20
	MaxValues = 1_000_000 // keys count too, as they cost as much to parse
	MaxNodes  = 50_000

	maxNesting  = 100 // of lists and mappings: room for modules defined 32 deep
	maxProblems = 200
	maxPorts    = 1024 // parameters, inputs or outputs of one document
	maxFolders  = 16

	valuesPerComment = 3 // what a comment, or a run of them, costs to parse
)

const (
	tooManyBytes  = "the file is larger than the limit of 16 MiB"
	tooManyValues = "the file holds more than the limit of 1,000,000 YAML keys and values"
	tooManyNodes  = "the file holds more than the limit of 50,000 nodes"
)

// excessNodes returns the offset of the line at which a block of nodes passes MaxNodes, or -1. It only
// spares parsing a file that is plainly too large; the reader counts exactly.
func excessNodes(text string) int {
	count, offset, indent, inside := 0, 0, 0, false
	for line := range strings.Lines(text) {
		content := strings.TrimSpace(line)
		switch depth := indentation(line); {
		case content == "" || content[0] == '#':
		case depth == 0:
			inside, indent = content == "nodes:", 0
		case inside && (indent == 0 || depth == indent) && strings.Contains(content, ":"):
			if indent, count = depth, count+1; count > MaxNodes {
				return offset + depth
			}
		}
		offset += len(line)
	}
	return -1
}

// excessValues returns the offset at which text passes MaxValues, or -1. It counts the punctuation that
// begins a value, because parsing 16 MiB of short values would take gigabytes.
func excessValues(text string) int {
	var count tally
	offset, continued := 0, false
	for line := range strings.Lines(text) {
		if !continued && (line[0] == '#' || strings.Contains(line, " #") || strings.Contains(line, "\t#")) {
			count.values += valuesPerComment
		}
		if continued = onlyComment(line); !continued {
			count.add(line)
		}
		if count.values > MaxValues {
			return offset
		}
		offset += len(line)
	}
	return -1
}

// onlyComment is false when in doubt: a quote could end a string that began on an earlier line,
// and YAML has other line breaks than \n.
func onlyComment(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, "#") && !strings.ContainsAny(line, "\"'"+lineBreaks)
}

// tally estimates the keys and values in a text.
type tally struct {
	values int
	open   []byte // the brackets that are not yet closed
}

func (t *tally) add(line string) {
	paired := false // the next colon belongs to a key and value that are in the count
	for i := range len(line) {
		switch c := line[i]; c {
		case '[', '{':
			t.open = append(t.open, c)
			fallthrough
		case ',', '?':
			t.values++
			if paired = c == '?' || len(t.open) > 0 && t.open[len(t.open)-1] == '{'; paired {
				t.values++
			}
		case ']', '}':
			t.open = t.open[:max(len(t.open)-1, 0)]
		case ':':
			if !paired {
				t.values += 2
			}
			paired = false
		case '-':
			if i+1 == len(line) || line[i+1] <= ' ' || line[i+1] >= 0x80 {
				t.values++
			}
		}
	}
}
