package preview

import (
	"crypto/sha256"
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/go-gl/gl/v4.3-core/gl"

	"orrery/codegen"
	"orrery/nodes/ir"
)

// resource is a texture or buffer that is up to date.
type resource struct {
	id    uint32
	stamp string // equal stamps mean equal contents
}

// results are the textures and buffers of a passGroup.
type results struct {
	textures []*texture
	buffers  []uint32
	bytes    int
	stamp    string // of all that was read to fill them
}

func (s *results) cost() int { return s.bytes }

func (s *results) free() {
	for _, t := range s.textures {
		t.free()
	}
	for i := range s.buffers {
		gl.DeleteBuffers(1, &s.buffers[i])
	}
}

func bufferBytes(b *codegen.Buffer) int { return 4 * b.Var.Type.Elem.Width * max(b.Count, 1) }

func newBuffer(b *codegen.Buffer) (id uint32) {
	gl.GenBuffers(1, &id)
	gl.BindBuffer(gl.COPY_WRITE_BUFFER, id)
	gl.BufferData(gl.COPY_WRITE_BUFFER, bufferBytes(b), nil, gl.DYNAMIC_COPY)
	return id
}

func zeroBuffer(id uint32, bytes int) {
	gl.BindBuffer(gl.COPY_WRITE_BUFFER, id)
	gl.ClearBufferSubData(gl.COPY_WRITE_BUFFER, gl.R32UI, 0, bytes, gl.RED_INTEGER, gl.UNSIGNED_INT, nil)
}

func newResults(group *passGroup) *results {
	s := &results{bytes: 64 << 10}
	for _, t := range group.textures {
		made := newTexture(image.Pt(t.Size[0], t.Size[1]), texelFormat(t.Target.Half), t.Sampling)
		s.textures = append(s.textures, made)
		s.bytes += made.cost()
	}
	for _, b := range group.buffers {
		s.buffers = append(s.buffers, newBuffer(b))
		s.bytes += bufferBytes(b)
	}
	return s
}

// resource finds or makes what a global names. Only what some shader reads is ever made.
func (r *run) resource(v *ir.Var) (resource, error) {
	if known, ok := r.ready[v]; ok {
		return known, nil
	}
	if group := r.plan.writers[v]; group != nil {
		err := r.update(group)
		return r.ready[v], err
	}
	if b := r.plan.buffers[v]; b != nil { // that no pass writes
		group := &passGroup{key: fmt.Sprint("zeros ", bufferBytes(b)), buffers: []*codegen.Buffer{b}}
		err := r.update(group)
		return r.ready[v], err
	}
	recipe := r.plan.textures[v].Recipe
	t, ok := r.tables.find(recipe.Key)
	if !ok {
		table, err := recipe.Baker.Bake(recipe.Args)
		if err != nil {
			return resource{}, err
		}
		t = r.tables.get(recipe.Key, func() *texture { return uploadTable(table) })
	}
	r.ready[v] = resource{t.id, recipe.Key}
	return r.ready[v], nil
}

// publish lets shaders bind a group's results.
func (r *run) publish(group *passGroup, s *results, stamp string) {
	for i, t := range group.textures {
		made := resource{s.textures[i].id, fmt.Sprint(stamp, "texture", i)}
		r.ready[t.Var], r.ready[t.Target] = made, made
	}
	for i, b := range group.buffers {
		made := resource{s.buffers[i], fmt.Sprint(stamp, "buffer", i)}
		r.ready[b.Var], r.ready[b.Target] = made, made
	}
}

// kernel is a dispatch that is ready to run.
type kernel struct {
	linked
	inputs      []input
	size, group image.Point
}

func (r *run) kernel(owner string, code *ir.Shader, size image.Point) (kernel, error) {
	s, err := r.link(owner, code)
	if err != nil {
		return kernel{}, err
	}
	inputs, err := r.inputs(s)
	return kernel{s, inputs, size, image.Pt(code.Threads[0], code.Threads[1])}, err
}

// update runs a group's passes, unless its results came from the same code and inputs.
func (r *run) update(group *passGroup) error {
	s := r.results.get(group.key, func() *results { return newResults(group) })
	r.publish(group, s, "")
	hash := sha256.New()
	kernels := make([][]kernel, len(group.passes))
	for i, pass := range group.passes {
		for _, code := range pass.Kernels {
			k, err := r.kernel(pass.Name, code.Shader, image.Pt(code.Size[0], code.Size[1]))
			if err != nil {
				return err
			}
			kernels[i] = append(kernels[i], k)
			reads := fmt.Append(slices.Clone(k.digest[:]), pass.Repeat, k.size)
			for _, in := range k.inputs {
				reads = fmt.Appendf(reads, "%v%q", r.value(in.Var), in.resource.stamp)
			}
			hash.Write(reads)
		}
	}
	stamp := string(hash.Sum(nil))
	if stamp != s.stamp {
		s.stamp = "" // in case this is cancelled half done
		if err := r.fill(group, s, kernels); err != nil {
			return err
		}
		s.stamp = stamp
	}
	r.publish(group, s, stamp)
	return nil
}

func (r *run) fill(group *passGroup, s *results, kernels [][]kernel) error {
	for i, b := range group.buffers {
		zeroBuffer(s.buffers[i], bufferBytes(b))
	}
	for i, pass := range group.passes {
		if err := r.runPass(pass, kernels[i]); err != nil {
			return err
		}
	}
	for _, t := range s.textures {
		t.updateMipmaps()
	}
	return nil
}

func (r *run) runPass(pass *codegen.Pass, kernels []kernel) error {
	defer r.stats.since(time.Now(), PassStep, pass.Name)
	for range pass.Repeat {
		if pass.While != nil {
			zeroBuffer(r.ready[pass.While.Target].id, 4)
		}
		for _, k := range kernels {
			if err := r.dispatch(k); err != nil {
				return err
			}
		}
		if pass.While != nil && readWords(r.ready[pass.While.Target].id, 1)[0] == 0 {
			break
		}
	}
	return nil
}

func (r *run) dispatch(k kernel) error {
	gl.UseProgram(k.id)
	r.bind(k.linked, k.inputs)
	first := k.location(k.Names[firstThread])
	defer gl.MemoryBarrier(gl.ALL_BARRIER_BITS)
	return r.inTiles(k.glProgram, k.size, k.group, func(tile image.Rectangle) {
		gl.Uniform3ui(first, uint32(tile.Min.X), uint32(tile.Min.Y), 0)
		dispatchThreads(tile.Size(), k.group)
	})
}

// dispatchThreads runs as many whole groups as cover the threads.
func dispatchThreads(threads, group image.Point) {
	gl.DispatchCompute(uint32((threads.X+group.X-1)/group.X), uint32((threads.Y+group.Y-1)/group.Y), 1)
}
