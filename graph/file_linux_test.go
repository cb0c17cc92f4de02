package graph

import (
	"os"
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
