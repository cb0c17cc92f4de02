// Package shadertest drives real compilers for tests. A missing compiler fails the test.
package shadertest

import (
	"bytes"
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
)

// Run runs a program in a folder, and returns its standard output.
func Run(t testing.TB, dir, program string, args ...string) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s %s: %v\n%s%s", program, strings.Join(args, " "), err, out, &stderr)
	}
	return string(out)
}

// Read returns the text of a file.
func Read(t testing.TB, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// Write makes a file and the folders above it, and returns its path.
func Write(t testing.TB, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// WriteAll makes a new folder that holds some files, and returns its path.
func WriteAll(t testing.TB, files map[string][]byte) string {
	t.Helper()
	dir := t.TempDir()
	for name, data := range files {
		Write(t, dir, name, string(data))
	}
	return dir
}

// Stage returns vert, frag or comp for a file called NAME.STAGE or NAME.STAGE.hlsl, and "" for others.
func Stage(path string) string {
	if match := stagePattern.FindStringSubmatch(path); match != nil {
		return match[1]
	}
	return ""
}

var stagePattern = regexp.MustCompile(`\.(vert|frag|comp)(\.hlsl)?$`)

// Check has glslang compile a stage, in the language that its name shows.
func Check(t testing.TB, path string) {
	t.Helper()
	if strings.HasSuffix(path, ".hlsl") {
		spirv(t, path, "-Od")
	} else {
		Run(t, "", "glslangValidator", path)
	}
}

func spirv(t testing.TB, path string, flags ...string) string {
	t.Helper()
	out := filepath.Join(t.TempDir(), "stage.spv")
	log := Run(t, "", "glslangValidator", append(flags, "-D", "-V", "-S", Stage(path), "-e", "main", "-o", out, path)...)
	if strings.Contains(log, "ERROR") {
		t.Fatal(log)
	}
	return out
}

// FirstRegister is the OpenGL binding that Translate gives to register t0 of each stage. Register u0 gets 0.
var FirstRegister = map[string]int{"comp": 8, "frag": 8, "vert": 24}

// Translate compiles an HLSL stage with glslang, and returns the GLSL that spirv-cross makes of it. Its
// uniforms are the members of one struct.
func Translate(t testing.TB, path string) string {
	t.Helper()
	source := Read(t, path)
	text, ok := translated.Load(source)
	if !ok {
		text = translate(t, path)
		translated.Store(source, text)
	}
	return text.(string)
}

// translated holds results by source, since presets share many of their stages.
var translated sync.Map

func translate(t testing.TB, path string) string {
	t.Helper()
	stage := Stage(path)
	module := spirv(t, path, "--hlsl-iomap", "--shift-texture-binding", strconv.Itoa(FirstRegister[stage]))
	Write(t, "", module, string(truncateRemainders([]byte(Read(t, module)))))
	text := Run(t, "", "spirv-cross", "--version", "430", "--no-es", "--glsl-emit-ubo-as-plain-uniforms",
		"--combined-samplers-inherit-bindings", module)
	// OpenGL would take two stages' globals of one name for the same thing.
	if match := uniformsPattern.FindStringSubmatch(text); match != nil {
		text = regexp.MustCompile(`\b`+match[1]+`\b`).ReplaceAllString(text, "uniforms_"+stage)
	}
	text = blockPattern.ReplaceAllString(text, "buffer ${1}_"+stage)
	return strings.NewReplacer(" _Global", " Uniforms_"+stage, "SPIRV_Cross_Combined", stage).Replace(text)
}

var (
	uniformsPattern = regexp.MustCompile(`uniform _Global (\w+);`)
	blockPattern    = regexp.MustCompile(`buffer (\w+)`)
)

// truncateRemainders corrects glslang, which floors % and fmod where HLSL truncates. The numbers are
// opcodes from the SPIR-V specification.
func truncateRemainders(module []byte) []byte {
	const headerBytes, opSRem, opSMod, opFRem, opFMod = 20, 138, 139, 140, 141
	for at := headerBytes; at < len(module); at += 4 * int(binary.LittleEndian.Uint16(module[at+2:])) {
		if op, ok := map[uint16]uint16{opSMod: opSRem, opFMod: opFRem}[binary.LittleEndian.Uint16(module[at:])]; ok {
			binary.LittleEndian.PutUint16(module[at:], op)
		}
	}
	return module
}
