package board

import (
	"fmt"
	"strings"

	"orrery/app/editor/canvas/scene"
)

// Gesture is one thing that the mouse can do on the canvas.
type Gesture struct {
	Input, Does string
}

// Gestures lists them all, for a help sheet.
var Gestures = []Gesture{
	{"Middle or right drag", "Pan"},
	{"Wheel", "Zoom at the pointer"},
	{"Right click", "Add a node, or open a node's menu"},
	{"Drag on empty space", "Select in a box; Shift adds"},
	{"Drag from a socket", "Wire; drop on empty space to add a node"},
	{"Drag a node onto a wire", "Insert it"},
	{"Ctrl+drag", "Cut wires"},
	{"Double click a wire", "Add a reroute"},
	{"Drag a value", "Change it; Shift is finer"},
	{"Click a value", "Type it"},
	{"Double click a thumbnail or output", "Show it alone in the preview"},
	{"Double click a node", "Enter a module, or rename"},
	{"Escape", "Give up a drag"},
}

// hint explains what is under the pointer.
func hint(hit scene.Hit) string {
	switch n, p := hit.Node, hit.Port; {
	case hit.Part == scene.OnWire:
		return "Double click to add a reroute. Ctrl+drag across wires to cut them."
	case hit.Part == scene.OnHeading:
		return "Drag to move the frame. Double click to rename it."
	case hit.Part == scene.OnOrb:
		return "Double click to show this alone in the preview."
	case n == nil:
		return ""
	case p != nil && (p.Type == "" || p.Spare):
		return oneLine(p.Spec.Help)
	case p != nil:
		return fmt.Sprintf("%s (%s)   %s", p.Spec.Name, p.Type, oneLine(p.Spec.Help))
	case n.Problem != "":
		return n.Problem
	case n.Module:
		return "Double click to enter. " + oneLine(n.Help)
	default:
		return oneLine(n.Help)
	}
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
