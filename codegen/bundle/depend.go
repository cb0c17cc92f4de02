package bundle

import (
	"slices"

	"orrery/nodes/ir"
)

// Dependencies lists, for each pass, the uniforms whose change makes it run again: those it reads, and
// those behind the results it reads. All passes that use buffers share one list, so a host can zero
// every buffer before it runs them, or keep none between frames.
func (b *Bundle) Dependencies() [][]*ir.Var {
	lists := make([][]*ir.Var, len(b.Program.Passes))
	behind := map[*ir.Var][]*ir.Var{}
	var shared []*ir.Var
	for i, pass := range b.Program.Passes {
		reads := Reads(pass.Mains()...)
		for _, v := range reads {
			if lists[i] = union(lists[i], behind[v]...); !v.Type.Resource() {
				lists[i] = union(lists[i], v)
			}
		}
		if pass.UsesBuffers() {
			shared = union(shared, lists[i]...)
			lists[i] = slices.Clone(shared)
		}
		for _, v := range reads {
			if readable := b.Readable(v); readable != v {
				behind[readable] = lists[i]
			}
		}
	}
	for i, pass := range b.Program.Passes {
		if pass.UsesBuffers() {
			lists[i] = shared
		}
	}
	return lists
}

func union(list []*ir.Var, more ...*ir.Var) []*ir.Var {
	for _, v := range more {
		if !slices.Contains(list, v) {
			list = append(list, v)
		}
	}
	return list
}
