package editor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"fyne.io/fyne/v2"

	"orrery/app/editor/dial"
	"orrery/app/editor/files"
	"orrery/app/editor/kit"
	"orrery/app/editor/model"
	"orrery/app/editor/palette"
	"orrery/app/job"
	"orrery/codegen/export"
	"orrery/graph"
)

// runJob works off the UI thread behind a progress bar. Closing that cancels it.
func (e *editor) runJob(title string, run func(context.Context, job.Progress) ([]string, error), done func(files []string) string) {
	const steps = 200
	var reached atomic.Int32
	bar := kit.NewSketch(0, 6, func(p *kit.Pen) {
		b := p.Box
		p.Rect(b, palette.Field, 3)
		p.Rect(b.CutLeft(max(b.W*float32(reached.Load())/steps, 6)), palette.Accent, 3)
	})
	ctx, cancel := context.WithCancel(e.ctx)
	var popup *kit.Popup
	popup = e.host.Dialog(title+"…", 380, bar, kit.NewButton("Cancel", func() { popup.Close() }))
	popup.OnClosed = cancel
	e.workers.Go(func() {
		written, err := run(ctx, func(share float64) {
			if step := int32(share * steps); reached.Swap(step) != step {
				fyne.Do(bar.Refresh)
			}
		})
		fyne.Do(func() {
			popup.Close()
			switch {
			case errors.Is(err, context.Canceled):
				e.model.Notice(title + " was cancelled.")
			case err != nil:
				e.host.Fail(title+" failed", err)
			default:
				e.model.Notice(done(written))
			}
		})
	})
}

func (e *editor) material() job.Material {
	return job.Material{Doc: e.model.Root(), Library: e.model.Library()}
}

// jobForm is a dialog of choices that ends in a path.
type jobForm struct {
	title, verb string
	rows        []fyne.CanvasObject
	pick        files.Pick // its Name is the suggested path
	start       func(path string)
}

func (e *editor) showForm(f jobForm) {
	path := kit.NewEntry(files.Resolve(e.folder(), f.pick.Name), "")
	typed := func() string { return files.Resolve(e.folder(), path.Text) }
	var agreed string // the file that the picker has already asked about replacing
	browse := kit.NewTool(kit.IconFolder, "", func() {
		f.pick.Folder, f.pick.Name = filepath.Split(typed())
		f.pick.Picked = func(picked string) {
			agreed = picked
			path.Replace(picked)
		}
		f.pick.Show(e.host)
	}).As(kit.Raised)
	var popup *kit.Popup
	start := func() {
		popup.Close()
		f.start(typed())
	}
	label, submit := "Folder", start
	if f.pick.Purpose == files.ToSave {
		label, submit = "File", func() {
			if typed() == agreed {
				start()
			} else {
				files.ConfirmReplace(e.host, typed(), start)
			}
		}
	}
	path.OnSubmitted = func(string) { submit() }
	popup = e.host.Dialog(f.title, 620, kit.NewColumn(append(f.rows, kit.Labelled(label, kit.NewRow(path, browse)))...).Spaced(8, 0),
		kit.NewButton("Cancel", func() { popup.Close() }), kit.NewButton(f.verb, submit))
	e.host.Focus(path)
	path.SelectAll()
}

func choice(options ...string) *kit.Choice {
	return kit.NewChoice(options, options[0], func(string) {})
}

var targetWords = map[export.Target]struct{ title, help string }{
	export.GLSL:           {"GLSL", "Complete GLSL 4.3 stages, one file for each module, and a manifest for your own engine."},
	export.HLSL:           {"HLSL", "Complete HLSL stages, one file for each module, and a manifest for your own engine."},
	export.Unreal:         {"Unreal", "A plugin for Unreal Engine 5, with live parameters and the compute passes."},
	export.UnrealNoPlugin: {"Unreal, no plugin", "For Unreal projects without C++. The results of compute passes are baked."},
	export.Three:          {"three.js", "A three.js module, and a page that shows it with a control for each parameter."},
}

func targetTitle(target export.Target) string {
	return cmp.Or(targetWords[target].title, string(target))
}

// exportChoice is where a document was last exported.
type exportChoice struct {
	opened *graph.Document
	target export.Target
	folder string
}

func (e *editor) exported() bool {
	return e.lastExport != nil && e.lastExport.opened == e.model.Opened()
}

