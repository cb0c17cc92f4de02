package shadertest

import (
	"fmt"
	"strings"
)

// Chain returns a material with so many nodes in a row. They add up to a half.
func Chain(length int) string {
	var text strings.Builder
	text.WriteString("orrery: 1\nnodes:\n  n0: {type: Direction}\n")
	for i := range length {
		fmt.Fprintf(&text, "  n%d: {type: Add, a: n%d, b: %v}\n", i+1, i, 0.5/float64(length))
	}
	return fmt.Sprintf("%s  surface: {type: Surface, emission: n%d}\n", &text, length)
}
