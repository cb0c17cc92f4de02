//go:build linux

package main

import (
	"image"
	"path/filepath"

	"orrery/codegen"
	"orrery/graph"
	"orrery/library"
	"orrery/preview"
)

// side is that of the pictures that are compared with a peer's, in pixels.
const side = 1024

func graphPath(name string) string { return filepath.Join("bench", "graphs", name+".yaml") }

// compile takes a file or a preset's name.
func (b *bench) compile(src string, options codegen.Options) (*codegen.Program, error) {
	doc, err := library.Open(src)
	if err != nil {
		return nil, err
	}
	return codegen.Compile(doc, b.library, options)
}

func setting(name string, value graph.Value) graph.Entry { return graph.Entry{Key: name, Value: value} }

// playing draws successive frames of a program and reads them back, as the editor does.
func (b *bench) playing(program *codegen.Program, view preview.View, size image.Point) work {
	picture := image.NewRGBA(image.Rectangle{Max: size})
	return timed(func(run int) error {
		view.Seek(float64(run) / 60)
		_, err := b.gpu.Render(program, view, picture)
		return err
	})
}
