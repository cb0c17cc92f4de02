package nodes

// Type is what a port carries. Its value is its name in a material file.
type Type string

// The port types.
const (
	Float        Type = "float"
	Vec2         Type = "vec2"
	Vec3         Type = "vec3"
	Vec4         Type = "vec4"
	Color        Type = "color" // a vec3 of linear sRGB
	Int          Type = "int"
	Bool         Type = "bool"
	Option       Type = "option" // one of Port.Options; a shader sees its index
	Path         Type = "path"   // a file, relative to the material
	Source       Type = "source" // shader code
	TextureType  Type = "texture"
	SpotsType    Type = "spots"
	GradientType Type = "gradient"
	CurveType    Type = "curve"
	BufferType   Type = "buffer"
)

// Width is the number of components of a numeric type, and 0 for the others.
func (t Type) Width() int {
	switch t {
	case Float, Int, Bool:
		return 1
	case Vec2:
		return 2
	case Vec3, Color:
		return 3
	case Vec4:
		return 4
	}
	return 0
}

// Rate is how often an input may change.
type Rate uint8

// The rates, from the most free.
const (
	Varying Rate = iota // any wire
	Uniform             // a wire that is the same for every pixel
	Host                // no wire, since the CPU reads it; a change bakes a table again but never recompiles
	Static              // no wire; a change may recompile
)

// Port is an input or output of a node.
type Port struct {
	Name     string
	Param    string // the function's name for it; empty for the returned value
	Help     string
	Type     Type // in the first overload
	Adapts   bool // its width differs between overloads
	Field    bool // it receives its upstream graph as a function
	Rate     Rate
	Default  Value
	Implicit string  // the type of node, such as Direction, that feeds it when it is left out
	Min, Max float64 // the slider's range; equal when there is none
	Strict   bool    // values outside the range are refused
	Log      bool    // the slider is logarithmic
	Advanced bool    // rarely needed, so an editor may fold it away
	Unit     string
	Options  []string
}

// Wirable reports whether an input takes a wire. Text given to any other input is just text.
func (p *Port) Wirable() bool { return p.Rate <= Uniform }

// Value is what an unwired input holds. The port's Type says which field is set.
type Value struct {
	Numbers  []float64 // one, or one for each component; an Option's index
	Text     string    // an Option's name, a Source, or a Path that is ready to open
	Spots    []Spot
	Gradient []Stop
	Curve    []Point
}

// Spot is one magnetic pole on a star: degrees, body radii, and a sign.
type Spot struct {
	Lat, Lon, Radius, Polarity float64
}

// Stop is a colour, in linear sRGB, at a place from 0 to 1 along a gradient.
type Stop struct {
	At    float64
	Color [3]float64
}

// Point is a control point of a curve. X runs from 0 to 1.
type Point struct {
	X, Y float64
}
