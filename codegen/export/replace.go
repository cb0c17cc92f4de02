package export

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"

	"orrery/codegen/bundle"
)

// ledger lists the files of a folder's export, one a line. Only those may be replaced or removed.
const ledger = ".orrery-export"

// update changes a folder from one export to the next. It first writes every new file to a scratch
// folder, which is where a full disk shows, and then only renames, which it can undo.
type update struct {
	root    *os.Root // no path, and no link, leads out of it
	scratch string
	staged  int
	moved   []move
}

type move struct{ from, to string }

func replace(dir string, files bundle.Files) ([]string, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, fmt.Errorf("cannot export: %w", err)
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, fmt.Errorf("cannot export: %w", err)
	}
	defer root.Close()
	u := &update{root: root, scratch: ledger + "-" + rand.Text()}
	paths := slices.Sorted(maps.Keys(files))
	if err := u.run(files, paths); err != nil {
		return nil, fmt.Errorf("cannot export to %s: %w", dir, err)
	}
	return paths, nil
}

func (u *update) run(files bundle.Files, paths []string) error {
	listed, err := u.root.ReadFile(ledger)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	previous := strings.Fields(string(listed))
	files[ledger] = []byte(strings.Join(paths, "\n") + "\n")
	// The ledger goes first, so that a run which is killed halfway can be run again.
	moves, err := u.plan(files, slices.Concat([]string{ledger}, paths), append(previous, ledger))
	for i := 0; i < len(moves) && err == nil; i++ {
		err = u.move(moves[i])
	}
	if err != nil {
		if undoErr := u.undo(); undoErr != nil {
			return fmt.Errorf("%w; the previous files are in %s: %w", err, u.scratch, undoErr)
		}
	}
	for _, old := range previous {
		u.removeEmptyFolders(old)
	}
	return errors.Join(err, u.root.RemoveAll(u.scratch))
}

// plan writes the files that differ to the scratch folder, and returns the moves that put them in place.
func (u *update) plan(files bundle.Files, paths, previous []string) (moves []move, err error) {
	for _, old := range previous {
		// Stale files go first: where case is ignored, one may stand in the way of a new one.
		if _, kept := files[old]; !kept && u.isFile(old) {
			moves = append(moves, move{old, u.spare()})
		}
	}
	for _, name := range paths {
		ours := slices.ContainsFunc(previous, func(old string) bool { return strings.EqualFold(old, name) })
		renamed := ours && !slices.Contains(previous, name)
		existing, err := u.root.ReadFile(name)
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return nil, err
		case renamed && u.sameAsStale(name, moves):
		case bytes.Equal(existing, files[name]):
			continue // an engine that watches the folder has nothing to reload
		case !ours || renamed:
			return nil, fmt.Errorf("%s is not from an earlier export; move it, or choose another folder", name)
		default:
			moves = append(moves, move{name, u.spare()})
		}
		staged := u.spare()
		if err := u.write(staged, files[name]); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		moves = append(moves, move{staged, name})
	}
	return moves, nil
}

func (u *update) isFile(name string) bool {
	info, err := u.root.Lstat(name)
	return err == nil && info.Mode().IsRegular()
}

// sameAsStale reports whether name is another spelling of a file that is about to be moved away.
func (u *update) sameAsStale(name string, moves []move) bool {
	info, err := u.root.Stat(name)
	return err == nil && slices.ContainsFunc(moves, func(m move) bool {
		stale, err := u.root.Stat(m.from)
		return err == nil && os.SameFile(info, stale)
	})
}

func (u *update) spare() string {
	u.staged++
	return path.Join(u.scratch, strconv.Itoa(u.staged))
}

func (u *update) write(name string, data []byte) error {
	if err := u.root.MkdirAll(u.scratch, 0o755); err != nil {
		return err
	}
	return u.root.WriteFile(name, data, 0o644)
}

func (u *update) move(m move) error {
	if err := u.root.MkdirAll(path.Dir(m.to), 0o755); err != nil {
		return err
	}
	if err := u.root.Rename(m.from, m.to); err != nil {
		return err
	}
	u.moved = append(u.moved, m)
	return nil
}

func (u *update) undo() (err error) {
	for _, m := range slices.Backward(u.moved) {
		err = errors.Join(err, u.root.Rename(m.to, m.from))
		u.removeEmptyFolders(m.to)
	}
	return err
}

// removeEmptyFolders removes the folders above a file, up to the first that holds something.
func (u *update) removeEmptyFolders(file string) {
	for dir := path.Dir(file); dir != "." && dir != u.scratch; dir = path.Dir(dir) {
		if info, err := u.root.Lstat(dir); err != nil || !info.IsDir() || u.root.Remove(dir) != nil {
			return
		}
	}
}
