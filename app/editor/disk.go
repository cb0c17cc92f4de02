package editor

import (
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"orrery/app/editor/files"
	"orrery/app/editor/kit"
	"orrery/graph"
	"orrery/library"
)

// recordDelay is the most work that a crash can lose.
const recordDelay = 2 * time.Second

// disk keeps a copy of unsaved work, and follows the files that the document uses.
type disk struct {
	editor   *editor
	session  *files.Session
	watcher  *files.Watcher // nil if the system has none to spare
	recorded string         // the path in the session
	pending  bool
	asking   bool
	closed   bool
}

func (e *editor) watchDisk() {
	d := &e.disk
	d.editor, d.session = e, files.NewSession()
	var err error
	if d.watcher, err = files.NewWatcher(func(paths []string) { fyne.Do(func() { d.touched(paths) }) }); err != nil {
		e.model.Notice("Changes on disk will not be noticed: " + err.Error())
	}
}

// sessionPath is the same for a document from any working folder.
func sessionPath(doc *graph.Document) string {
	if library.IsPreset(doc) {
		return doc.Path
	}
	return files.Absolute(doc.Path)
}

// changed is told of every edit and save.
func (d *disk) changed() {
	switch m := d.editor.model; {
	case d.recorded != sessionPath(m.Root()) || !m.Dirty() && d.session.Unsaved != nil:
		d.record() // at once: the first picture of a file is the likeliest to crash a driver
	case !d.pending:
		d.pending = true
		time.AfterFunc(recordDelay, func() {
			fyne.Do(func() {
				d.pending = false
				d.record()
			})
		})
	}
}

func (d *disk) record() {
	if d.closed {
		return
	}
	m := d.editor.model
	var unsaved []byte
	if m.Dirty() {
		unsaved = m.Root().Bytes()
	}
	d.recorded = sessionPath(m.Root())
	if err := d.session.Record(d.recorded, unsaved); err != nil && unsaved != nil {
		_ = m.Refuse(fmt.Errorf("no copy of the unsaved work could be kept for after a crash: %w", err))
	}
	if d.watcher != nil {
		d.watcher.Watch(append(m.Library().Files(m.Root()), m.Root().Path), m.Library().Dirs(m.Root()))
	}
}

func (d *disk) close() {
	d.closed = true
	d.session.End()
	if d.watcher != nil {
		d.watcher.Close()
	}
}

func (d *disk) touched(paths []string) {
	e := d.editor
	if slices.ContainsFunc(paths, func(path string) bool { return path != d.recorded }) {
		e.model.LibraryChanged()
	}
	switch {
	case d.asking || !slices.Contains(paths, d.recorded) || !e.model.ChangedOnDisk():
	case !e.model.Dirty():
		e.reload()
	default:
		d.asking = true
		e.host.Ask(e.documentName()+" has changed on disk", "You have unsaved changes here too. If you reload, Undo brings them back.",
			kit.Answer{Text: "Reload", Run: e.reload}, kit.Answer{Text: "Keep Mine"},
		).OnClosed = func() { d.asking = false }
	}
}

// offerRecovery deals with what crashed editors left behind, and reports whether there was any to show.
func (e *editor) offerRecovery() (shown bool) {
	var unsaved *files.Session
	for _, left := range e.disk.session.Abandoned() {
		if left.Path == sessionPath(e.model.Root()) {
			e.suspendPreview()
			shown = true
		}
		switch {
		case left.Unsaved == nil:
			left.End()
		case unsaved == nil || left.Time.After(unsaved.Time):
			unsaved = left
		}
	}
	if unsaved == nil {
		return shown
	}
	e.host.Ask("Recover the unsaved work on "+nameOf(unsaved.Path)+"?",
		"Orrery stopped without saving it, on "+unsaved.Time.Format("2 January at 15:04")+".",
		kit.Answer{Text: "Discard It", Run: unsaved.End}, kit.Answer{Text: "Later"}, kit.Answer{Text: "Recover", Run: func() { e.restore(unsaved) }})
	return true
}

// suspendPreview keeps a material that may have crashed the driver away from it.
func (e *editor) suspendPreview() {
	if !e.viewport.Suspended {
		e.viewport.Suspended, e.viewport.OnResume = true, e.canvas.ToggleThumbnails
		e.canvas.ToggleThumbnails()
		e.viewport.Refresh()
	}
}

// restore opens the file, and puts the unsaved work on top as a step that can be undone.
func (e *editor) restore(left *files.Session) {
	work, err := graph.Parse(left.Path, left.Unsaved)
	if err != nil {
		e.host.Fail("The work was not recovered", err)
		return
	}
	saved, err := graph.Load(left.Path)
	if err != nil { // it was a preset, or the file is gone
		saved = graph.New(left.Path)
	}
	e.suspendPreview()
	e.model.Open(saved)
	e.model.Replace(work)
	e.canvas.FrameAll()
	e.disk.record()
	left.End()
}
