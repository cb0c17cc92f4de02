package board

import (
	"errors"
	"slices"

	"orrery/app/editor/canvas/scene"
	"orrery/graph"
	"orrery/nodes"
	"orrery/preview/draw/shape"
)

// wiring draws a wire from a socket. Dragging from a wired input picks that wire up instead.
type wiring struct {
	plug    *scene.Plug
	lifted  *scene.Port // the input that the wire was taken from
	target  *scene.Port
	refusal error
}

func newWiring(b *Board, from *scene.Port) *wiring {
	g := &wiring{}
	if source := from.Source(); source != nil {
		b.marks.Doomed = map[*scene.Wire]bool{from.Wires[0]: true}
		g.lifted, from = from, source
	}
	g.plug = scene.NewPlug(from)
	b.marks.Plug, b.marks.Fitting = g.plug, map[*scene.Port]bool{}
	for _, n := range b.Scene().Nodes {
		for _, p := range g.plug.Facing(n) {
			b.marks.Fitting[p] = g.plug.Fits(p) == nil
		}
	}
	return g
}

func (g *wiring) drag(b *Board, p Pointer) {
	at := b.follow(p)
	g.target, g.refusal = g.aim(b.hit(p.At))
	b.marks.PlugAt, b.marks.Refusal = at, ""
	if g.refusal != nil {
		b.marks.Refusal = g.refusal.Error()
	} else if g.target != nil {
		b.marks.PlugAt = g.target.Socket()
	}
}

// aim returns the port that the wire would go to: the one under the pointer, or the best on that node.
func (g *wiring) aim(hit scene.Hit) (*scene.Port, error) {
	held := g.plug.Held
	if hit.Node == nil {
		return nil, nil
	}
	if hit.Node == held.Node && (hit.Port == nil || hit.Port.Output == held.Output) {
		return held, nil
	}
	port := hit.Port
	if port == nil || port.Output == held.Output && (hit.Part != scene.OnSocket || hit.Node.Form == scene.Dot) {
		if best := g.plug.Best(hit.Node); best != nil {
			return best, nil
		}
		facing := g.plug.Facing(hit.Node)
		if len(facing) == 0 {
			return nil, errors.New("this node has no port for the other end of the wire")
		}
		port = facing[0]
	}
	return port, g.plug.Fits(port)
}

func (g *wiring) drop(b *Board, p Pointer) {
	var edits []graph.Edit
	if g.lifted != nil {
		edits = append(edits, unplug(g.lifted))
	}
	switch {
	case b.model.Refuse(g.refusal) != nil:
	case g.target == nil && g.lifted == nil:
		b.search(p.At, g.plug.Held)
	case g.target == nil, g.target == g.plug.Held:
		b.do(edits...)
	case g.target != g.lifted:
		b.do(append(edits, b.connect(g.plug.Wire(g.target)))...)
	}
}

// connect returns the edit that makes a wire.
func (b *Board) connect(w scene.Wire) graph.Edit {
	doc, to := b.Scene().Doc, w.To
	switch {
	case w.From.Spare:
		return b.model.Expose(to.Node.Name, to.Spec)
	case to.Spare:
		return graph.SetOutput{Name: freeOutputName(w.From.Spec.Name, to.Node), Value: w.From.Spell(doc)}
	case to.Node.Form == scene.Dock:
		return graph.SetOutput{Name: to.Spec.Name, Value: w.From.Spell(doc), Help: to.Spec.Help}
	}
	return graph.SetInput{Node: to.Node.Name, Input: to.Spec.Name, Value: w.From.Spell(doc)}
}

// unplug returns the edit that takes the wire off an input. A module's output goes with its wire.
func unplug(input *scene.Port) graph.Edit {
	if input.Node.Form == scene.Dock {
		return graph.RemoveOutput{Name: input.Spec.Name}
	}
	return graph.ClearInput{Node: input.Node.Name, Input: input.Spec.Name}
}

// OpenSearch asks for a node to add at the pointer.
func (b *Board) OpenSearch() { b.search(b.cursor(), nil) }

// search asks for a node to add at a point of the viewport, and to wire to held if that is not nil.
func (b *Board) search(at shape.Point, held *scene.Port) {
	place := b.steer().ToCanvas(at)
	accepts := func(def *nodes.Def) bool { return held == nil || suits(def, held) }
	b.host.Search(at, accepts, func(typeName string) { b.add(typeName, place, held) })
}

// suits reports whether a new node of that type could be wired to held.
func suits(def *nodes.Def, held *scene.Port) bool {
	if held.Output {
		return slices.ContainsFunc(def.Inputs, func(p nodes.Port) bool {
			return !p.Advanced && (held.Type == "" || scene.Carries(held.Type, held.Varying, &p) == nil)
		})
	}
	return slices.ContainsFunc(def.Outputs, func(p nodes.Port) bool {
		return held.Spec.Type == "" || scene.Carries(p.Type, false, held.Spec) == nil
	})
}
