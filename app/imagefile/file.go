// Package imagefile writes PNG and OpenEXR files a row at a time, so that their size does not bound
// memory, and animated GIFs. A file appears whole or not at all.
package imagefile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// replace fills a temporary file and then moves it to path, whose folder it creates.
func replace(path string, fill func(*os.File) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return cannotWrite(path, err)
	}
	temporary := filepath.Join(filepath.Dir(path), ".orrery-"+rand.Text())
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return cannotWrite(path, err)
	}
	defer func() { _ = os.Remove(temporary) }() // already gone if all went well
	err = fill(file)
	if closing := file.Close(); err == nil {
		err = closing
	}
	if onFile, ok := errors.AsType[*fs.PathError](err); ok && onFile.Path == temporary {
		return cannotWrite(path, onFile)
	}
	if err != nil {
		return err
	}
	if err := atomic.ReplaceFile(temporary, path); err != nil {
		return cannotWrite(path, err)
	}
	return nil
}

// cannotWrite keeps only the cause of an error from package os, whose text names the temporary file.
func cannotWrite(path string, err error) error {
	return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
}
