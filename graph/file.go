package graph

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Load reads a file. The error is a Problems, unless the file cannot be read at all.
func Load(path string) (*Document, error) {
	data, err := ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("%s: cannot read it: %w", path, cause(err))
	}
	return Parse(path, data)
}

// ReadFile stops just past MaxBytes, so a huge file costs no more than a large one.
func ReadFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, MaxBytes+1))
}

// cause strips the system call and the path, which may be that of a temporary file, from an error.
func cause(err error) error {
	if inner := errors.Unwrap(err); inner != nil {
		return inner
	}
	return err
}

// Save writes Bytes to a file, all or nothing. It keeps the file's permissions and follows symbolic links.
func (d *Document) Save(path string) error {
	if err := replaceFile(path, d.Bytes()); err != nil {
		return fmt.Errorf("%s: cannot save it: %w", path, cause(err))
	}
	return nil
}

func replaceFile(path string, data []byte) error {
	path, err := followLinks(path)
	if err != nil {
		return err
	}
	old, err := os.Stat(path)
	switch {
	case err != nil: // a new file; creating it reports any other trouble
	case !old.Mode().IsRegular():
		return errors.New("it is not a regular file")
	case old.Mode().Perm()&0o200 == 0:
		return errors.New("it is read-only")
	}
	// Not os.CreateTemp, whose mode 0600 would override the umask of a new file.
	temp, err := os.OpenFile(filepath.Join(filepath.Dir(path), ".orrery-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	if old != nil {
		_ = temp.Chmod(old.Mode().Perm()) // FAT and some network file systems have no modes to keep
	}
	_, err = temp.Write(data)
	if err := cmp.Or(err, temp.Sync(), temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), path)
}

// followLinks returns the file that path ends at, which need not exist yet.
func followLinks(path string) (string, error) {
	resolved, err := filepath.EvalSymlinks(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return resolved, err
	}
	target, err := os.Readlink(path)
	if err != nil {
		return path, nil //nolint:nilerr // not a link, so a new file
	}
	if !filepath.IsAbs(target) {
		dir, err := filepath.EvalSymlinks(filepath.Dir(path))
		if err != nil {
			return "", err
		}
		target = dir + string(filepath.Separator) + target
	}
	return followLinks(target)
}

// Bytes returns the whole file that d is part of, in its own encoding and line endings.
func (d *Document) Bytes() []byte { return d.source.bytes() }
