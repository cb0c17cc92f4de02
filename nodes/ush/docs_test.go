package ush_test

import (
	"fmt"
	"os"
	"regexp"
	"testing"

	"orrery/preview/gputest"
)

func TestTheManualsExamplesRun(t *testing.T) {
	page, err := os.ReadFile("../../docs/own-code.md")
	if err != nil {
		t.Fatal(err)
	}
	examples := regexp.MustCompile("(?s)```(yaml|hlsl)\r?\n(.*?)```").FindAllStringSubmatch(string(page), -1)
	if len(examples) == 0 {
		t.Fatal("the page has no examples")
	}
	for _, example := range examples {
		text := example[2]
		if example[1] == "hlsl" {
			text = fmt.Sprintf("nodes:\n  code: {type: Code, source: %q}\n  surface: {type: Surface, emission: code}\n", text)
		}
		if color := gputest.Parse(t, text).Probe("surface", 20, 30); !(color[0] >= 0 && color[0] <= 1) {
			t.Errorf("%s\nglows %v", text, color)
		}
	}
}
