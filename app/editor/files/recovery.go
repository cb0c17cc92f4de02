package files

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"
)

// Session is what an editor has open. It is on disk while that editor runs, so one that is left behind
// tells of a crash.
type Session struct {
	Process int
	Path    string // of the document
	Unsaved []byte // the whole file, or nil if all was saved
	Time    time.Time

	file string
}

// NewSession returns the session of this process. Nothing is written yet.
func NewSession() *Session {
	name := fmt.Sprintf("%d-%d.json", os.Getpid(), time.Now().UnixNano())
	return &Session{Process: os.Getpid(), file: filepath.Join(Home(), "sessions", name)}
}

// Record replaces what is kept.
func (s *Session) Record(path string, unsaved []byte) error {
	s.Path, s.Unsaved, s.Time = path, unsaved, time.Now()
	return writeJSON(s.file, s)
}

// End removes what is kept.
func (s *Session) End() { _ = os.Remove(s.file) } // it may never have been written

// Abandoned lists the other sessions whose editor no longer runs.
func (s *Session) Abandoned() []*Session {
	dir := filepath.Dir(s.file)
	entries, _ := os.ReadDir(dir) // with no folder there are none
	var left []*Session
	for _, entry := range entries {
		other := &Session{file: filepath.Join(dir, entry.Name())}
		data, err := os.ReadFile(other.file)
		if err != nil || other.file == s.file || filepath.Ext(other.file) != ".json" || json.Unmarshal(data, other) != nil {
			continue
		}
		if other.Process == s.Process || !running(other.Process) {
			left = append(left, other)
		}
	}
	return left
}

func running(pid int) bool {
	process, err := os.FindProcess(pid)
	if err != nil {
		return false
	}
	defer process.Release() //nolint:errcheck // only a handle
	// On Windows, finding a process proves that it runs. Elsewhere the null signal does.
	return runtime.GOOS == "windows" || process.Signal(syscall.Signal(0)) == nil
}
