//go:build linux

package main

import (
	"cmp"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"time"

	"orrery/codegen"
	"orrery/graph"
	"orrery/library"
	"orrery/nodes"
	"orrery/preview"
)

// presets times each preset in the editor's preview and through the commands.
func (b *bench) presets() error {
	printColumns("", "generate", "first frame", "256 px", "1024 px", "render", "bake", "export")
	for _, preset := range library.Presets() {
		times, err := b.preset(preset.Name)
		if err != nil {
			return err
		}
		printColumns(preset.Name, times...)
	}
	return nil
}

func (b *bench) preset(name string) (times []string, err error) {
	doc, err := library.Open(name)
	if err != nil {
		return nil, err
	}
	live := codegen.Options{Live: true}
	program, err := codegen.Compile(doc, b.library, live)
	if err != nil {
		return nil, err
	}
	view, out := preview.NewView(program.Scene), filepath.Join(b.scratch, name)
	small, large := b.playing(program, view, image.Pt(256, 256)), b.playing(program, view, image.Pt(side, side))
	for _, w := range []work{
		repeated(timed(func(int) error { return b.printShaders(doc, live) })),
		small, repeated(small), repeated(large),
		process(b.orrery, "render", name, "-o", out+".png"),
		process(b.orrery, "bake", name, "--map", mainChannel(doc, program.Layers[0]), "-o", out+".exr"),
		process(b.orrery, "export", name, "--target", "unreal", "-o", out),
	} {
		c, err := w(0)
		if err != nil {
			return nil, err
		}
		times = append(times, milliseconds(c.wall))
	}
	return times, nil
}

// mainChannel is the albedo of a layer that has one wired, or else its emission.
func mainChannel(doc *graph.Document, layer *codegen.Layer) string {
	if node := doc.Node(layer.Name); node != nil {
		if _, lit := node.Input("albedo"); lit {
			return layer.Name + ".albedo"
		}
	}
	return layer.Name + ".emission"
}

// repeated is the typical cost of a few runs.
func repeated(w work) work {
	return func(int) (cost, error) {
		costs, err := race(3, w)
		if err != nil {
			return cost{}, err
		}
		return costs[0], nil
	}
}

// nodes lists the costliest nodes and modules, each alone on a sphere with its default inputs.
func (b *bench) nodes() error {
	type entry struct {
		name         string
		first, frame time.Duration
	}
	var entries []entry
	for _, name := range b.library.Names(graph.New("")) {
		doc, err := graph.Parse("alone.yaml", fmt.Appendf(nil, "orrery: 1\nnodes:\n  alone: {type: %s}\n", name))
		if err != nil {
			return err
		}
		def, err := codegen.Describe(name, doc, b.library)
		if err != nil {
			return err
		}
		if !standsAlone(def) {
			continue
		}
		program, err := codegen.Compile(doc, b.library, codegen.Options{Live: true, Solo: &codegen.Output{Node: []string{"alone"}}})
		if err != nil {
			return err
		}
		frame := b.playing(program, preview.ThumbnailView(program.Scene), image.Pt(512, 512))
		first, err := frame(0)
		if err != nil {
			return err
		}
		steady, err := repeated(frame)(0)
		if err != nil {
			return err
		}
		entries = append(entries, entry{name, first.wall, steady.wall})
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(b.frame, a.frame) })
	printColumns("", "first frame", "512 px")
	for _, e := range entries {
		printColumns(e.name, milliseconds(e.first), milliseconds(e.frame))
	}
	return nil
}

// standsAlone reports whether a node gives a number or a colour with nothing wired to it.
func standsAlone(def *nodes.Def) bool {
	return len(def.Outputs) > 0 && def.Outputs[0].Type.Width() > 0 &&
		!slices.ContainsFunc(def.Inputs, func(p nodes.Port) bool { return p.Type == nodes.BufferType })
}
