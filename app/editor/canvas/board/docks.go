package board

import (
	"strconv"

	"orrery/app/editor/canvas/arrange"
	"orrery/app/editor/canvas/scene"
	"orrery/graph"
	"orrery/preview/draw/shape"
)

// slide moves a Dock, which cannot be selected and so is never carried.
type slide struct {
	dock *scene.Node
	grip shape.Point
}

func (g slide) drag(b *Board, p Pointer) {
	g.dock.MoveTo(arrange.Snap(b.follow(p).Sub(g.grip)))
	b.Scene().Moved(func(n *scene.Node) bool { return n == g.dock })
}

func (g slide) drop(b *Board, _ Pointer) { b.do(b.place([]*scene.Node{g.dock})) }

func (slide) cancel(b *Board) { b.built = nil }

func freeOutputName(base string, outputs *scene.Node) string {
	name := base
	for i := 2; outputs.Port(name, false) != nil; i++ {
		name = base + strconv.Itoa(i)
	}
	return name
}

func (b *Board) renameDockPort(p *scene.Port) {
	if p == nil || p.Spare {
		return
	}
	b.askName(p.Row().Min, "Port name", p.Spec.Name, func(name string) graph.Edit {
		if p.Output {
			return graph.RenameParameter{From: p.Spec.Name, To: name}
		}
		return graph.RenameOutput{From: p.Spec.Name, To: name}
	})
}

func (b *Board) dockMenu(p *scene.Port, at shape.Point) {
	if p == nil || p.Spare {
		return
	}
	b.host.Choose(at, []string{"Rename", "Remove"}, func(i int) {
		switch {
		case i == 0:
			b.renameDockPort(p)
		case p.Output:
			b.do(graph.RemoveParameter{Name: p.Spec.Name})
		default:
			b.do(unplug(p))
		}
	})
}
