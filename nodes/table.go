package nodes

// Table is a texture that the CPU makes. Row 0 is at v = 0, the top of a picture.
type Table struct {
	Width, Height int
	Texels        []float32 // linear RGBA
	Sampling      Sampling
}

// Halved returns the table with half as many texels each way, each the mean of four.
func (t *Table) Halved() *Table {
	half := &Table{Width: max(t.Width/2, 1), Height: max(t.Height/2, 1), Sampling: t.Sampling}
	half.Texels = make([]float32, 4*half.Width*half.Height)
	for y := range 2 * half.Height {
		for x := range 2 * half.Width {
			from, to := 4*(min(y, t.Height-1)*t.Width+min(x, t.Width-1)), 4*(y/2*half.Width+x/2)
			for c := range 4 {
				half.Texels[to+c] += t.Texels[from+c] / 4
			}
		}
	}
	return half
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
