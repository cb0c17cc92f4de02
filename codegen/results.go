package codegen

import "orrery/nodes"

// Results is what a Program's passes wrote, for a host that cannot run them.
type Results struct {
	Textures map[*Texture]*nodes.Table
	Buffers  map[*Buffer][]uint32
}
