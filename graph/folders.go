package graph

import (
	"path/filepath"
	"slices"
)

// SearchFolders returns the folders, besides its own, that hold the modules and shader files of d.
func (d *Document) SearchFolders() (folders []string) {
	for ; d != nil; d = d.parent {
		for _, folder := range d.Folders {
			folders = append(folders, d.Resolve(folder))
		}
	}
	return folders
}

// AddFolder lets the whole file use the modules and shader files in a folder, given from the file's own.
type AddFolder struct{ Path string }

func (e AddFolder) apply(w *draft, d *Document) error {
	root := d.Root()
	w.setFolders(root, append(slices.Clone(root.Folders), e.Path), func(v Value) Value { return v })
	return nil
}

// setFolders writes each folder once, after moving it, and leaves out the file's own.
func (w *draft) setFolders(d *Document, folders []string, move func(Value) Value) {
	var kept []Value
	for _, folder := range folders {
		if v := move(TextValue(folder)); v.Text != "." && !slices.ContainsFunc(kept, v.Equal) {
			kept = append(kept, v)
		}
	}
	var list Value
	if len(kept) > 0 {
		list = ListValue(kept...)
	}
	w.set(d, list, "folders")
}

// relativeTo spells a path from a folder, or leaves it whole if it is on another drive.
func relativeTo(folder, path string) string {
	if relative, err := filepath.Rel(folder, path); err == nil {
		path = relative
	}
	return filepath.ToSlash(path)
}
