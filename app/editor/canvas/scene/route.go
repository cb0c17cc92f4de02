package scene

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"orrery/preview/draw/shape"
)

// A wire that ran behind a card would seem to join that card's sockets, so wires go round.
const (
	clearance  = 11  // between a card and the nearest wire that passes it
	laneWidth  = 5   // between wires that pass side by side
	widestPass = 20  // that they take up together
	runUp      = 16  // the least room in which a wire can turn
	mostCards  = 400 // between a wire's ends; past this it goes straight
)

// pass is one edge of a card that wires run along. Wires from one output share a lane.
type pass struct {
	left, right, y float64
	outwards       float64 // -1 over the top, 1 underneath
}

// route gives every wire a Path that keeps clear of some cards.
func (s *Scene) route(cards []*Node) {
	slices.SortFunc(cards, func(a, b *Node) int { return cmp.Or(cmp.Compare(a.Min.X, b.Min.X), cmp.Compare(a.Min.Y, b.Min.Y)) })
	routes, lanes := make([][]pass, len(s.Wires)), map[pass][]*Port{}
	for i, w := range s.Wires {
		from, to := w.From.Socket(), w.To.Socket()
		if near := between(cards, from.X, to.X); w.From.Node.Form != Dock && len(near) <= mostCards {
			routes[i] = detour(from, to, near)
		}
		for _, p := range routes[i] {
			if !slices.Contains(lanes[p], w.From) {
				lanes[p] = append(lanes[p], w.From)
			}
		}
	}
	for p, outputs := range lanes {
		slices.SortStableFunc(outputs, func(a, b *Port) int {
			return cmp.Compare(p.outwards*a.Socket().Y, p.outwards*b.Socket().Y)
		})
	}
	for i, w := range s.Wires {
		at := w.From.Socket()
		w.Path = w.Path[:0]
		for _, p := range routes[i] {
			spacing := min(laneWidth, widestPass/float64(len(lanes[p])))
			y := p.y + p.outwards*spacing*float64(slices.Index(lanes[p], w.From))
			w.Path = append(w.Path, Cable(at, shape.Pt(p.left, y)), shape.Line(shape.Pt(p.left, y), shape.Pt(p.right, y)))
			at = shape.Pt(p.right, y)
		}
		w.Path = append(w.Path, Cable(at, w.To.Socket()))
		w.Bounds = w.Path[0].Bounds()
		for i := range w.Path {
			w.Bounds = w.Bounds.Union(w.Path[i].Bounds())
		}
	}
}

// between returns those of some cards, sorted from the left, that start between two places.
func between(cards []*Node, left, right float64) []*Node {
	cards = cards[sort.Search(len(cards), func(i int) bool { return cards[i].Min.X >= left+runUp }):]
	return cards[:sort.Search(len(cards), func(i int) bool { return cards[i].Min.X >= right })]
}

// detour returns the passes that take a wire round the cards in its way, from left to right.
func detour(from, to shape.Point, cards []*Node) []pass {
	cable, span := Cable(from, to), shape.Span(from, to).Grow(clearance/2)
	for _, card := range cards {
		if card.Max.X > to.X-runUp || !card.Overlaps(span) {
			continue
		}
		crossing := shape.Span(atX(&cable, card.Min.X), atX(&cable, card.Max.X))
		if !crossing.Grow(clearance / 2).Overlaps(card.Rect) {
			continue
		}
		p := shorterWay(from, to, crossing.Centre().Y, wall(card, cards, to.X-runUp), card.Frame)
		before := detour(from, shape.Pt(p.left, p.y), between(cards, from.X, p.left))
		return slices.Concat(before, []pass{p}, detour(shape.Pt(p.right, p.y), to, between(cards, p.right, to.X)))
	}
	return nil
}

// wall returns a card together with those that stand too close to it for a wire to get between.
func wall(card *Node, cards []*Node, right float64) shape.Rect {
	for r := card.Rect; ; {
		was := r
		for _, other := range cards {
			if other.Max.X <= right && other.Grow(runUp).Overlaps(r) {
				r = r.Union(other.Rect)
			}
		}
		if r == was {
			return r
		}
	}
}

// shorterWay chooses between over and under. If neither is out of the way, it takes the one nearer to y.
// It never strikes through the note of the wall's frame, which may be nil.
func shorterWay(from, to shape.Point, y float64, wall shape.Rect, frame *Frame) pass {
	over := pass{wall.Min.X, wall.Max.X, wall.Min.Y - clearance, -1}
	under := pass{wall.Min.X, wall.Max.X, wall.Max.Y + clearance, 1}
	cost := func(p pass) float64 { return math.Abs(p.y-from.Y) + math.Abs(p.y-to.Y) + math.Abs(p.y-y)/10 }
	onNote := frame != nil && frame.NoteLines > 0 && over.y-widestPass < frame.Heading().Max.Y
	if cost(over) < cost(under) && !onNote {
		return over
	}
	return under
}

// atX returns the point of a curve that runs from left to right at which it reaches x.
func atX(curve *shape.Bezier, x float64) shape.Point {
	const steps = 1 << 10
	return curve.At(float64(sort.Search(steps, func(i int) bool { return curve.At(float64(i)/steps).X >= x })) / steps)
}

// Distance returns how far p is from the wire.
func (w *Wire) Distance(p shape.Point) float64 {
	least := math.Inf(1)
	for i := range w.Path {
		least = min(least, w.Path[i].Distance(p))
	}
	return least
}

// Crosses reports whether the straight line from p to q meets the wire.
func (w *Wire) Crosses(p, q shape.Point) bool {
	return slices.ContainsFunc(w.Path, func(curve shape.Bezier) bool { return curve.Crosses(p, q) })
}
