// Package graph is the material document: plain data, YAML in and out, and edits with undo.
// It knows nothing of node types, so it cannot tell a wire from an option without being told.
package graph

// Version is the file format that this build reads and writes.
const Version = 1

// Document is a material, or a module when it has Outputs or is used as a node's type.
// A Document is never changed once it is handed out, so any goroutine may read it.
type Document struct {
	Path       string // the file it came from, as the user named it; relative paths start at its folder
	Name       string
	Help       string
	Category   string   // of a module, in the palette
	Search     []string // of a module: synonyms
	Parameters []*Parameter
	Inputs     []*Parameter // of a module; its nodes read them as $Name
	Outputs    []*Output    // of a module; the first is the default
	Nodes      []*Node
	Modules    []*Document // defined in this file, each with its Name and this Path
	Scene      Scene
	Variants   []*Variant
	Frames     []*Frame
	Layout     map[string]Point
	Pos        Pos
}

// Node is one use of a node type.
type Node struct {
	Name, Type   string
	Title, Note  string
	Mute         bool
	Inputs       []Entry // as written, in order
	Pos, TypePos Pos
}

// Parameter is a value that a material exposes, or an input of a module.
type Parameter struct {
	Name     string
	Type     string // a port type, or "direction" or "uv" on a module's input that defaults to the pixel's own
	Default  Value  // of kind None when left out
	Min, Max *float64
	Unit     string
	Group    string
	Help     string
	Options  []string
	Pos      Pos
}

// Output is a result of a module.
type Output struct {
	Name  string
	Value Value
	Help  string
	Pos   Pos
}

// Variant is a named set of parameter values.
type Variant struct {
	Name   string
	Values []Entry
}

// Frame is a titled box drawn around some nodes.
type Frame struct {
	Title, Note string
	Color       string // #rrggbb, or empty
	Nodes       []string
}

// Point is a place on the canvas: a node's top left corner, with y down.
type Point struct {
	X, Y float64
}
