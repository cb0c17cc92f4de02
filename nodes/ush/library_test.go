package ush_test

import (
	"os"
	"path/filepath"
	"testing"

	"orrery/nodes/ush"
)

// librarySources returns the text of the built-in library by file name.
func librarySources(tb testing.TB) map[string]string {
	tb.Helper()
	paths, err := filepath.Glob("../shaders/*.ush")
	if err != nil || len(paths) == 0 {
		tb.Fatalf("no built-in sources: %v", err)
	}
	sources := map[string]string{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		sources[filepath.Base(path)] = string(text)
	}
	return sources
}

// parseAll parses files that may include one another.
func parseAll(sources map[string]string) map[string]*ush.File {
	files := map[string]*ush.File{}
	var include func(name, _ string) (*ush.File, error)
	include = func(name, _ string) (*ush.File, error) {
		source, ok := sources[name]
		if !ok {
			return nil, os.ErrNotExist
		}
		if files[name] == nil {
			files[name] = ush.Parse(name, source, ush.Options{Include: include})
		}
		return files[name], nil
	}
	for name := range sources {
		_, _ = include(name, "")
	}
	return files
}

func TestLibraryKeepsTheInvariants(t *testing.T) {
	for _, file := range parseAll(librarySources(t)) {
		checkInvariants(t, file)
	}
}

func BenchmarkLibrary(b *testing.B) {
	sources := librarySources(b)
	size := 0
	for _, source := range sources {
		size += len(source)
	}
	b.SetBytes(int64(size))
	b.ReportAllocs()
	for b.Loop() {
		parseAll(sources)
	}
}
