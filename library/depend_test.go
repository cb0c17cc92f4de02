package library

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"orrery/graph"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// borrower is a folder whose material needs one of each kind of file, and a library.
var borrower = map[string]string{
	"art/m.yaml": `orrery: 1
folders: [../parts, ../unused]
nodes:
  near: {type: Near}
  far: {type: Far}
  mine: {type: Mine}
  twice: {type: Twice}
  photo: {type: Image, path: maps/a.png}
  code: {type: Code, source: "#include \"inc/k.ush\"\nfloat F() { return K(); }"}
  local: {type: Local}
modules:
  Local: {outputs: {out: n}, nodes: {n: {type: Near}}}
`,
	"art/Near.yaml": module("near"), "art/own.ush": "float Twice(float x) { return 2 * x; }", "art/inc/k.ush": "float K() { return 1; }",
	"parts/Far.yaml": module("far"), "user/Mine.yaml": module("mine"), "deep/er/keep": "",
}

var borrowed = []string{"art/Near.yaml", "art/inc/k.ush", "art/maps/a.png", "art/own.ush", "parts/Far.yaml", "user/Mine.yaml"}

// needs checks the files that a document depends on, named from the folder top.
func needs(t *testing.T, l *Library, doc *graph.Document, top string, want ...string) {
	t.Helper()
	got := map[string]bool{}
	for _, file := range l.Files(doc) {
		file, err := filepath.Abs(file)
		must(t, err)
		got[file] = true
	}
	wanted := map[string]bool{}
	for _, file := range want {
		wanted[filepath.Join(top, file)] = true
	}
	if diff := cmp.Diff(wanted, got); diff != "" {
		t.Errorf("(-want +got)\n%s\n%s", diff, doc.Bytes())
	}
}

func studio(t *testing.T) (l *Library, h *graph.History, top string) {
	top, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	t.Chdir(top)
	write(t, borrower)
	l = New(filepath.Join(top, "user"))
	return l, l.History(open(t, "art/m.yaml")), top
}

func TestSaveAsFindsTheSameFiles(t *testing.T) {
	l, h, top := studio(t)
	must(t, os.Symlink("deep/er", "link"))
	for _, path := range []string{"deep/m.yaml", "link/m.yaml", "parts/m.yaml", "art/back.yaml"} {
		must(t, h.SaveAs(path))
		needs(t, l, open(t, path), top, borrowed...)
	}
	needs(t, l, open(t, "deep/er/m.yaml"), top, borrowed...)
	if diff := cmp.Diff([]string{"../art", "../parts", "../unused"}, open(t, "deep/m.yaml").Folders); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func TestAMaterialThatBorrowsNothingListsNoFolders(t *testing.T) {
	l, _, _ := studio(t)
	write(t, map[string]string{"art/plain.yaml": "orrery: 1\nnodes: {a: {type: Mine}, b: {type: Code, source: '#include \"Hash.ush\"'}}\n"})
	for _, src := range []string{"art/plain.yaml", "sun"} {
		must(t, l.History(open(t, src)).SaveAs("deep/m.yaml"))
		if folders := open(t, "deep/m.yaml").Folders; folders != nil {
			t.Errorf("%s lists %v", src, folders)
		}
	}
}

func TestCopiesFindTheSameFiles(t *testing.T) {
	l, h, top := studio(t)
	other := l.History(graph.New("deep/er/other.yaml"))
	must(t, other.Do(graph.Paste{YAML: h.Copy(nil, []string{"near", "far", "mine", "twice", "photo", "code"})}))
	needs(t, l, other.Document(), top, borrowed...)

	file, err := h.ModuleFile(h.Document().Module("Local"), "user/Local.yaml")
	must(t, err)
	needs(t, l, file, top, "art/Near.yaml")

	other = l.History(graph.New("deep/other.yaml"))
	must(t, other.Do(graph.CopyModule{Name: "Copy", Module: file}))
	needs(t, l, other.Document(), top, "art/Near.yaml")
}

func TestAddingAFolderRelinksAType(t *testing.T) {
	l, _, top := studio(t)
	write(t, map[string]string{"deep/m.yaml": "orrery: 1\nnodes: {far: {type: Far}}\n"})
	h := l.History(open(t, "deep/m.yaml"))
	needs(t, l, h.Document(), top)
	must(t, h.Do(graph.AddFolder{Path: filepath.Join(top, "parts")}, graph.AddFolder{Path: `..\parts`}))
	needs(t, l, h.Document(), top, "parts/Far.yaml")
	if diff := cmp.Diff([]string{"../parts"}, h.Document().Folders); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}
