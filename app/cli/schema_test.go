package cli_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"
)

// validator returns a check of YAML text against what "orrery schema" prints here.
func validator(t *testing.T) func(text string) error {
	document, err := jsonschema.UnmarshalJSON(strings.NewReader(run(t, "schema")))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("orrery.json", document); err != nil {
		t.Fatal(err)
	}
	schema, err := compiler.Compile("orrery.json")
	if err != nil {
		t.Fatal(err)
	}
	return func(text string) error {
		var value any
		if err := yaml.Unmarshal([]byte(text), &value); err != nil {
			t.Fatal(err)
		}
		return schema.Validate(value)
	}
}

func TestTheSchemaAcceptsEverySoundFile(t *testing.T) {
	validate := validator(t)
	for _, folder := range []string{"presets", "modules", "testdata/v1"} {
		paths, _ := filepath.Glob("../../library/" + folder + "/*.yaml")
		if len(paths) == 0 {
			t.Errorf("there is nothing in %s", folder)
		}
		for _, path := range paths {
			if err := validate(contents(t, path)); err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
}

func TestTheSchemaRejectsMisspellings(t *testing.T) {
	workspace(t, "Mine.yaml", "orrery: 1\ninputs: {gain: 1}\noutputs: {out: $gain}\n")
	validate := validator(t)
	for _, c := range [][3]string{
		{"%: {}", "nodes", "nodse"},
		{"nodes: {n: {type: VoronoiF1F2, %: 3}}", "scale", "scael"},
		{"nodes: {n: {type: Mine, %: 3}}", "gain", "gian"},
		{"nodes: {n: {%: Add}}", "type", "tpye"},
		{"nodes: {n: {type: LimbDarkening, model: %}}", "Linear", "linaer"},
		{"nodes: {n: {type: SpotList, spots: [{lat: 1, %: 2, radius: 0.1}]}}", "lon", "long"},
		{"modules: {M: {nodes: {n: {type: Sin, %: 1}}}}", "x", "y"},
		{"parameters: {P: {type: float, %: 1}}", "default", "defualt"},
		{"parameters: {P: {type: %}}", "color", "colr"},
		{"scene: {camera: {%: 3}}", "distance", "distanse"},
		{"scene: {tonemap: %}", "filmic", "flimic"},
	} {
		with := func(word string) string { return "orrery: 1\n" + strings.Replace(c[0], "%", word, 1) }
		if sound, misspelt := validate(with(c[1])), validate(with(c[2])); sound != nil || misspelt == nil {
			t.Errorf("%s: with %s %v; with %s %v", c[0], c[1], sound, c[2], misspelt)
		}
	}
}
