package graph

// Kind is the shape of a Value.
type Kind uint8

// The kinds.
const (
	None Kind = iota
	Number
	Bool
	Text // a wire, a $Parameter, a colour, an option, a path or source code
	List
	Map
)

// Value is an input as it is written, before any node type gives it a meaning.
type Value struct {
	Kind    Kind
	Number  float64 // always finite; 0 or 1 for a Bool
	Text    string  // the scalar as written, for a Number and a Bool too
	Items   []Value
	Entries []Entry
	Pos     Pos
}

// Entry is a key and its value.
type Entry struct {
	Key   string
	Value Value
	Pos   Pos // of the key
}

// Wire names the output that feeds an input. An empty Output is the node's first.
type Wire struct {
	Node, Output string
}
