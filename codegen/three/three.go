// Package three exports a Program as an ES module for three.js, with a page that shows it.
//
// Layers, and the passes that fill textures, are GLSL ES 3.00. The passes that fill buffers are
// JavaScript, and shaders read their results from textures.
package three

import (
	"embed"
	"encoding/json"
	"fmt"
	"html"
	"io/fs"
	"slices"
	"strings"

	"orrery/codegen"
	"orrery/codegen/adapt"
	"orrery/codegen/bundle"
	"orrery/codegen/glsl"
	"orrery/codegen/js"
	"orrery/codegen/printer"
	"orrery/nodes"
	"orrery/nodes/ir"
)

//go:embed page
var page embed.FS

// Version is the release of three.js that the page loads.
const Version = "0.187.0"

// Files returns the module and its page.
func Files(program *codegen.Program) (bundle.Files, error) {
	mirrored, mirrors := adapt.MirrorBuffers(program)
	x := &exporter{Bundle: bundle.New(mirrored, ""), scripted: map[*ir.Shader]bool{}}
	x.Generators = []nodes.Baker{nodes.SpotGroupsBaker}
	if err := x.chooseScripts(); err != nil {
		return nil, err
	}
	x.shaders, x.kernels = x.Banner("its shaders, in GLSL ES 3.00"), x.Banner("the passes that fill its buffers")
	manifest := x.Describe("three", x.stage)
	x.linkMirrors(manifest, mirrors)
	if err := x.AddTables(manifest, bundle.Decodes8Bits); err != nil {
		return nil, err
	}
	x.shaders.Add(printer.Lines("export const toneCode = " + template(codegen.ToneCode(program.Scene.ToneMap)) + ";"))
	x.Files["shaders.js"], x.Files["kernels.js"] = []byte(x.shaders.Text()), []byte(x.kernels.Text())
	if err := x.addManifest(manifest); err != nil {
		return nil, err
	}
	return x.Files, x.addPage()
}

type exporter struct {
	*bundle.Bundle
	scripted         map[*ir.Shader]bool // the kernels that run as JavaScript
	shaders, kernels printer.Listing
}

func (x *exporter) chooseScripts() error {
	for _, pass := range x.Program.Passes {
		if !pass.WritesBuffers() {
			continue
		}
		for _, k := range pass.Kernels {
			x.scripted[k.Shader] = true
		}
		reads := bundle.Reads(pass.Mains()...)
		for _, t := range x.Program.Textures {
			if t.Recipe == nil && slices.Contains(reads, t.Var) {
				return fmt.Errorf("pass %q runs on the CPU in a browser, so it cannot read %q, which the GPU makes; remove that wire, or export for another target",
					pass.Name, t.Var.Name)
			}
		}
	}
	return nil
}

var stageNames = map[ir.Stage]string{ir.Vertex: "vertex_", ir.Fragment: "fragment_", ir.Compute: "pass_"}

// stage adds a shader or a kernel to its module. The manifest's "file" is the name that it is exported by.
func (x *exporter) stage(stem string, shader *ir.Shader) bundle.Stage {
	name := stageNames[shader.Stage] + stem
	if x.scripted[shader] {
		source := js.Print(shader, x.Names)
		body := strings.ReplaceAll("\n"+strings.TrimSpace(source.Text), "\n", "\n    ")
		x.kernels.Add(printer.Lines("export function "+name+"($inputs)", "{"+strings.ReplaceAll(body, "    \n", "\n"), "}"))
		return x.Stage(name, shader, source)
	}
	source := glsl.PrintWeb(shader, x.Names)
	x.shaders.Add(printer.Lines("export const " + name + " = " + template(source.Text) + ";"))
	return x.Stage(name, shader, source)
}

// template makes a template literal that is plain text, even inside a script element.
func template(text string) string {
	return "`\n" + strings.NewReplacer(`\`, `\\`, "`", "\\`", "${", `\${`, "</", `<\/`, "<!--", `<\!--`).Replace(text) + "`"
}

func (x *exporter) linkMirrors(manifest *bundle.Manifest, mirrors []adapt.Mirror) {
	for _, m := range mirrors {
		manifest.Textures[slices.Index(x.Program.Textures, m.Texture)].Mirrors = x.Names.Var(m.Buffer.Var)
	}
}

func (x *exporter) addManifest(manifest *bundle.Manifest) error {
	text, err := json.MarshalIndent(manifest, "", "  ")
	file := x.Banner("its layers, passes and parameters")
	// JSON.parse treats a key such as __proto__ as data, which an object literal does not.
	file.Add(printer.Lines("export const manifest = JSON.parse("+template(string(text))+");", "", "// Written out, so that a bundler finds them.", "export const tables = {"))
	for _, t := range manifest.Textures {
		for _, path := range []string{t.File, t.LowBytes} {
			if path != "" {
				file.Lines = append(file.Lines, fmt.Sprintf("  %q: new URL(%q, import.meta.url),", path, "./"+path))
			}
		}
	}
	x.Files["manifest.js"] = []byte(file.Text() + "};\n")
	return err
}

func (x *exporter) addPage() error {
	fill := strings.NewReplacer("{{title}}", html.EscapeString(x.Program.Name), "{{version}}", Version)
	entries, err := fs.ReadDir(page, "page")
	for i := 0; i < len(entries) && err == nil; i++ {
		var text []byte
		text, err = page.ReadFile("page/" + entries[i].Name())
		x.Files[entries[i].Name()] = []byte(fill.Replace(string(text)))
	}
	return err
}
