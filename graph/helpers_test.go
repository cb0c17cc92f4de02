package graph

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// failer is what testing.T and rapid.T share.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func sample(t failer, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	check(t, err)
	return string(data)
}

func check(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func parse(t failer, text string) *Document {
	t.Helper()
	doc, err := Parse("m.yaml", []byte(text))
	check(t, err)
	return doc
}

var byMeaning = cmp.Options{cmpopts.IgnoreUnexported(Document{}), cmpopts.IgnoreTypes(Pos{}), cmpopts.EquateEmpty()}

func same[T any](t failer, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, byMeaning); diff != "" {
		t.Fatalf("(-want +got)\n%s", diff)
	}
}

func errorText(err error) string {
	if err == nil {
		return "no error"
	}
	return err.Error()
}

func text(h *History) string { return string(h.Document().Bytes()) }

// changedLines lists the lines that only one text has, as a diff would.
func changedLines(before, after string) string {
	a, b := strings.Split(before, "\n"), strings.Split(after, "\n")
	common := make([][]int, len(a)+1)
	for i := len(a); i >= 0; i-- {
		common[i] = make([]int, len(b)+1)
		for j := len(b) - 1; j >= 0 && i < len(a); j-- {
			if common[i][j] = max(common[i+1][j], common[i][j+1]); a[i] == b[j] {
				common[i][j] = common[i+1][j+1] + 1
			}
		}
	}
	var out strings.Builder
	for i, j := 0, 0; i < len(a) || j < len(b); {
		switch {
		case i < len(a) && j < len(b) && a[i] == b[j]:
			i, j = i+1, j+1
		case j == len(b) || i < len(a) && common[i+1][j] >= common[i][j+1]:
			out.WriteString("\n-" + a[i])
			i++
		default:
			out.WriteString("\n+" + b[j])
			j++
		}
	}
	return out.String()
}
