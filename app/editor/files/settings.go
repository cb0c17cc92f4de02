// Package files is the editor's side of the disk: its settings, the path picker, the watcher, and the
// copies from which unsaved work is recovered.
package files

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"github.com/natefinch/atomic"
)

// Settings are what the editor remembers from one start to the next.
type Settings struct {
	Width, Height float32 // of the window

	// The share of each split that its first pane takes.
	PaletteShare, GraphShare, CanvasShare, PreviewShare, StudioShare float32

	ShowPalette bool
	ShowGallery bool // at a start with no file
	Playing     bool
	Recent      []string // absolute paths, the latest first
	Nodes       []string // types, the last one added first
	Target      string   // of the last export
}

// Home is the folder of the editor's own files.
func Home() string {
	config, _ := os.UserConfigDir() // with no home, it is under the working folder
	return filepath.Join(config, "orrery")
}

func settingsPath() string { return filepath.Join(Home(), "editor.json") }

// LoadSettings returns the defaults for whatever is missing or cannot be read.
func LoadSettings() *Settings {
	s := &Settings{
		Width: 1340, Height: 700, ShowGallery: true,
		Nodes:        []string{"FBM", "VoronoiF1F2", "Multiply", "Add", "Mix", "Remap", "Smoothstep", "Gradient", "BlackbodyLUT", "Surface"},
		PaletteShare: 0.2, GraphShare: 0.66, CanvasShare: 0.6, PreviewShare: 0.56, StudioShare: 0.72,
	}
	if data, err := os.ReadFile(settingsPath()); err == nil {
		_ = json.Unmarshal(data, s) // a damaged file costs only the sizes of the panels
	}
	return s
}

// Save writes the settings.
func (s *Settings) Save() error { return writeJSON(settingsPath(), s) }

// Promote puts an item first in a list of the ten latest.
func Promote(latest *[]string, item string) {
	const most = 10
	others := slices.DeleteFunc(*latest, func(other string) bool { return other == item })
	*latest = append([]string{item}, others[:min(len(others), most-1)]...)
}

func writeJSON[T any](path string, value T) error {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(data))
}

// Absolute is filepath.Abs, or the path itself if the working folder is gone.
func Absolute(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}
