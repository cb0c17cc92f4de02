package nodes

import "fmt"

// The bakers that nodes name in a @table line.
const (
	BlackbodyBaker Baker = "blackbody" // reads "min" and "max"
	ImageBaker     Baker = "image"     // reads "path" and "content"; the picture tiles
	EquirectBaker  Baker = "equirect"  // likewise, but the picture ends at the poles
)

// Bake makes the baker's table from a node's inputs.
func (b Baker) Bake(args Args) (*Table, error) {
	switch b {
	case SpotsBaker:
		return spotTable(args["value"].Spots)
	case SpotGroupsBaker:
		return spotTable(SpotGroups(args))
	case GradientBaker:
		return gradientTable(args["value"].Gradient), nil
	case CurveBaker:
		return curveTable(args["value"].Curve), nil
	case BlackbodyBaker:
		return blackbodyTable(args.Number("min"), args.Number("max")), nil
	case ImageBaker, EquirectBaker:
		picture, err := b.Picture(args)
		if err != nil {
			return nil, err
		}
		return picture.table(), nil
	}
	return nil, fmt.Errorf("there is no table called %q", string(b))
}

// rowTable samples texel from 0, at the centre of the first texel, to 1 at the centre of the last.
func rowTable(width int, texel func(at float64) [4]float64) *Table {
	table := &Table{Width: width, Height: 1}
	for i := range width {
		table.add(texel(float64(i) / float64(width-1)))
	}
	return table
}

func (t *Table) add(texel [4]float64) {
	t.Texels = append(t.Texels, float32(texel[0]), float32(texel[1]), float32(texel[2]), float32(texel[3]))
}
