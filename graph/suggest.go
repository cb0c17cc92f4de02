package graph

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/width"
)

// Suggest returns `; did you mean "x"?` for the candidate nearest to a misspelt name, or "" if none is near.
func Suggest(name string, candidates []string) string {
	const longest = 100 // the distance takes quadratic time
	if len(name) > longest {
		return ""
	}
	typed := strings.ToLower(width.Fold.String(name)) // an East Asian keyboard may type full-width letters
	reach := min(1+len(typed)/4, 3)
	best, nearest := "", reach+1
	for _, candidate := range candidates {
		if candidate == name || len(candidate) > longest {
			continue
		}
		if distance := typoDistance(typed, strings.ToLower(candidate), reach); distance < nearest {
			best, nearest = candidate, distance
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", best)
}

// typoDistance counts slips, up to reach. A word cut short or run on is just within reach.
func typoDistance(a, b string, reach int) int {
	if len(a) > len(b) {
		a, b = b, a
	}
	distance := reach + 1
	if len(b)-len(a) <= reach {
		distance = levenshtein.ComputeDistance(a, b)
	}
	switch {
	case distance == 2 && swapped(a, b):
		return 1
	case len(a) >= 4 && strings.HasPrefix(b, a):
		return min(distance, reach)
	case distance >= len(b):
		return reach + 1 // nothing in common
	}
	return distance
}

// swapped reports whether a and b differ by two neighbouring letters changing places.
func swapped(a, b string) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range len(a) - 1 {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}
