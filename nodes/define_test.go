package nodes

import (
	"strings"
	"testing"
)

const reader = "float Read(Texture2D lut) { return lut.Load(int3(0, 0, 0)).x; }"

func TestTagsThatCannotWorkAreRefused(t *testing.T) {
	for source, want := range map[string]string{
		"/// @table lut plank\n" + reader:                                                `there is no table called "plank"`,
		"/// @table lut blackbody\n" + reader:                                            `the table blackbody needs a host or static number called "min"`,
		"/// @input min path\n/// @input max float\n/// @table lut blackbody\n" + reader: `the table blackbody needs a host or static number called "min"`,
		"/// @input seed int\n/// @table lut spotgroups\n" + reader:                      `the table spotgroups needs a host or static number called "groups"`,
		"/// @pass repeat 2\nfloat Same(float x) { return x; }":                          "a pass needs a kernel",
		"/// @param x static\n/// @picks x\nfloat Same(int x) { return x; }":             "@picks x needs a static number of that name, and other inputs",
		"/// @picks x\nfloat Sum(int x, float a, float b) { return a + b; }":             "@picks x needs a static number of that name, and other inputs",
		"float4 One() { return 1.0; }\n/// @texture lut One\n" + reader:                  `"size" must be a static int input`,
	} {
		if _, errs := Code(source, "material.yaml"); len(errs) != 1 || !strings.Contains(errs[0].Message, want) {
			t.Errorf("%s\ngives %v, want %q", source, errs, want)
		}
	}
}

func TestATextureOfFixedWidthNeedsNoSize(t *testing.T) {
	def, errs := Code("float4 One() { return 1.0; }\n/// @texture lut One 64\n"+reader, "material.yaml")
	if len(errs) > 0 {
		t.Fatal(errs)
	}
	if width := def.Resource("lut").Width; width != 64 {
		t.Errorf("the width is %d, want 64", width)
	}
}
