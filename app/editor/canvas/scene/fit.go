package scene

import (
	"errors"
	"fmt"

	"orrery/codegen"
	"orrery/nodes"
)

// Plug is the loose end of a wire whose other end is held in a port.
type Plug struct {
	Held  *Port
	loops map[*Node]bool // the nodes at which the wire would close a cycle
}

// NewPlug starts a wire at a port.
func NewPlug(held *Port) *Plug {
	return &Plug{held, held.Node.Reach(!held.Output)}
}

// Reach returns n and all that it feeds, or with downstream false, all that feeds it.
func (n *Node) Reach(downstream bool) map[*Node]bool {
	reached := map[*Node]bool{n: true}
	for queue := []*Node{n}; len(queue) > 0; queue = queue[1:] {
		ports := queue[0].Inputs
		if downstream {
			ports = queue[0].Outputs
		}
		for _, p := range ports {
			for _, w := range p.Wires {
				for _, next := range []*Node{w.From.Node, w.To.Node} {
					if !reached[next] {
						reached[next], queue = true, append(queue, next)
					}
				}
			}
		}
	}
	return reached
}

// Wire returns the wire that plugging into p would make.
func (plug *Plug) Wire(p *Port) Wire {
	if plug.Held.Output {
		return Wire{From: plug.Held, To: p}
	}
	return Wire{From: p, To: plug.Held}
}

// Fits returns nil, or why the plug cannot go into p.
func (plug *Plug) Fits(p *Port) error {
	switch {
	case p.Output && plug.Held.Output:
		return errors.New("both ends are outputs; a wire runs from an output to an input")
	case !p.Output && !plug.Held.Output:
		return errors.New("both ends are inputs; a wire runs from an output to an input")
	case p.Node == plug.Held.Node:
		return errors.New("a node cannot feed itself")
	}
	w := plug.Wire(p)
	if plug.loops[p.Node] {
		return fmt.Errorf("this would make a cycle: %q already feeds %q", w.To.Node.Name, w.From.Node.Name)
	}
	return w.Fits()
}

// Fits returns nil, or why the types or rates of the wire's ends disagree.
func (w *Wire) Fits() error {
	from, to := w.From, w.To
	switch {
	case from.Spare && to.Node.Form == Dock:
		return errors.New("a new input needs a node's input to take its type from")
	case from.Spare, to.Node.Form == Dock, from.Type == "", to.Spec.Type == "":
		return nil
	case from.Node.Form == Dock && !to.Wirable() && from.Type == to.Spec.Type:
		return nil // a module's input may carry a fixed value
	}
	return Carries(from.Type, from.Varying, to.Spec)
}

// Carries returns nil, or why an input cannot take a wire of that type.
func Carries(t nodes.Type, varying bool, to *nodes.Port) error {
	if err := codegen.Fits(t, to); err != nil {
		return fmt.Errorf("%q %w", to.Name, err)
	}
	if varying && to.Rate == nodes.Uniform {
		return fmt.Errorf("%q must be the same for every pixel, but this wire varies across the surface", to.Name)
	}
	return nil
}

// Facing returns the ports on the side of n that the plug could go to.
func (plug *Plug) Facing(n *Node) []*Port {
	if plug.Held.Output {
		return n.Inputs
	}
	return n.Outputs
}

// Best returns the port of n that suits the plug most, or nil if none fits.
func (plug *Plug) Best(n *Node) *Port {
	var best *Port
	for _, p := range plug.Facing(n) {
		if !p.Hidden && plug.Fits(p) == nil && (best == nil || plug.merit(p) > plug.merit(best)) {
			best = p
		}
	}
	return best
}

// merit prefers an input that is free, and then a port of the very same type. An input that the
// pixel feeds when left out, such as a position, is rarely the place for a single number.
func (plug *Plug) merit(p *Port) int {
	merit := 0
	if p.Output || p.Source() == nil && p.Control != Chip {
		merit += 4
	}
	if held := plug.Held.Type; p.Type == held || p.Spec.Adapts || p.Type == nodes.Color && held == nodes.Float {
		merit += 2
	}
	return merit
}
