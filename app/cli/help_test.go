package cli_test

import (
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestEveryCommandHasAnExampleAndIsInTheManual(t *testing.T) {
	page := contents(t, "../../docs/command-line.md")
	_, list, _ := strings.Cut(run(t, "--help"), "Available Commands:\n")
	list, _, _ = strings.Cut(list, "\n\n")
	for line := range strings.Lines(list) {
		name := strings.Fields(line)[0]
		if name == "help" || name == "completion" { // cobra's own
			continue
		}
		help := run(t, name+" --help")
		if !strings.Contains(help, "Examples:\n  orrery "+name) {
			t.Errorf("%s has no example", name)
		}
		for _, word := range append(regexp.MustCompile(`--[a-z-]+`).FindAllString(help, -1), "orrery "+name) {
			if !strings.Contains(page, word) {
				t.Errorf("the manual never mentions %s, of %s", word, name)
			}
		}
	}
}

func TestVersion(t *testing.T) {
	if got := run(t, "--version"); !regexp.MustCompile(`^orrery version \S+\n$`).MatchString(got) {
		t.Errorf("got %q", got)
	}
}

func TestCompletion(t *testing.T) {
	workspace(t)
	for line, want := range map[string]string{
		"ren": "render", "render ear": "earth", "export sun --target un": "unreal", "render test.yaml --set G": "Gain=",
		"render test.yaml --variant D": "Dim", "bake test.yaml --map noi": "noise.value", "probe test.yaml surface.alb": "surface.albedo",
	} {
		if r := attempt(t.Context(), "__completeNoDesc "+line); !slices.Contains(strings.Fields(r.stdout), want) {
			t.Errorf("orrery %s: %+v, want %s", line, r, want)
		}
	}
	if out, err := exec.Command("bash", "-n", "-c", run(t, "completion bash")).CombinedOutput(); err != nil {
		t.Errorf("bash refuses the script: %v: %s", err, out)
	}
}
