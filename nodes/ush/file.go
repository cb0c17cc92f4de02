// Package ush reads the portable subset of HLSL that nodes are written in, and produces typed ir trees.
//
// A lexer feeds a preprocessor, whose tokens one recursive-descent pass parses and checks at once. As
// in HLSL, a name is declared before it is used, so no untyped tree is needed. The first error in a
// declaration abandons that declaration alone.
package ush

import (
	"cmp"
	"fmt"
	"slices"

	"orrery/nodes/ir"
)

// Limits that keep any input from exhausting time, memory or a driver's compiler.
const (
	maxSource     = 4 << 20 // bytes in a file
	maxDepth      = 500     // statements and operators inside one another
	maxMacroDepth = 64      // macros inside one another
	maxExpansion  = 500_000 // tokens that a file's macros handle
	maxName       = 1024    // bytes in a name or number
	maxComponents = 16384   // numbers in an array or struct
	maxMembers    = 256     // of a struct
	maxOverloads  = 256     // of a name in a file
	maxTypeDepth  = 16      // arrays and structs inside one another
	maxAggregated = 1 << 20 // numbers in all the arrays and structs that a file declares or fills
)

// Error is a problem at a place in a source file.
type Error struct {
	Pos     ir.Pos
	Message string
	Cause   ir.Pos // of the error that this one only follows from, if any
}

func (e Error) Error() string { return e.Pos.String() + ": " + e.Message }

// Options says what a file can see besides itself.
type Options struct {
	// Include returns the parsed file that an #include names. Its declarations and macros become visible.
	Include func(name, fromPath string) (*File, error)
	// Prelude holds files whose declarations are visible without #include. The file's own names hide them.
	Prelude []*File
}

// File is a parsed source file. It never changes, so goroutines may share it.
type File struct {
	Path   string
	Doc    string           // the // comment that opens the file
	Funcs  []*ir.Func       // the usable functions defined here, in source order
	Errors []Error          // in source order
	Broken map[string]Error // why each function that is missing from Funcs cannot be used
	Unread []Error          // those of Errors that say why an #include failed

	source   string
	symbols  map[string]*symbol
	macros   map[string]*macro
	included []*File         // directly or not
	prelude  []*File         // with all that they include
	missing  map[string]bool // names that it looked for in vain, which a file that includes it may supply
}

// Parse reads source, which came from path. Whatever is wrong with it is in the result's Errors.
func Parse(path, source string, opts Options) *File {
	file := &File{
		Path: path, Broken: map[string]Error{},
		symbols: map[string]*symbol{}, macros: map[string]*macro{}, missing: map[string]bool{},
	}
	if len(source) > maxSource {
		message := fmt.Sprintf("the file is larger than %d MiB; split it into several", maxSource>>20)
		file.Errors = []Error{{Pos: ir.Pos{File: path, Line: 1, Column: 1}, Message: message}}
		return file
	}
	file.source, file.Doc = source, openingComment(source)
	listed := map[*File]bool{}
	for _, f := range opts.Prelude {
		for _, visible := range f.withIncluded() {
			if !listed[visible] {
				listed[visible] = true
				file.prelude = append(file.prelude, visible)
			}
		}
	}
	newParser(file, preprocess(file, opts)).declarations()
	slices.SortStableFunc(file.Errors, func(a, b Error) int {
		return cmp.Or(cmp.Compare(a.Pos.Line, b.Pos.Line), cmp.Compare(a.Pos.Column, b.Pos.Column))
	})
	file.Errors = slices.Compact(file.Errors)
	return file
}

// Struct returns the visible struct of that name, or nil.
func (f *File) Struct(name string) *ir.Struct {
	if s := f.find(name).object; s != nil && s.typ != nil {
		return s.typ.Struct
	}
	return nil
}

// Global returns the visible global variable of that name, or nil.
func (f *File) Global(name string) *ir.Var {
	if s := f.find(name).object; s != nil && s.variable != nil {
		return s.variable.Var
	}
	return nil
}

func (f *File) withIncluded() []*File { return append([]*File{f}, f.included...) }

// report keeps an error, unless it lies in an included file, which reports its own.
func (f *File) report(err Error) {
	if err.Pos.File == f.Path {
		f.Errors = append(f.Errors, err)
	}
}
