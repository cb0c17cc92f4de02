package nodes

// Table is a texture that the CPU makes. Row 0 is at v = 0, the top of a picture.
type Table struct {
	Width, Height int
	Texels        []float32 // linear RGBA
	Sampling      Sampling
}

// Sampling is how a texture is read. It is always filtered linearly.
type Sampling struct {
	RepeatU, RepeatV bool // else clamped
	Mipmaps          bool
}

// Baker names a way to make a Table from a node's inputs.
type Baker string

// Args are the values of a node's Host and Static inputs, by name.
type Args map[string]Value

// Number returns the first number of an input.
func (a Args) Number(name string) float64 { return a[name].Numbers[0] }

// The bakers that turn the value written on a port into its texture. Each reads the input "value".
const (
	SpotsBaker    Baker = "spots"
	GradientBaker Baker = "gradient"
	CurveBaker    Baker = "curve"
)
