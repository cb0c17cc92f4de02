package thumbs

import (
	"context"
	"image"
	"image/color"
	"math"
	"slices"

	"orrery/app/editor/canvas/paint"
	"orrery/app/editor/canvas/scene"
	"orrery/app/editor/dial"
	"orrery/app/editor/palette"
	"orrery/codegen"
	"orrery/graph"
	"orrery/nodes"
	"orrery/preview"
)

var square = image.Rect(0, 0, 144, 144)

// subject is what the background needs to know of a node.
type subject struct {
	name   string
	output nodes.Type // empty for a layer
	radius float64    // of what it draws
}

func newSubject(n *scene.Node) (subject, bool) {
	sub := subject{name: n.Name, radius: 1}
	switch {
	case n.Def == nil || n.Form != scene.Card:
		return sub, false
	case n.Def.Layer == nil && len(n.Outputs) > 0:
		sub.output = n.Outputs[0].Type
		return sub, sub.output.Width() > 0
	}
	for _, name := range []string{"radius", "outer"} {
		if p := n.Port(name, false); p != nil && len(p.Value.Numbers) > 0 {
			sub.radius = max(sub.radius, p.Value.Numbers[0])
		}
	}
	return sub, n.Def.Layer != nil
}

func (sub subject) render(ctx context.Context, gpu *preview.GPU, library codegen.Library, of *material) (paint.Thumbnail, error) {
	// Live code stays the same while values change, so the GPU compiles each thumbnail only once.
	solo := &codegen.Output{Node: append(slices.Clone(of.path), sub.name)}
	program, err := codegen.Compile(upstream(of.root, solo.Node[0]), library, codegen.Options{Live: true, Solo: solo})
	if err != nil {
		return paint.Thumbnail{}, err
	}
	// The disc spills a little past the square, so that the canvas's own smooth circle is its edge.
	const spill = 0.965
	view := preview.ThumbnailView(program.Scene)
	view.Camera.Distance *= spill * sub.radius
	if sub.output == "" {
		view.Scene.Exposure, view.Scene.ToneMap, view.Transparent = program.Scene.Exposure, program.Scene.ToneMap, false
		picture := image.NewRGBA(square)
		_, err = gpu.RenderContext(ctx, program, view, picture)
		return paint.Thumbnail{Image: picture}, err
	}
	values := preview.NewImage(square)
	_, err = gpu.RenderHDR(program, view, values)
	return develop(values, sub.output), err
}

// upstream returns a document with only one node and all that feeds it, so that its thumbnail neither
// waits for the rest nor fails with it.
func upstream(doc *graph.Document, node string) *graph.Document {
	part := *doc
	part.Nodes, part.Outputs = nil, nil
	seen := map[string]bool{}
	for queue := []string{node}; len(queue) > 0; queue = queue[1:] {
		n := doc.Node(queue[0])
		if n == nil || seen[n.Name] {
			continue
		}
		seen[n.Name], part.Nodes = true, append(part.Nodes, n)
		for _, input := range n.Inputs {
			if wire, ok := doc.Wire(input.Value); ok {
				queue = append(queue, wire.Node)
			}
		}
	}
	return &part
}

// develop makes a picture of a node's values. Numbers that stray from 0 to 1 are stretched to fit,
// and colours are dimmed to fit, so that kelvins and bright light both show their pattern.
func develop(values *preview.Image, output nodes.Type) paint.Thumbnail {
	channels := min(output.Width(), 3)
	low, high := extent(values, channels)
	caption := dial.Format(low, 3) + " to " + dial.Format(high, 3)
	flat := high-low <= 1e-4*max(math.Abs(high), 1e-3)
	if flat && channels == 1 {
		return paint.Thumbnail{Caption: dial.Format(high, 3)}
	}
	switch {
	case output == nodes.Color || flat:
		low, high = 0, max(high, 1)
	case low > -0.01 && high < 1.01 && high-low > 0.2:
		low, high = 0, 1
	}

	picture := image.NewRGBA(values.Rect)
	for y := range values.Rect.Dy() {
		for x := range values.Rect.Dx() {
			pixel := values.At(x, y)
			var level [3]float64
			for c := range level {
				if pixel[3] > 0 && (c < channels || channels == 1) {
					level[c] = (float64(pixel[c]/pixel[3]) - low) / (high - low)
				}
			}
			picture.Set(x, y, palette.Mix(palette.Void, tone(level, output), relief(x, y, values.Rect.Dx())))
		}
	}
	return paint.Thumbnail{Image: picture, Caption: caption}
}

// extent returns the least and the greatest finite value on the disc.
func extent(values *preview.Image, channels int) (low, high float64) {
	low, high = math.MaxFloat32, -math.MaxFloat32
	for pixel := range slices.Chunk(values.Pix, 4) {
		for _, v := range pixel[:channels] {
			if x := float64(v); pixel[3] == 1 && math.Abs(x) <= math.MaxFloat32 {
				low, high = min(low, x), max(high, x)
			}
		}
	}
	return min(low, high), high
}

// tone shows colours as light, and other numbers as even steps of lightness.
func tone(level [3]float64, output nodes.Type) color.NRGBA {
	if output == nodes.Color {
		return palette.Display(level)
	}
	step := func(x float64) uint8 { return uint8(255 * min(max(x, 0), 1)) }
	return color.NRGBA{R: step(level[0]), G: step(level[1]), B: step(level[2]), A: 0xff}
}

// relief dims the rim a little, so that even a flat colour reads as a globe.
func relief(x, y, side int) float64 {
	u, v := 2*float64(x)/float64(side)-1, 2*float64(y)/float64(side)-1
	return 0.7 + 0.3*math.Sqrt(max(1-u*u-v*v, 0))
}
