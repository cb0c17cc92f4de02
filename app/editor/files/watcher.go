package files

import (
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
)

// quietTime lets another program finish writing.
const quietTime = 150 * time.Millisecond

// Watcher tells of changes to some files, and to the modules and shader files in some folders. It
// watches folders, since most programs save by replacing a file.
type Watcher struct {
	system  *fsnotify.Watcher
	mu      sync.Mutex
	files   []string
	folders []string
}

// NewWatcher calls changed, on a goroutine of its own, with absolute paths.
func NewWatcher(changed func(paths []string)) (*Watcher, error) {
	system, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	w := &Watcher{system: system}
	go w.run(changed)
	return w, nil
}

// Close stops watching.
func (w *Watcher) Close() { _ = w.system.Close() }

// Watch replaces what is watched. A folder that does not exist is passed over.
func (w *Watcher) Watch(files, folders []string) {
	files, folders = slices.Clone(files), slices.Clone(folders)
	wanted := map[string]bool{}
	for i, file := range files {
		files[i] = Absolute(file)
		wanted[filepath.Dir(files[i])] = true
		if target, err := filepath.EvalSymlinks(files[i]); err == nil && target != files[i] {
			files, wanted[filepath.Dir(target)] = append(files, target), true
		}
	}
	for i, folder := range folders {
		folders[i] = Absolute(folder)
		wanted[folders[i]] = true
	}
	w.mu.Lock()
	w.files, w.folders = files, folders
	w.mu.Unlock()
	for _, folder := range w.system.WatchList() {
		if !wanted[folder] {
			_ = w.system.Remove(folder)
		}
	}
	for folder := range wanted {
		_ = w.system.Add(folder)
	}
}

func (w *Watcher) matters(path string) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	defines := slices.Contains([]string{".yaml", ".yml", ".ush"}, filepath.Ext(path))
	return slices.Contains(w.files, path) || defines && slices.Contains(w.folders, filepath.Dir(path))
}

func (w *Watcher) run(changed func([]string)) {
	paths := map[string]bool{}
	var quiet <-chan time.Time
	for {
		select {
		case event, open := <-w.system.Events:
			if !open {
				return
			}
			if event.Op != fsnotify.Chmod && w.matters(event.Name) {
				paths[event.Name], quiet = true, time.After(quietTime)
			}
		case <-w.system.Errors: // an overflow; saving still checks the file
		case <-quiet:
			changed(slices.Sorted(maps.Keys(paths)))
			clear(paths)
		}
	}
}
