package shadertest

import (
	"fmt"
	"strings"
	"testing"

	"orrery/codegen"
	"orrery/library"
)

// Compile returns the program of a file or a preset, as an export gets it.
func Compile(t testing.TB, src string) *codegen.Program {
	t.Helper()
	doc, err := library.Open(src)
	if err != nil {
		t.Fatal(err)
	}
	program, err := codegen.Compile(doc, library.New(), codegen.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return program
}

// Presets returns the name of each preset, and then the other sources.
func Presets(others ...string) (sources []string) {
	for _, preset := range library.Presets() {
		sources = append(sources, preset.Name)
	}
	return append(sources, others...)
}

// WriteAll makes a new folder that holds some files, and returns its path.
func WriteAll(t testing.TB, files map[string][]byte) string {
	t.Helper()
	dir := t.TempDir()
	for name, data := range files {
		Write(t, dir, name, string(data))
	}
	return dir
}

// Chain returns a material with so many nodes in a row. They add up to a half.
func Chain(length int) string {
	var text strings.Builder
	text.WriteString("orrery: 1\nnodes:\n  n0: {type: Direction}\n")
	for i := range length {
		fmt.Fprintf(&text, "  n%d: {type: Add, a: n%d, b: %v}\n", i+1, i, 0.5/float64(length))
	}
	return fmt.Sprintf("%s  surface: {type: Surface, emission: n%d}\n", &text, length)
}
