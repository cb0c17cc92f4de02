package graph

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// A limit on the size of files fails a write part of the way through, as a full disk does.
func TestAFullDiskLeavesTheOldFileWhole(t *testing.T) {
	h, dir := onDisk(t)
	check(t, h.Do(SetMute{"cells", true}))
	var limit syscall.Rlimit
	check(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 100, Max: limit.Max}))
	err := h.Save()
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))

	path := h.Document().Path
	same(t, errorText(err), path+": cannot save it: file too large")
	same(t, read(t, path), sample(t, "full.yaml"))
	entries, err := os.ReadDir(dir)
	check(t, err)
	same(t, len(entries) == 1 && h.Dirty(), true)
}

func TestRelativeIsTheInverseOfResolveThroughALinkedFolder(t *testing.T) {
	dir := t.TempDir()
	check(t, os.MkdirAll(filepath.Join(dir, "deep", "project"), 0o700))
	check(t, os.Symlink(filepath.Join(dir, "deep", "project"), filepath.Join(dir, "link")))
	doc := New(filepath.Join(dir, "link", "m.yaml"))
	same(t, doc.Relative(filepath.Join(dir, "link", "maps", "a.png")), "maps/a.png")
	same(t, doc.Relative(filepath.Join(dir, "a.png")), "../../a.png")
	same(t, doc.Resolve("../../a.png"), filepath.Join(physical(dir), "a.png"))
}