func (e *editor) showExport() {
	targets := append(export.Targets(), export.UnrealNoPlugin)
	var titles []string
	for _, target := range targets {
		titles = append(titles, targetTitle(target))
	}
	help := kit.NewLabel("", kit.Small)
	tabs := kit.NewTabs(titles, func(index int) { help.SetText(targetWords[targets[index]].help) })
	tabs.Pick(max(slices.Index(targets, export.Target(e.settings.Target)), 0))
	folder := e.stem() + "-export"
	if e.exported() {
		folder = e.lastExport.folder
	}
	e.showForm(jobForm{
		title: "Export " + e.documentName(), verb: "Export", rows: []fyne.CanvasObject{kit.Labelled("Target", tabs), kit.Labelled("", help)},
		pick: files.Pick{Title: "Choose a folder to export to", Purpose: files.AsFolder, Name: folder},
		start: func(folder string) {
			e.lastExport = &exportChoice{e.model.Opened(), targets[tabs.Current], folder}
			e.settings.Target = string(e.lastExport.target)
			e.exportAgain()
		},
	})
}

func (e *editor) exportAgain() {
	if !e.exported() {
		e.showExport()
		return
	}
	work := job.Export{Material: e.material(), Target: e.lastExport.target, Dir: e.lastExport.folder}
	e.runJob("Exporting", work.Run, func(written []string) string {
		return fmt.Sprintf("Exported %s to %s. Ctrl+E exports again.", dial.Count(len(written), "file"), work.Dir)
	})
}

func wrote(written []string) string { return "Wrote " + strings.Join(written, ", ") }

func (e *editor) showBake() {
	outputs := e.model.Outputs()
	if len(outputs) == 0 {
		e.model.Notice("There is nothing to bake yet.")
		return
	}
	var names []string
	for _, output := range outputs {
		names = append(names, model.OutputName(output))
	}
	output, layout := choice(names...), choice(string(job.Equirect), string(job.Cube), string(job.Flat))
	width := choice("256", "512", "1024", "2048", "4096", "8192", "16384")
	width.Selected = "2048"
	const asIs = "as they are"
	normals := choice(asIs, string(job.OpenGL), string(job.DirectX), string(job.Body))
	e.showForm(jobForm{
		title: "Bake a map", verb: "Bake",
		rows: []fyne.CanvasObject{
			kit.Labelled("Output", output), kit.Labelled("Layout", layout), kit.Labelled("Width", width), kit.Labelled("Normals", normals),
			kit.Labelled("", kit.NewLabel("An .exr keeps any value. A .png holds 0 to 1, in 16 bits.", kit.Small)),
		},
		pick: files.Pick{Title: "Bake to", Purpose: files.ToSave, Name: e.stem() + "-map.exr", Extensions: []string{".exr", ".png"}},
		start: func(path string) {
			side, _ := strconv.Atoi(width.Selected) // one of our own numbers
			var remark string
			work := job.Bake{
				Material: e.material(), Maps: outputs[slices.Index(names, output.Selected):][:1], Path: path,
				Size: image.Pt(side, side), Layout: job.Layout(layout.Selected), Normals: job.Normals(strings.TrimPrefix(normals.Selected, asIs)),
				Time: e.viewport.View().Time, Notice: func(text string) { remark = ". " + text },
			}
			if work.Layout == job.Equirect {
				work.Size.Y /= 2
			}
			e.runJob("Baking", work.Run, func(written []string) string { return wrote(written) + remark })
		},
	})
}

func (e *editor) showSavePicture() {
	const samples = 8
	sizes := []image.Point{{1024, 1024}, {2048, 2048}, {4096, 4096}, {1920, 1080}, {3840, 2160}, {512, 512}}
	var names []string
	for _, size := range sizes {
		names = append(names, fmt.Sprintf("%d × %d", size.X, size.Y))
	}
	size, transparent := choice(names...), kit.NewSwitch(func(bool) {})
	e.showForm(jobForm{
		title: "Save a picture of this view", verb: "Save",
		rows: []fyne.CanvasObject{
			kit.Labelled("Size", size), kit.Labelled("Transparent", transparent),
			kit.Labelled("", kit.NewLabel("A .png is as you see it. An .exr is linear, before bloom and tone map.", kit.Small)),
		},
		pick: files.Pick{Title: "Save the picture", Purpose: files.ToSave, Name: e.stem() + ".png", Extensions: []string{".png", ".exr"}},
		start: func(path string) {
			view := e.viewport.View()
			view.Samples, view.Transparent = samples, transparent.On
			e.runJob("Rendering", job.Render{Material: e.material(), Path: path, Size: sizes[slices.Index(names, size.Selected)], View: &view}.Run, wrote)
		},
	})
}
