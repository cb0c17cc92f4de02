package nodes

import "testing"

func TestBuiltInsParse(t *testing.T) {
	c := BuiltIn()
	for _, err := range c.Errors {
		t.Errorf("%s: %s", err.Pos, err.Message)
	}
	for _, def := range c.Defs() {
		for _, in := range def.Inputs {
			if in.Implicit != "" && c.Def(in.Implicit) == nil {
				t.Errorf("%s: %s.%s defaults to %s, which is no node", def.Pos, def.Name, in.Name, in.Implicit)
			}
		}
	}
}
