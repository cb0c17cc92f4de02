package preview

import (
	"image"
	"math"
	"math/bits"

	"github.com/go-gl/gl/v4.3-core/gl"

	"orrery/codegen"
	"orrery/nodes"
)

// meshKey describes sheets of quads, which is what every mesh is.
type meshKey struct {
	shape                 nodes.Mesh
	columns, rows, sheets int
}

// fullMeshSide is the size of picture, in pixels, that needs all of a mesh's detail.
const fullMeshSide = 1024

// meshFor halves a draft's mesh for each halving of the picture, since small triangles are slow to fill.
func meshFor(layer *codegen.Layer, draft bool, picture image.Point) meshKey {
	columns, rows, sheets := layer.Grid()
	halvings := min(bits.Len(uint(fullMeshSide/min(picture.X, picture.Y)/2)), 2)
	if draft && layer.Mesh == nodes.SphereMesh && layer.Displaced {
		columns, rows = columns/2>>halvings, rows/2>>halvings
	}
	if draft && layer.Mesh == nodes.RibbonsMesh {
		columns >>= halvings
	}
	return meshKey{layer.Mesh, columns, rows, sheets}
}

// vertex returns the corner at u across and v up a sheet.
func (k meshKey) vertex(u, v float64, sheet int) (x, y, z float64) {
	// The last column is exactly the first, so that no crack opens between them.
	sin, cos := math.Sincos(2 * math.Pi * math.Mod(u, 1))
	switch k.shape {
	case nodes.SphereMesh:
		across := math.Sin(math.Pi * math.Mod(v, 1))
		return cos * across, sin * across, -math.Cos(math.Pi * v)
	case nodes.RingMesh:
		return cos, sin, v
	case nodes.RibbonsMesh:
		return u, 2*v - 1, float64(sheet)
	}
	return 2*u - 1, 2*v - 1, 0
}

func (k meshKey) vertices() int { return (k.columns + 1) * (k.rows + 1) * k.sheets }

// A driver remembers only the last few vertices that it shaded. Down a strip this narrow, each row finds
// those of the row before, so a vertex is shaded about once rather than twice.
const stripColumns = 8

func (k meshKey) triangles() (vertices []float32, indices []uint32) {
	strip := stripColumns
	if k.rows == 1 {
		strip = k.columns
	}
	for sheet := range k.sheets {
		for left := 0; left < k.columns; left += strip {
			columns := min(strip, k.columns-left)
			for row := range k.rows + 1 {
				for column := range columns + 1 {
					if corner := uint32(len(vertices) / 3); row < k.rows && column < columns {
						above := corner + uint32(columns) + 1
						indices = append(indices, corner, corner+1, above+1, corner, above+1, above)
					}
					x, y, z := k.vertex(float64(left+column)/float64(k.columns), float64(row)/float64(k.rows), sheet)
					vertices = append(vertices, float32(x), float32(y), float32(z))
				}
			}
		}
	}
	return vertices, indices
}

type mesh struct {
	array   uint32
	buffers [2]uint32
	indices int32
}

func (*mesh) cost() int { return 1 }

func (m *mesh) free() {
	gl.DeleteVertexArrays(1, &m.array)
	gl.DeleteBuffers(2, &m.buffers[0])
}

func (g *GPU) drawMesh(key meshKey) {
	if key.sheets == 0 {
		return
	}
	m := g.meshes.get(key, func() *mesh {
		vertices, indices := key.triangles()
		m := &mesh{indices: int32(len(indices))}
		gl.GenVertexArrays(1, &m.array)
		gl.BindVertexArray(m.array)
		gl.GenBuffers(2, &m.buffers[0])
		gl.BindBuffer(gl.ARRAY_BUFFER, m.buffers[0])
		gl.BufferData(gl.ARRAY_BUFFER, 4*len(vertices), gl.Ptr(vertices), gl.STATIC_DRAW)
		gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, m.buffers[1])
		gl.BufferData(gl.ELEMENT_ARRAY_BUFFER, 4*len(indices), gl.Ptr(indices), gl.STATIC_DRAW)
		gl.VertexAttribPointerWithOffset(0, 3, gl.FLOAT, false, 0, 0)
		gl.EnableVertexAttribArray(0)
		return m
	})
	gl.BindVertexArray(m.array)
	gl.DrawElementsWithOffset(gl.TRIANGLES, m.indices, gl.UNSIGNED_INT, 0)
}
