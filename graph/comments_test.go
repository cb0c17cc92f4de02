package graph

import (
	"strings"
	"testing"
)

const commented = `orrery: 1
nodes:
  dir:
    type: Direction

  # Bands,
  # as on Jupiter.
  code: # by latitude
    type: Code
    source: | # HLSL
      float F(float3 p) { return p.z; }
      #define LAST 1
    # Any direction will do.
    p: dir # unit length
  ramp:
    type: Gradient
    title: "#1"
    x: code
    gradient:
      # Belts
      - {at: 0, color: "#000000"} # dark
      - {at: 1, color: "#ffffff"}
# The end.
`

func TestCommentsTravelWithTheirNodes(t *testing.T) {
	for _, ending := range []string{"\n", "\r\n"} {
		h := NewHistory(parse(t, withEnding(commented, ending)))
		_, moving, _ := strings.Cut(strings.TrimSuffix(commented, "# The end.\n"), "Direction\n\n")

		other := NewHistory(New("other.yaml"))
		check(t, other.Do(Paste{YAML: h.Copy(nil, []string{"dir", "code", "ramp"})}))
		same(t, text(other), "orrery: 1\nnodes:\n  dir:\n    type: Direction\n"+moving)

		check(t, h.Do(Group{Nodes: []string{"code", "ramp"}, Module: "Bands", Node: "bands"}))
		inside := strings.ReplaceAll("\n"+strings.Replace(moving, "p: dir", "p: $p", 1), "\n  ", "\n      ")
		if !strings.Contains(text(h), withEnding(inside, ending)) || strings.Count(text(h), "#") != strings.Count(commented, "#") {
			t.Fatalf("the group lost or repeated a comment:\n%s", text(h))
		}

		check(t, h.Do(Ungroup{"bands", h.Document().Module("Bands")}))
		same(t, strings.Fields(text(h)), strings.Fields(commented))
	}
}
