package library

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"orrery/nodes"
)

func TestEveryFormOfIncludeIsADependency(t *testing.T) {
	l, _, top := studio(t)
	write(t, map[string]string{"art/inc/outer.ush": `#include "k.ush"`, "art/outer.ush": `#include "inc/k.ush"`})
	for written, file := range map[string]string{
		"inc/outer.ush": "art/inc/outer.ush", `inc\outer.ush`: "art/inc/outer.ush", "/Project/outer.ush": "art/outer.ush",
	} {
		write(t, map[string]string{"art/c.yaml": "orrery: 1\nnodes: {c: {type: Code, source: '#include \"" + written + "\"'}}\n"})
		must(t, l.History(open(t, "art/c.yaml")).SaveAs("deep/c.yaml"))
		needs(t, l, open(t, "deep/c.yaml"), top, file, "art/inc/k.ush")
	}
}

func TestAMissingIncludeIsNamedAndAwaited(t *testing.T) {
	l, _, top := studio(t)
	write(t, map[string]string{
		"art/gain.ush": "#include \"inc/v.ush\"\nfloat Loud() { return V; }",
		"art/g.yaml":   "orrery: 1\nnodes: {g: {type: Loud}}\n",
	})
	doc := open(t, "art/g.yaml")
	const cause = `gain.ush:1:10: cannot include "inc/v.ush": there is no file art/inc/v.ush`
	if _, _, err := l.Find("Loud", doc); err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v", err)
	}
	if _, errs := nodes.Code("#include \"gain.ush\"\nfloat F() { return Loud(); }", doc.Path); len(errs) == 0 || errs[0].Error() != "art/"+cause {
		t.Errorf("a Code node got %v", errs)
	}
	needs(t, l, doc, top, "art/gain.ush", "art/inc/v.ush")
	write(t, map[string]string{"art/inc/v.ush": "#define V 2"})
	_, _, err := l.Find("Loud", doc)
	must(t, err)
}

func TestACodeNodeReportsAFaultOnce(t *testing.T) {
	_, errs := nodes.Code("float G() { return oops; }\nfloat F() { return G(); }", "m.yaml")
	want := `m.yaml:1:20: no variable "oops"; declare it above this line`
	if diff := cmp.Diff(want, shaderProblems(errs...).Error()); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func TestAShaderFileMayBeUTF16(t *testing.T) {
	l, _, _ := studio(t)
	for name, order := range map[string]unicode.Endianness{"Little": unicode.LittleEndian, "Big": unicode.BigEndian} {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String("/// Größe.\r\nfloat " + name + "() { return 1; }\r\n")
		must(t, err)
		write(t, map[string]string{"art/" + name + ".ush": text})
		if _, def, err := l.Find(name, open(t, "art/m.yaml")); def == nil || def.Help != "Größe." {
			t.Errorf("%s: got %v, %v", name, def, err)
		}
	}
}
