package graph

import (
	"errors"
	"strings"

	"gopkg.in/yaml.v3"
)

// Parse reads a material or module. The error is a Problems, with all that is wrong.
func Parse(path string, data []byte) (*Document, error) {
	if len(data) > MaxBytes {
		return nil, Problems{{File: path, Message: tooManyBytes}}
	}
	src, err := decodeSource(data)
	if err != nil {
		return nil, Problems{{File: path, Message: err.Error()}}
	}
	return parseSource(path, src)
}

func parseSource(path string, src *source) (*Document, error) {
	r := &reader{path: path, source: src}
	var doc *Document
	if src.root = r.parseYAML(src.text); src.root != nil {
		if tree, whole := r.expand(src.root); whole {
			doc = r.file(tree)
		}
	}
	if err := r.err(); err != nil {
		return nil, err
	}
	return doc, nil
}

// ParseValue reads a value as typed in a field or after --set. It needs no quotes around a colour and no
// brackets around a list of numbers, and reads 0,5 as 0.5.
func ParseValue(text string) (Value, error) {
	text = strings.TrimSpace(text)
	switch {
	case text == "":
		return Value{}, errors.New("the value is empty")
	case thousands.MatchString(text):
		return Value{}, thousandsError(text)
	case decimalComma.MatchString(text):
		text = strings.Replace(text, ",", ".", 1)
	case commaNumbers.MatchString(text):
		text = "[" + text + "]"
	}
	r := &reader{}
	var root *yaml.Node
	if strings.ContainsAny(text[:1], `[{"'`) {
		root = r.parseYAML(text)
	} else {
		root = plainScalar(text)
	}
	var v Value
	if root != nil {
		v, _ = r.expand(root)
		r.filled(Entry{Key: text, Value: v})
	}
	if len(r.problems) > 0 {
		return Value{}, errors.New(r.problems[0].Message)
	}
	return v, nil
}

// plainScalar is text as YAML would type it with no quotes.
func plainScalar(text string) *yaml.Node {
	n := &yaml.Node{Kind: yaml.ScalarNode, Value: text}
	n.Tag = n.ShortTag()
	return n
}
