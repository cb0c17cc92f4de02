package graph

import (
	"strings"
	"testing"
)

// Reads inherits Gain, and Hides has an input of that name.
const heirs = `orrery: 1
parameters:
  Gain: 2
nodes:
  reads: {type: Reads}
  hides: {type: Hides}
modules:
  Reads:
    inputs:
      x: 1
    outputs:
      out: scaled
      gain: $Gain
    nodes:
      scaled: {type: Multiply, a: $x, b: $Gain}
  Hides:
    inputs:
      Gain: 5
    nodes:
      scaled: {type: Multiply, b: $Gain}
`

func gainIn(module *Document) string {
	b, _ := module.Node("scaled").Input("b")
	return b.String()
}

func TestModulesFollowTheParametersThatTheyInherit(t *testing.T) {
	for edit, want := range map[Edit]string{RenameParameter{"Gain", "Level"}: "$Level", RemoveParameter{"Gain"}: "2"} {
		h := NewHistory(parse(t, heirs))
		check(t, h.Do(edit))
		reads := h.Document().Module("Reads")
		same(t, gainIn(reads), want)
		same(t, reads.Outputs[1].Value.String(), want)
		same(t, gainIn(h.Document().Module("Hides")), "$Gain")
	}
}

func TestNoNameCapturesAnInheritedParameter(t *testing.T) {
	h := NewHistory(parse(t, heirs))
	same(t, errorText(h.Do(RenameParameter{"Gain", "x"})), `the module "Reads" reads $Gain and has a "x" of its own; choose another name`)
	same(t, errorText(h.Do(In([]string{"Reads"}, RenameParameter{"x", "Gain"}))), `the parameter name "Gain" is taken; choose another`)
	same(t, h.Document().Module("Reads").FreeParameterName("Gain"), "Gain2")
}

func TestAModuleTakesWhatItInheritsToAnotherFile(t *testing.T) {
	h, other := NewHistory(parse(t, heirs)), NewHistory(New("other.yaml"))
	check(t, other.Do(Paste{YAML: h.Copy(nil, []string{"reads"})}))
	if !strings.Contains(text(other), "parameters:\n  Gain: {type: float, default: 2}") {
		t.Errorf("the paste gave\n%s", text(other))
	}
	file, err := h.ModuleFile(h.Document().Module("Reads"), "Reads.yaml")
	check(t, err)
	same(t, gainIn(file), "2")
}
