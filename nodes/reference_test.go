package nodes

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
)

//go:generate go test -run TestReferenceIsCurrent -update

var updateReference = flag.Bool("update", false, "write docs/nodes.md")

const referencePath = "../docs/nodes.md"

const referenceIntro = `# Nodes

` + "`go generate ./nodes`" + ` writes this page from the comments in [nodes/shaders](../nodes/shaders).
To write a node, see [own-code.md](own-code.md).

- An input that is left out takes its default. A default such as *Direction* is that node's first output.
- A range is that of the slider. Only a range marked "only" refuses other values.
- The type *any* takes the width of what is wired in, and a single number widens to a vector.
- A *field* input receives the graph wired into it as a function, which the node may evaluate elsewhere.
- *Uniform* inputs take only wires that are the same at every pixel. *Unwired* and *static* inputs take no wire,
  and changing a static one compiles the material again.
- Colours are linear sRGB. Vectors are in body space: radius 1, +Z north, +X at longitude 0.

`

func TestReferenceIsCurrent(t *testing.T) {
	want := reference(BuiltIn().Defs())
	if *updateReference {
		if err := os.WriteFile(referencePath, []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(referencePath); err != nil || string(got) != want {
		t.Errorf("docs/nodes.md is out of date; run go generate ./nodes (%v)", err)
	}
}

func TestEveryNodeIsDescribed(t *testing.T) {
	defs := BuiltIn().Defs()
	if len(defs) < 120 {
		t.Errorf("only %d nodes", len(defs))
	}
	for _, def := range defs {
		if def.Help == "" || len(def.Search) == 0 {
			t.Errorf("%s: %s needs help and @search words", def.Pos, def.Name)
		}
		for _, out := range def.Outputs {
			// Without a colon, a name and a unit are taken for help.
			if out.Help != "" && !strings.HasSuffix(out.Help, ".") {
				t.Errorf("%s: the help of %s.%s is not a sentence: %q", def.Pos, def.Name, out.Name, out.Help)
			}
		}
		for _, in := range def.Inputs {
			if in.Help == "" {
				t.Errorf("%s: %s.%s needs help", def.Pos, def.Name, in.Name)
			}
			if in.Implicit != "" || in.Type != Float && in.Type != Int {
				continue
			}
			if value := in.Default.Numbers[0]; in.Min == in.Max || value < in.Min || value > in.Max || in.Log && in.Min <= 0 {
				t.Errorf("%s: %s.%s needs a range that holds its default", def.Pos, def.Name, in.Name)
			}
		}
	}
}

func reference(defs []*Def) string {
	families := map[string][]*Def{}
	for _, def := range defs {
		families[def.Category] = append(families[def.Category], def)
	}
	var index, body strings.Builder
	for _, family := range slices.Sorted(maps.Keys(families)) {
		fmt.Fprintf(&body, "\n## %s nodes\n", family)
		var links []string
		for _, def := range families[family] {
			links = append(links, fmt.Sprintf("[%s](#%s)", def.Name, strings.ToLower(def.Name)))
			body.WriteString(entry(def))
		}
		fmt.Fprintf(&index, "| %s | %s |\n", family, strings.Join(links, ", "))
	}
	return referenceIntro + "| Family | Nodes |\n|---|---|\n" + index.String() + body.String()
}

func entry(def *Def) string {
	var text strings.Builder
	fmt.Fprintf(&text, "\n### %s\n\n%s\n\n", def.Name, def.Help)
	text.WriteString("| | Port | Type | Default | Range | Meaning |\n|---|---|---|---|---|---|\n")
	row := func(side string, p *Port, value string) {
		fmt.Fprintf(&text, "| %s | `%s` | %s | %s | %s | %s |\n", side, p.Name, typeText(def, p), value, rangeText(p), strings.ReplaceAll(p.Help, "|", `\|`))
	}
	for _, in := range def.Inputs {
		row("in", &in, defaultText(&in))
	}
	for _, out := range def.Outputs {
		row("out", &out, "")
	}
	fmt.Fprintf(&text, "\nAlso found by: %s.\n", strings.Join(def.Search, ", "))
	return text.String()
}

func typeText(def *Def, p *Port) string {
	text := string(p.Type)
	switch {
	case p.Adapts && len(def.Overloads) == 2:
		text = "vec3 or vec2"
	case p.Adapts:
		text = "any"
	}
	if p.Field {
		text += ", field"
	}
	return text + [...]string{Uniform: ", uniform", Host: ", unwired", Static: ", static"}[p.Rate]
}

func defaultText(p *Port) string {
	switch p.Type {
	case Option:
		return p.Default.Text
	case Bool:
		return strconv.FormatBool(p.Default.Numbers[0] != 0)
	default:
		if p.Implicit != "" {
			return "*" + p.Implicit + "*"
		}
		return numbersText(", ", p.Default.Numbers...)
	}
}

func rangeText(p *Port) string {
	text := strings.Join(p.Options, ", ")
	if p.Min != p.Max {
		text = numbersText(" to ", p.Min, p.Max)
	}
	text = strings.TrimSpace(text + " " + p.Unit)
	if p.Strict {
		text += " only"
	}
	return text
}

func numbersText(separator string, numbers ...float64) string {
	var words []string
	for _, x := range numbers {
		words = append(words, strconv.FormatFloat(x, 'f', -1, 64))
	}
	return strings.Join(words, separator)
}
