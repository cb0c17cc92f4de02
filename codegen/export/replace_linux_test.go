package export

import (
	"strings"
	"syscall"
	"testing"
)

// A limit on the size of files fails a write partway, as a full disk does, and binds root too.
func TestAFullDiskLeavesTheOldExport(t *testing.T) {
	const room = 1 << 20
	dir := previous(t)
	var limit syscall.Rlimit
	check(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: room, Max: limit.Max}))
	defer func() { check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit)) }()
	fails(t, dir, contents{"a": "2", "tables/large": strings.Repeat("2", room+1)}, "tables/large")
}
