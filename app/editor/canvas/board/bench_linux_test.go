package board

import (
	"fmt"
	"image"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"orrery/app/editor/canvas/paint"
	"orrery/app/editor/canvas/scene"
	"orrery/preview/draw"
	"orrery/preview/draw/batch"
	"orrery/preview/draw/shape"
	"orrery/preview/draw/typeset"
)

// largeRig has 2,000 nodes and nearly 3,000 wires, in a 1600x900 window.
func largeRig(b *testing.B) *rig {
	const columns, rows = 50, 40
	var graph, layout strings.Builder
	for i := range columns * rows {
		fmt.Fprintf(&graph, "  n%d:\n    type: Mix\n    t: 0.25\n", i)
		if i >= rows {
			fmt.Fprintf(&graph, "    a: n%d\n", i-rows)
		}
		if i >= 2*rows && i%2 == 1 {
			fmt.Fprintf(&graph, "    b: n%d\n", i-2*rows-1)
		}
		fmt.Fprintf(&layout, "  n%d: [%d, %d]\n", i, i/rows*260, i%rows*180)
	}
	r := newRig(b, "\nnodes:\n"+graph.String()+"layout:\n"+layout.String())
	r.SetViewport(shape.Pt(1600, 900))
	return r
}

// benchmarkPan pans at each level of detail, and hands every frame to finish.
func benchmarkPan(b *testing.B, finish func(*shape.List)) {
	font, err := typeset.Parse(goregular.TTF)
	if err != nil {
		b.Fatal(err)
	}
	thumbnail := paint.Thumbnail{Image: image.NewRGBA(image.Rect(0, 0, 144, 144))}
	painter := paint.Painter{Regular: font, Bold: font, Thumbnail: func(string) paint.Thumbnail { return thumbnail }}
	r := largeRig(b)
	for _, zoom := range []float64{1, scene.DetailZoom, 0.35, paint.TitleZoom, r.View().Zoom} {
		b.Run(fmt.Sprintf("zoom %.2f", zoom), func(b *testing.B) {
			var list shape.List
			r.steer().Zoom = zoom
			r.Press(Pointer{}, Middle, false)
			var before, after syscall.Rusage
			_ = syscall.Getrusage(syscall.RUSAGE_SELF, &before) // it fails only on a wrong argument
			for i := 0; b.Loop(); i++ {
				r.Track(Pointer{At: shape.Pt(float64(i%50), 10)})
				painter.Paint(&list, r.State(), image.Pt(1600, 900))
				r.Scene().Within(r.View().Visible()) // the nodes that want thumbnails
				finish(&list)
			}
			_ = syscall.Getrusage(syscall.RUSAGE_SELF, &after)
			b.ReportMetric(float64(after.Utime.Nano()-before.Utime.Nano())/1e6/float64(b.N), "CPU-ms/frame")
		})
	}
}

// BenchmarkPan is all our own work for one frame, from the mouse event to the quads for the GPU.
func BenchmarkPan(b *testing.B) { benchmarkPan(b, new(batch.Batch).Build) }

// BenchmarkPanOnGPU adds the driver's work, up to the finished image.
func BenchmarkPanOnGPU(b *testing.B) {
	painter, err := draw.NewPainter()
	if err != nil {
		b.Fatal(err)
	}
	defer painter.Close()
	var picture image.RGBA
	benchmarkPan(b, func(list *shape.List) {
		if err := painter.Paint(list, &picture); err != nil {
			b.Error(err)
		}
	})
}

func BenchmarkCarry(b *testing.B) {
	r := largeRig(b)
	r.Reveal("n1000")
	start := r.at(r.title("n1000"))
	r.Press(start, Primary, false)
	for i := 0; b.Loop(); i++ {
		r.Track(Pointer{At: start.At.Add(shape.Pt(float64(i%50*10), 10))})
	}
}

func BenchmarkRebuild(b *testing.B) {
	r := largeRig(b)
	for b.Loop() {
		r.built = nil
		r.Scene()
	}
}

func BenchmarkAutoLayout(b *testing.B) {
	s := largeRig(b).Scene()
	for b.Loop() {
		s.Arrange(s.All())
	}
}
