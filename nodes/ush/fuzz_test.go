package ush_test

import (
	"strings"
	"testing"

	"orrery/nodes/ush"
)

func FuzzParse(f *testing.F) {
	for source := range errorCases(f) {
		f.Add(source)
	}
	meaning := readTestdata(f, "meaning.ush")
	for paragraph := range strings.SplitSeq(meaning, "\n\n") {
		f.Add(paragraph)
	}
	f.Add(readTestdata(f, "resources.ush"))
	included := ush.Parse("b.ush", meaning, ush.Options{})
	options := ush.Options{
		Prelude: []*ush.File{included},
		Include: func(_, _ string) (*ush.File, error) { return included, nil },
	}
	f.Fuzz(func(t *testing.T, source string) {
		file := ush.Parse("a.ush", source, options)
		checkInvariants(t, file)
		for _, err := range file.Errors {
			if err.Pos.Line < 1 || err.Pos.Line > strings.Count(source, "\n")+1 || err.Pos.Column < 1 {
				t.Errorf("an error is outside the file: %v", err)
			}
		}
	})
}
