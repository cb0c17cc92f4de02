package preview

import (
	"context"

	"github.com/go-gl/gl/v4.3-core/gl"

	"orrery/codegen"
	"orrery/nodes"
)

// RunPasses returns what every pass writes, for an export that cannot run them itself.
func (g *GPU) RunPasses(program *codegen.Program, view View) (*codegen.Results, error) {
	all := &codegen.Results{Textures: map[*codegen.Texture]*nodes.Table{}, Buffers: map[*codegen.Buffer][]uint32{}}
	_, err := g.do(context.Background(), program, view, func(r *run) error {
		for _, t := range program.Textures {
			if r.plan.writers[t.Var] == nil {
				continue
			}
			made, err := r.resource(t.Var)
			if err != nil {
				return err
			}
			table := &nodes.Table{Width: t.Size[0], Height: t.Size[1], Texels: make([]float32, 4*t.Size[0]*t.Size[1]), Sampling: t.Sampling}
			bindTexture(spareUnit, made.id)
			gl.GetTexImage(gl.TEXTURE_2D, 0, gl.RGBA, gl.FLOAT, gl.Ptr(table.Texels))
			all.Textures[t] = table
		}
		for _, b := range program.Buffers {
			made, err := r.resource(b.Var)
			if err != nil {
				return err
			}
			all.Buffers[b] = readWords(made.id, bufferBytes(b)/4)
		}
		return nil
	})
	return all, err
}

func readWords(buffer uint32, count int) []uint32 {
	words := make([]uint32, count)
	gl.BindBuffer(gl.COPY_READ_BUFFER, buffer)
	gl.GetBufferSubData(gl.COPY_READ_BUFFER, 0, 4*count, gl.Ptr(words))
	return words
}
