package graph

// Role is how an input reads text.
type Role uint8

// The roles.
const (
	Wirable  Role = iota // as a wire, if it is not a number or a colour
	Literal              // as itself: an option or source code
	FilePath             // as a path from the file's folder
)

// Roles gives the Role of an input of one of owner's nodes. It comes from whoever knows the node types.
type Roles func(owner *Document, node *Node, input string) Role

// GuessRole is the Role of an input of a node whose type is unknown.
func GuessRole(input string) Role {
	switch input {
	case "path":
		return FilePath
	case "source":
		return Literal
	default:
		return Wirable
	}
}
