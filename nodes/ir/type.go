// Package ir is the typed tree of shader code. The .ush front end produces it, codegen adds
// functions to it, and each back end prints it.
//
// Invariants that every producer keeps and every consumer may rely on:
//
//   - Meaning is HLSL's: Remainder truncates, comparisons and Multiply work per component, and a
//     matrix is a list of rows.
//   - Nothing is implicit. The operands of an operator or intrinsic have the exact types it needs,
//     through Convert, Construct and Swizzle. Scalars are widened before they meet a vector.
//   - Samplers do not exist: a texture carries its own filter and wrap mode.
//   - Calls form no cycle.
//   - Names are as their author wrote them, so any text, and not unique. Identity is the pointer.
//   - A tree is never changed once it is shared. Func.Rewrite makes a changed copy.
package ir

import "fmt"

// Kind is the family of a Type.
type Kind uint8

// The kinds. Bool, Int, Uint and Float cover scalars and vectors, and Float covers matrices too.
const (
	Void Kind = iota
	Bool
	Int
	Uint
	Float
	Structure
	Array
	Texture   // Texture2D of float4
	RWTexture // RWTexture2D<float4>, written only
	Buffer    // StructuredBuffer<Elem>
	RWBuffer  // RWStructuredBuffer<Elem>
	Field     // an upstream graph as a function of a Pixel; codegen replaces each before a back end runs
)

// Type is the type of a value. Compare two with Equal.
type Type struct {
	Kind   Kind
	Width  int     // components of a scalar, vector or Field's result; columns of a matrix
	Rows   int     // rows of a matrix, else 0
	Len    int     // elements of an Array
	Elem   *Type   // of an Array, Buffer or RWBuffer
	Struct *Struct // of a Structure
}

// Struct is a named record type.
type Struct struct {
	Name    string
	Members []Member
}

// Member is one field of a Struct.
type Member struct {
	Name string
	Type Type
}

// Vector returns the scalar (width 1) or vector type of a kind.
func Vector(kind Kind, width int) Type { return Type{Kind: kind, Width: width} }

// Numeric reports whether t is a scalar, vector or matrix.
func (t Type) Numeric() bool { return t.Kind >= Bool && t.Kind <= Float }

// Resource reports whether t is a texture or buffer, which can be passed but not stored or returned.
func (t Type) Resource() bool { return t.Kind >= Texture && t.Kind <= RWBuffer }

// Equal reports whether t and u are the same type.
func (t Type) Equal(u Type) bool {
	if t.Elem != nil && u.Elem != nil && t.Elem.Equal(*u.Elem) {
		t.Elem = u.Elem
	}
	return t == u
}

var kindNames = [...]string{
	Void: "void", Bool: "bool", Int: "int", Uint: "uint", Float: "float", Texture: "Texture2D",
	RWTexture: "RWTexture2D<float4>", Buffer: "StructuredBuffer", RWBuffer: "RWStructuredBuffer", Field: "Field",
}

// String spells t as .ush does.
func (t Type) String() string {
	name := kindNames[t.Kind]
	switch {
	case t.Kind == Structure:
		return t.Struct.Name
	case t.Kind == Array:
		return fmt.Sprintf("%s[%d]", t.Elem, t.Len)
	case t.Elem != nil:
		return fmt.Sprintf("%s<%s>", name, t.Elem)
	case t.Rows > 0:
		return fmt.Sprintf("%s%dx%d", name, t.Rows, t.Width)
	case t.Width > 1:
		return fmt.Sprintf("%s%d", name, t.Width)
	}
	return name
}
