package library_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"image"
	"image/png"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"orrery/codegen"
	"orrery/graph"
	"orrery/library"
	"orrery/preview"
	"orrery/preview/gputest"
)

// The files in testdata/v1 stand for users' saved work. What they gave when they were frozen is no
// outside truth, only a promise: a change that fails here would change someone's planet.
const (
	frozen     = "testdata/v1/"
	frozenTime = 12.5
)

var freeze = flag.Bool("freeze", false, "write the frozen results that are missing; none is ever replaced")

// kept returns a file of frozen results.
func kept(t *testing.T, name string, now func() []byte) []byte {
	t.Helper()
	data, err := os.ReadFile(frozen + name)
	if *freeze && os.IsNotExist(err) {
		data = now()
		err = os.WriteFile(frozen+name, data, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestFrozenMaterialRendersTheSame(t *testing.T) {
	plain := gputest.Open(t, frozen+"format.yaml").At(frozenTime)
	cold := plain
	for _, value := range plain.Doc.Variant("Cold").Values {
		cold = cold.Set(value.Key, value.Value.String())
	}
	for name, m := range map[string]*gputest.Material{"format.png": plain, "format-cold.png": cold} {
		got := m.Render(64, 64)
		want, err := png.Decode(bytes.NewReader(kept(t, name, func() []byte {
			var file bytes.Buffer
			_ = png.Encode(&file, got) // a buffer takes anything
			return file.Bytes()
		})))
		if err != nil {
			t.Fatal(err)
		}
		// Drivers differ by a level or two, and by more at a few edges.
		off := 0
		for i, level := range want.(*image.RGBA).Pix {
			if math.Abs(float64(level)-float64(got.Pix[i])) > 3 {
				off++
			}
		}
		if off > len(got.Pix)/100 {
			t.Errorf("%d of the %d values in %s have changed", off, len(got.Pix), name)
		}
	}
}

// output is a numeric output of a node.
type output struct {
	graph.Wire
	width int
}

func outputsOf(t *testing.T, doc *graph.Document) (outputs []output) {
	report := codegen.Check(doc, library.New())
	if len(report.Problems) > 0 {
		t.Fatal(report.Problems)
	}
	for _, node := range doc.Nodes {
		info := report.Node(node.Name)
		for i, port := range info.Def.Outputs {
			if width := info.Outputs[i].Width(); width > 0 {
				outputs = append(outputs, output{graph.Wire{Node: node.Name, Output: port.Name}, width})
			}
		}
	}
	return outputs
}

// picking adds a node "picked" that gives the output whose index is the parameter Pick. Compiling is
// what takes the time, and this lets many outputs share a shader.
func picking(t *testing.T, m *gputest.Material, outputs []output) *gputest.Material {
	inputs := []graph.Entry{{Key: "pick", Value: graph.TextValue("$Pick")}}
	params, body := "int pick", ""
	for i, o := range outputs {
		name := fmt.Sprint("x", i)
		inputs = append(inputs, graph.Entry{Key: name, Value: m.Doc.Spell(o.Wire)})
		params += fmt.Sprintf(", float%s %s", strings.TrimPrefix(fmt.Sprint(o.width), "1"), name)
		body += fmt.Sprintf("if (pick == %d) return float4(%s%s);\n", i, name, strings.Repeat(", 0", 4-o.width))
	}
	inputs = append(inputs, graph.Entry{Key: "source", Value: graph.TextValue("float4 F(" + params + ") {" + body + "return 0; }")})
	history := graph.NewHistory(m.Doc)
	if err := history.Do(graph.AddParameter{Parameter: graph.Parameter{Name: "Pick", Type: "int"}},
		graph.AddNode{Name: "picked", Type: "Code", Inputs: inputs}); err != nil {
		t.Fatal(err)
	}
	with := *m
	with.Doc = history.Document()
	return &with
}

// sample returns each numeric output, as "node.output", at three places.
func sample(t *testing.T, m *gputest.Material) map[string][]float64 {
	values := map[string][]float64{}
	for outputs := range slices.Chunk(outputsOf(t, m.Doc), 20) {
		batch := picking(t, m, outputs)
		for i, o := range outputs {
			name, program := o.Node+"."+o.Output, batch.Set("Pick", fmt.Sprint(i)).Compile("picked")
			for _, at := range []preview.Point{preview.PointAt(21, 34), preview.PointAt(-47, -123), preview.PointAt(68, 171)} {
				value, err := gputest.GPU(t).Probe(program, m.View, at)
				if err != nil {
					t.Fatalf("%s: %v", name, err)
				}
				values[name] = append(values[name], value[:o.width]...)
			}
		}
	}
	return values
}

func TestFrozenNodesGiveTheSameValues(t *testing.T) {
	got := sample(t, gputest.Open(t, frozen+"nodes.yaml").At(frozenTime))
	var want map[string][]float64
	if err := json.Unmarshal(kept(t, "nodes.json", func() []byte {
		var lines []string
		for name, values := range got {
			lines = append(lines, fmt.Sprintf("%q: %s", name, strings.ReplaceAll(fmt.Sprintf("%.5g", values), " ", ", ")))
		}
		slices.Sort(lines)
		return []byte("{\n" + strings.Join(lines, ",\n") + "\n}\n")
	}), &want); err != nil {
		t.Fatal(err)
	}
	for name, values := range want {
		if !slices.EqualFunc(got[name], values, func(x, y float64) bool { return math.Abs(x-y) <= 2e-3*max(1, math.Abs(y)) }) {
			t.Errorf("%s is %.5g, and was %.5g", name, got[name], values)
		}
	}
}
