//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// large surveys graphs that no preset resembles.
func (b *bench) large() error {
	if _, _, err := execute(b.orrery, "bake", graphPath("sun"), "--map", "glow", "--size", "4096x2048", "--depth", "8",
		"-o", filepath.Join(b.scratch, "map.png")); err != nil {
		return err
	}
	t := materialTable("Graph")
	for i, g := range []struct{ title, text string }{
		{"One constant", "nodes:\n  last: {type: Add, a: 0.5}\n"},
		{"100 random nodes", randomGraph(100)},
		{"1,000 random nodes", randomGraph(1000)},
		{"Modules 30 deep", nestedModules(30)},
		{"Buffer, 4096 wide", "nodes:\n  noise: {type: FBM}\n  last: {type: Buffer, value: noise, size: 4096}\n"},
		{"Image, 4096 wide", "nodes:\n  last: {type: EquirectImage, path: map.png}\n"},
	} {
		path := filepath.Join(b.scratch, fmt.Sprint("large", i, ".yaml"))
		if err := os.WriteFile(path, []byte("orrery: 1\n"+g.text+"  surface: {type: Surface, emission: last}\n"), 0o600); err != nil {
			return err
		}
		if err := b.surveyMaterial(t, g.title, path); err != nil {
			return err
		}
	}
	return nil
}

// randomGraph joins each node to the one before and to another near it. One in ten is a noise.
func randomGraph(nodes int) string {
	random := rand.New(rand.NewPCG(uint64(nodes), 0))
	noises := []string{"FBM", "VoronoiF1F2", "RidgedNoise", "SimplexNoise", "ErodedNoise", "VoronoiCells"}
	joins := []string{"Add", "Max", "Mix", "Multiply", "Subtract"}
	text := []byte("nodes:\n  n0: {type: FBM}\n")
	for i := 1; i < nodes; i++ {
		other := fmt.Sprint("n", i-1-random.IntN(min(i, 30)))
		if random.IntN(10) == 0 {
			other = fmt.Sprint("noise", i)
			text = fmt.Appendf(text, "  %s: {type: %s, seed: %d}\n", other, noises[random.IntN(len(noises))], i)
		}
		text = fmt.Appendf(text, "  n%d: {type: %s, a: n%d, b: %s}\n", i, joins[random.IntN(len(joins))], i-1, other)
	}
	return fmt.Sprintf("%s  last: {type: Sin, x: n%d}\n", text, nodes-1)
}

// nestedModules doubles its work at each of the lowest eight levels.
func nestedModules(depth int) string {
	text := []byte("modules:\n")
	inner := "Sin"
	for level := range depth {
		second := "Cos"
		if level < 8 {
			second = inner
		}
		text = fmt.Appendf(text, "  Level%d:\n    inputs: {x: {type: float}}\n    outputs: {y: b}\n    nodes:\n"+
			"      a: {type: %s, x: $x}\n      b: {type: %s, x: a}\n", level, inner, second)
		inner = fmt.Sprint("Level", level)
	}
	return fmt.Sprintf("%snodes:\n  noise: {type: FBM}\n  last: {type: %s, x: noise}\n", text, inner)
}
