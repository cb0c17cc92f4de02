package scene

import (
	"math"
	"slices"

	"orrery/preview/draw/shape"
)

// DetailZoom is the least zoom at which nodes show their rows, and so the least at which a row can be hit.
const DetailZoom = 0.5

// Part is a kind of thing under the pointer.
type Part uint8

// The parts.
const (
	Nothing   Part = iota
	OnBody         // of Node; on a row, Port is set too
	OnOrb          // of Node
	OnFold         // of Node
	OnSocket       // of Port
	OnField        // Field of Port
	OnWire         // Wire
	OnHeading      // of Frame
)

// Hit is what lies under a point.
type Hit struct {
	Part  Part
	Node  *Node
	Port  *Port
	Field int
	Wire  *Wire
	Frame *Frame
}

// Hit returns the frontmost thing at p. Small targets stay easy to hit as the zoom falls.
func (s *Scene) Hit(p shape.Point, zoom float64) Hit {
	reach := min(max(11, 9/zoom), 20)
	for _, n := range slices.Backward(s.Nodes) {
		if !n.Grow(reach).Contains(p) {
			continue
		}
		if hit := n.hit(p, reach, zoom >= DetailZoom); hit.Part != Nothing {
			return hit
		}
	}
	if w := s.WireNear(p, 6/zoom, func(*Wire) bool { return true }); w != nil {
		return Hit{Part: OnWire, Wire: w}
	}
	for _, f := range slices.Backward(s.Frames) {
		if f.Heading().Contains(p) {
			return Hit{Part: OnHeading, Frame: f}
		}
	}
	return Hit{}
}

func (n *Node) hit(p shape.Point, reach float64, detailed bool) Hit {
	if n.Form == Dot {
		return n.hitDot(p)
	}
	var row *Port
	socket := Hit{}
	for _, port := range slices.Concat(n.Outputs, n.Inputs) {
		if port.Hidden {
			continue
		}
		if d := p.Sub(port.Socket()).Len(); d <= reach && port.Wirable() {
			socket, reach = Hit{Part: OnSocket, Node: n, Port: port}, d
		}
		if detailed && !port.InHeader() && math.Abs(p.Y-n.Min.Y-port.Y) <= RowHeight/2 {
			row = port
		}
	}
	switch {
	case socket.Part != Nothing || !n.Contains(p):
		return socket
	case row != nil:
		for i := range row.Fields() {
			if row.Field(i).Contains(p) {
				return Hit{Part: OnField, Node: n, Port: row, Field: i}
			}
		}
	case detailed && n.Folds && n.FoldRow().Contains(p):
		return Hit{Part: OnFold, Node: n}
	case detailed && n.Form == Card && p.Sub(n.Orb().Centre()).Len() <= OrbRadius:
		return Hit{Part: OnOrb, Node: n}
	}
	return Hit{Part: OnBody, Node: n, Port: row}
}

// hitDot treats a reroute's middle as its body, and the ring around that as its two sockets.
func (n *Node) hitDot(p shape.Point) Hit {
	switch offset := p.Sub(n.Centre()); {
	case offset.Len() <= DotRadius:
		return Hit{Part: OnBody, Node: n}
	case offset.Len() > 2*DotRadius:
		return Hit{}
	case offset.X > 0:
		return Hit{Part: OnSocket, Node: n, Port: n.Outputs[0]}
	}
	return Hit{Part: OnSocket, Node: n, Port: n.Inputs[0]}
}

// WireNear returns the nearest wanted wire within reach of p, or nil.
func (s *Scene) WireNear(p shape.Point, reach float64, wanted func(*Wire) bool) *Wire {
	var nearest *Wire
	for _, w := range s.Wires {
		if w.Bounds.Grow(reach).Contains(p) {
			if d := w.Distance(p); d <= reach && wanted(w) {
				nearest, reach = w, d
			}
		}
	}
	return nearest
}

// Within returns the nodes of the graph that touch r.
func (s *Scene) Within(r shape.Rect) []*Node {
	return slices.DeleteFunc(s.All(), func(n *Node) bool { return !n.Overlaps(r) })
}

// FrameAt returns the frontmost frame that holds p, or nil.
func (s *Scene) FrameAt(p shape.Point) *Frame {
	for _, f := range slices.Backward(s.Frames) {
		if f.Contains(p) {
			return f
		}
	}
	return nil
}
