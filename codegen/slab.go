package codegen

// A slab hands out small objects that live equally long from a few large allocations.
// The zero slab is ready to use.
type slab[T any] struct {
	free []T
	made int
}

// maxChunk bounds what a slab wastes at its end.
const maxChunk = 256

// take returns so many zero elements, with no room after them.
func (s *slab[T]) take(count int) []T {
	if count > len(s.free) {
		s.free = make([]T, max(count, min(s.made, maxChunk)))
		s.made += len(s.free)
	}
	taken := s.free[:count:count]
	s.free = s.free[count:]
	return taken
}

// new returns a zero element.
func (s *slab[T]) new() *T { return &s.take(1)[0] }
