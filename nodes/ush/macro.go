package ush

import (
	"fmt"
	"slices"
)

type macro struct {
	function bool
	params   map[string]int
	body     []token
}

func newMacro(name *token, rest []token) *macro {
	if len(rest) == 0 || rest[0].text != "(" || rest[0].spaced {
		return &macro{body: rest}
	}
	params, size := macroArguments(rest)
	if size == 0 {
		fail(name, `the parameters of the macro %s never end; add ")"`, name)
	}
	m := &macro{function: true, params: map[string]int{}, body: rest[size:]}
	for i, param := range params {
		if len(param) == 1 && param[0].kind == nameToken {
			m.params[param[0].text] = i
		}
		if len(m.params) != i+1 {
			fail(name, `the parameters of the macro %s must be different names; "..." is not supported`, name)
		}
	}
	return m
}

// macroArguments splits the bracketed list that starts tokens. Its size is 0 if it never closes.
func macroArguments(tokens []token) (args [][]token, size int) {
	depth, start := 0, 1
	for i := range tokens {
		switch tokens[i].text {
		case "(":
			depth++
		case ",":
			if depth == 1 {
				args, start = append(args, tokens[start:i]), i+1
			}
		case ")":
			if depth--; depth > 0 {
				continue
			}
			if i > 1 {
				args = append(args, tokens[start:i])
			}
			return args, i + 1
		}
	}
	return nil, 0
}

type expander struct {
	macros map[string]*macro
	active []*macro
	depth  int
	spent  int
}

// expand appends in to out with its macros replaced. A use that fails becomes a bad token, so that it
// breaks only the declaration that holds it.
func (x *expander) expand(out, in []token) []token {
	for len(in) > 0 {
		out, in = append(out, in[0]), in[1:]
		// The last token of a replacement may name a macro whose arguments follow.
		for start := len(out) - 1; len(out) > start; {
			last := len(out) - 1
			m := x.invoked(&out[last], in)
			if m == nil {
				break
			}
			out, in = x.replace(out[:last], out[last], m, in)
		}
	}
	return out
}

func (x *expander) invoked(t *token, after []token) *macro {
	if t.kind != nameToken || t.expanded {
		return nil
	}
	m := x.macros[t.text]
	if m == nil {
		return nil
	}
	if t.expanded = slices.Contains(x.active, m); t.expanded {
		return nil
	}
	if m.function && (len(after) == 0 || after[0].text != "(") {
		return nil
	}
	return m
}

func (x *expander) replace(out []token, name token, m *macro, in []token) (longer, rest []token) {
	refuse := func(format string, args ...any) ([]token, []token) {
		return append(out, name.as(badToken, fmt.Sprintf(format, args...))), in
	}
	const tooLarge = "macros expand to more than %d tokens in this file; use functions instead"
	if x.depth >= maxMacroDepth {
		return refuse("macros are nested more than %d deep; use functions instead", maxMacroDepth)
	}
	if x.spent += len(m.body) + 1; x.spent > maxExpansion {
		return refuse(tooLarge, maxExpansion)
	}
	var args [][]token
	if m.function {
		var size int
		if args, size = macroArguments(in); size == 0 {
			x.spent += len(in)
			return refuse(`the arguments of the macro %q never end; add ")"`, name.text)
		}
		in, x.spent = in[size:], x.spent+size
		if len(args) == 0 && len(m.params) == 1 {
			args = [][]token{nil}
		}
		if len(args) != len(m.params) {
			return refuse("the macro %q takes %s, not %d", name.text, counted(len(m.params), "argument"), len(args))
		}
	}
	x.depth++
	start := len(out)
	body := x.substitute(&name, m, args)
	x.active = append(x.active, m)
	out = x.expand(out, body)
	x.active = x.active[:len(x.active)-1]
	x.depth--
	if x.spent > maxExpansion {
		out = out[:start]
		return refuse(tooLarge, maxExpansion)
	}
	return out, in
}

// substitute returns the body of m with its arguments put in, placed where the macro is used.
func (x *expander) substitute(name *token, m *macro, args [][]token) []token {
	var out []token
	operand := 0 // where the left side of a ## starts
	for i := 0; i < len(m.body) && x.spent <= maxExpansion; i++ {
		t := &m.body[i]
		if t.text == "##" {
			continue
		}
		joinsLeft := i > 0 && m.body[i-1].text == "##"
		joinsRight := i+1 < len(m.body) && m.body[i+1].text == "##"
		piece := []token{name.as(t.kind, t.text)}
		if index, ok := m.params[t.text]; ok {
			if piece = args[index]; !joinsLeft && !joinsRight {
				piece = x.expand(nil, piece)
			}
			x.spent += len(piece) + len(args[index])
		}
		if !joinsLeft {
			operand = len(out)
		} else if len(out) > operand && len(piece) > 0 {
			out[len(out)-1], piece = paste(&out[len(out)-1], &piece[0]), piece[1:]
		}
		out = append(out, piece...)
	}
	return out
}

func paste(left, right *token) token {
	text := left.text + right.text
	if kind, size := scan(text); size == len(text) && size <= maxName && kind != badToken {
		return left.as(kind, text)
	}
	return left.as(badToken, `"##" does not make one name or number here; remove it`)
}
