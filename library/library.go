// Package library finds node types and presets: those embedded in the program, and users' own YAML
// modules and .ush files.
package library

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"orrery/graph"
	"orrery/nodes"
)

// Library looks for a type in a document's folder, then in the user's folders, then among the built-ins.
// It notices when files change, and is safe for concurrent use.
type Library struct {
	userDirs []string

	mu      sync.Mutex
	folders map[string]*folder
}

// New returns a Library that searches userDirs in order.
func New(userDirs ...string) *Library {
	return &Library{userDirs: userDirs, folders: map[string]*folder{}}
}

// Default returns a Library of UserDir and the folders in $ORRERY_PATH.
func Default() *Library {
	dirs := append([]string{UserDir()}, filepath.SplitList(os.Getenv("ORRERY_PATH"))...)
	return New(slices.DeleteFunc(dirs, func(dir string) bool { return dir == "" })...)
}

// UserDir returns the folder of the user's own modules, which may not exist yet, or "" if there is no home.
func UserDir() string {
	config, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(config, "orrery", "library")
}

// found is the answer to a search: one of module, def and err, or nothing.
type found struct {
	module *graph.Document
	def    *nodes.Def
	err    error
	files  []string // on disk, that the answer came from
}

func (f found) exists() bool { return f.module != nil || f.def != nil || f.err != nil }

// Find returns the module or the primitive node of that name, or neither. An error is a graph.Problems
// about the file that should have defined it. from may be nil.
func (l *Library) Find(name string, from *graph.Document) (*graph.Document, *nodes.Def, error) {
	f := l.find(name, from)
	return f.module, f.def, f.err
}

func (l *Library) find(name string, from *graph.Document) found {
	l.mu.Lock()
	defer l.mu.Unlock()
	folders := l.search(from)
	if f := findExact(name, folders, from); f.exists() {
		return f
	}
	own := findOwn(folders, from, func(n string) bool { return n == name })
	// Another letter case of a built-in gives way only to a type that is plainly meant as one.
	if own.def != nil || own.module != nil && isModule(own.module) && !samePath(own.module, from) {
		return own
	}
	if proper := spelling(name, builtInNames()); proper != "" {
		return findExact(proper, folders, from)
	}
	if own.exists() {
		return own
	}
	return findOwn(folders, from, func(n string) bool { return strings.EqualFold(n, name) })
}

// findExact lets only a module of the very same name replace a built-in. A material called
// sun.yaml, or the .ush files of an export, can then share a folder with anything.
func findExact(name string, folders []*folder, from *graph.Document) found {
	builtIn := findBuiltIn(name)
	if !builtIn.exists() {
		return found{}
	}
	for _, dir := range folders {
		for _, file := range dir.modules {
			if file.name == name && (file.usableBy(from) || file.brokenModule) {
				return file.load()
			}
		}
	}
	return builtIn
}

// search returns the folders that from's types may be in, nearest first.
func (l *Library) search(from *graph.Document) []*folder {
	dirs := l.userDirs
	switch {
	case from == nil:
	case IsPreset(from):
		dirs = slices.Concat(from.SearchFolders(), dirs)
	case l.BuiltIn(from):
		return nil
	default:
		dirs = slices.Concat([]string{filepath.Dir(from.Path)}, from.SearchFolders(), dirs)
	}
	folders := make([]*folder, len(dirs))
	for i, dir := range dirs {
		if l.folders[dir] == nil {
			l.folders[dir] = &folder{path: dir}
		}
		folders[i] = l.folders[dir]
		folders[i].refresh()
	}
	return folders
}

// Names lists, in order, the built-in types and the sound modules and .ush functions that from can use.
func (l *Library) Names(from *graph.Document) []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	names := slices.Clone(builtInNames())
	for _, dir := range l.search(from) {
		names = append(names, dir.names(from)...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// BuiltIn reports whether a module ships with Orrery, so that its values never change.
func (l *Library) BuiltIn(module *graph.Document) bool {
	return strings.HasPrefix(module.Path, modulePrefix)
}

// Dirs returns the folders in which a new file could define a type for doc.
func (l *Library) Dirs(doc *graph.Document) []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	var dirs []string
	for _, dir := range l.search(doc) {
		dirs = append(dirs, dir.path)
	}
	return dirs
}

// Files returns, in order, the modules, .ush files and images on disk that doc depends on, however indirectly.
// An image is listed even if it is missing.
func (l *Library) Files(doc *graph.Document) []string {
	var files []string
	seen := map[string]bool{doc.Path: true}
	for queue := doc.Root().All(); len(queue) > 0; queue = queue[1:] {
		owner, types := queue[0], map[string]found{}
		for _, node := range owner.Nodes {
			f, known := types[node.Type]
			if !known {
				f = l.resolve(owner, node.Type)
				types[node.Type] = f
				files = append(files, f.files...)
			}
			if f.module != nil && !seen[f.module.Path] && !l.BuiltIn(f.module) {
				seen[f.module.Path] = true
				queue = append(queue, f.module.All()...)
			}
			for _, input := range node.Inputs {
				if _, isParameter := input.Value.Parameter(); !isParameter && f.role(input.Key) == graph.FilePath {
					files = appendPath(files, owner, input.Value)
				}
			}
		}
		for _, p := range slices.Concat(owner.Parameters, owner.Inputs) {
			if nodes.Type(p.Type) == nodes.Path {
				files = appendPath(files, owner, p.Default)
			}
		}
	}
	slices.Sort(files)
	return slices.Compact(files)
}

func appendPath(files []string, owner *graph.Document, path graph.Value) []string {
	if path.Text == "" {
		return files
	}
	return append(files, owner.Resolve(path.Text))
}

func (l *Library) resolve(owner *graph.Document, name string) found {
	if module := owner.Module(name); module != nil {
		return found{module: module}
	}
	return l.find(name, owner)
}

// History starts to edit a document, with what the library knows of its nodes.
func (l *Library) History(doc *graph.Document) *graph.History {
	history := graph.NewHistory(doc)
	history.Roles, history.Borrows = l.Role, l.borrows
	return history
}

// borrows reports whether doc uses a type from its own folder, or code that may include a file from there.
func (l *Library) borrows(doc *graph.Document) bool {
	if IsPreset(doc) {
		return false
	}
	beside := func(file string) bool { return filepath.Dir(file) == filepath.Dir(doc.Path) }
	for _, owner := range doc.All() {
		for _, node := range owner.Nodes {
			source, _ := node.Input("source")
			if strings.Contains(source.Text, "#include") || slices.ContainsFunc(l.resolve(owner, node.Type).files, beside) {
				return true
			}
		}
	}
	return false
}

// Role tells how an input of one of owner's nodes reads text. It is a graph.Roles.
func (l *Library) Role(owner *graph.Document, node *graph.Node, input string) graph.Role {
	return l.resolve(owner, node.Type).role(input)
}

func (f found) role(input string) graph.Role {
	var port *nodes.Port
	if f.def != nil {
		port = f.def.Input(input)
	} else if f.module != nil && f.module.Parameter(input) != nil {
		port = &nodes.Port{Type: nodes.Type(f.module.Parameter(input).Type)}
	}
	switch {
	case port == nil:
		return graph.GuessRole(input)
	case port.Type == nodes.Path:
		return graph.FilePath
	case port.Type == nodes.Option || port.Type == nodes.Source:
		return graph.Literal
	default:
		return graph.Wirable
	}
}
