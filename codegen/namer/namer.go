// Package namer turns any text into identifiers that are valid and unique in every language that
// Orrery prints. A name that is already legal is kept. The same requests in the same order give the
// same names.
package namer

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"orrery/nodes/ir"
)

// helperMark starts the name of each function that a back end adds, and no other name.
const helperMark = "op_"

// Namer names the globals of one program. It is not safe for concurrent use.
type Namer struct {
	prefix  string
	globals Pool
	names   map[identity]string
	members map[*ir.Struct][]string
	firsts  map[string]*ir.Func // of each name
}

// identity is what a global name belongs to.
type identity struct {
	variable *ir.Var
	function *ir.Func
	record   *ir.Struct
	variant  string
}

// New returns a Namer that starts each global name with prefix, which is empty or an identifier.
// Other names get the prefix if they start with a capital, as an engine's macros do.
func New(prefix string) *Namer {
	return &Namer{prefix: prefix, names: map[identity]string{}, members: map[*ir.Struct][]string{}, firsts: map[string]*ir.Func{}}
}

func (n *Namer) global(id identity, text string) string {
	name, ok := n.names[id]
	if !ok {
		name = n.globals.Take(Identifier(n.prefix+Identifier(text)), nil)
		n.names[id] = name
	}
	return name
}

// Var names a global variable.
func (n *Namer) Var(v *ir.Var) string { return n.Beside(v, "") }

// Beside names something that goes with a global variable, such as its block.
func (n *Namer) Beside(v *ir.Var, suffix string) string {
	return n.global(identity{variable: v, variant: suffix}, v.Name+suffix)
}

// Func names a function. Each variant of it has a name of its own, and so has each overload, so no
// compiler has to choose between them.
func (n *Namer) Func(f *ir.Func, variant string) string {
	text := f.Name
	if first := n.firsts[text]; first == nil {
		n.firsts[text] = f
	} else if f.Result.Numeric() && !f.Result.Equal(first.Result) {
		text += "_" + f.Result.String()
	}
	return n.global(identity{function: f, variant: variant}, text)
}

// Struct names a struct.
func (n *Namer) Struct(s *ir.Struct) string { return n.global(identity{record: s}, s.Name) }

// Shared names a global that has no declaration in the IR. Equal keys give the same name.
func (n *Namer) Shared(key, text string) string { return n.global(identity{variant: key}, text) }

// Helper names a function or macro that a back end adds. The name must be an identifier.
func (n *Namer) Helper(name string) string { return n.prefix + helperMark + name }

// Member names a member of a struct.
func (n *Namer) Member(s *ir.Struct, index int) string {
	if n.members[s] == nil {
		scope := n.Scope()
		for _, m := range s.Members {
			n.members[s] = append(n.members[s], scope.take(m.Name))
		}
	}
	return n.members[s][index]
}

// Scope names the locals of one function. They hide no global that is already named.
type Scope struct {
	namer   *Namer
	pool    Pool
	renamed map[*ir.Var]string // the few that cannot keep their own names
	live    []string
}

// Scope starts a function.
func (n *Namer) Scope() *Scope { return n.ScopeFor(0) }

// ScopeFor is Scope with room for so many locals.
func (n *Namer) ScopeFor(locals int) *Scope {
	return &Scope{
		namer: n, renamed: map[*ir.Var]string{}, live: make([]string, 0, locals),
		pool: Pool{make(map[string]bool, locals), map[string]int{}},
	}
}

func (s *Scope) take(text string) string {
	name := Identifier(text)
	if s.namer.prefix != "" && unicode.IsUpper(rune(name[0])) {
		name = Identifier(s.namer.prefix + name)
	}
	return s.pool.Take(name, &s.namer.globals)
}

// Declare names a local or a parameter.
func (s *Scope) Declare(v *ir.Var) string {
	name := s.take(v.Name)
	s.live = append(s.live, name)
	if delete(s.renamed, v); name != v.Name {
		s.renamed[v] = name
	}
	return name
}

// Name returns what Declare gave v.
func (s *Scope) Name(v *ir.Var) string { return cmp.Or(s.renamed[v], v.Name) }

// Block runs body, then frees the names that it declared.
func (s *Scope) Block(body func()) {
	outer := len(s.live)
	body()
	for _, name := range s.live[outer:] {
		delete(s.pool.taken, name)
	}
	s.live = s.live[:outer]
}

// Pool hands out names that differ from each other. The zero Pool is empty.
type Pool struct {
	taken map[string]bool
	last  map[string]int // the last number tried after each name, which keeps many equal names linear
}

// Take returns name, with a number after it if this pool or the other one, which may be nil, has it.
func (p *Pool) Take(name string, other *Pool) string {
	if p.taken == nil {
		p.taken, p.last = map[string]bool{}, map[string]int{}
	}
	for wanted := name; p.taken[name] || other != nil && other.taken[name]; {
		stem := strings.TrimSuffix(wanted, "_") + "_"
		p.last[stem] = max(p.last[stem], 1) + 1
		name = stem + strconv.Itoa(p.last[stem])
	}
	p.taken[name] = true
	return name
}
