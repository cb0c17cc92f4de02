package js

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"orrery/codegen/printer"
	"orrery/nodes/ir"
)

func atom(format string, args ...any) printer.Code {
	return printer.Code{Text: fmt.Sprintf(format, args...), Level: printer.Postfix}
}

func (d *dialect) Expr(p *printer.Printer, e *ir.Expr) printer.Code {
	switch e.Op {
	case ir.Literal:
		return literal(e)
	case ir.Variable:
		if byReference(e.Var) && !e.Type.Resource() {
			return atom("%s.value", p.Name(e.Var))
		}
		return p.Common(e)
	case ir.Select, ir.Index:
		return p.Common(e)
	case ir.Call:
		return p.Common(withReferences(e))
	case ir.Builtin:
		return builtin(p, e)
	case ir.Construct:
		return construct(p, e)
	case ir.Swizzle:
		return swizzle(p, e)
	case ir.Assign, ir.PreIncrement, ir.PreDecrement, ir.PostIncrement, ir.PostDecrement:
		return update(p, e)
	}
	return operator(p, e)
}

func literal(e *ir.Expr) printer.Code {
	text := strconv.FormatFloat(e.Value, 'f', -1, 64)
	switch {
	case e.Type.Kind == ir.Bool:
		text = strconv.FormatBool(e.Value != 0)
	case e.Type.Kind == ir.Float && math.Abs(e.Value) <= math.MaxFloat32:
		text = printer.Float(e.Value)
	case e.Type.Kind == ir.Float:
		text = strings.Replace(fmt.Sprint(e.Value*math.Inf(1)), "Inf", "Infinity", 1)
	}
	if text[0] <= '-' {
		return printer.Code{Text: text, Level: printer.Prefix}
	}
	return atom("%s", text)
}

// formula calls a helper that returns one expression of a, b, c and so on.
func formula(p *printer.Printer, name, value string, result ir.Type, args ...*ir.Expr) printer.Code {
	var params []string
	for i := range args {
		params = append(params, string(rune('a'+i)))
	}
	return p.Invoke(printer.Helper{Name: name, Params: strings.Join(params, " "), Body: []string{"return " + value + ";"}}, result, args...)
}

func list(count int, item func(i int) string) []string {
	items := make([]string, count)
	for i := range items {
		items[i] = item(i)
	}
	return items
}

func array(items []string) string { return "[" + strings.Join(items, ", ") + "]" }

// components lists the subscripts that reach each number of a type, row by row.
func components(t ir.Type) []string {
	if t.Rows > 0 {
		return list(t.Rows*t.Width, func(i int) string { return fmt.Sprintf("[%d][%d]", i/t.Width, i%t.Width) })
	}
	if t.Width > 1 {
		return list(t.Width, func(i int) string { return fmt.Sprintf("[%d]", i) })
	}
	return []string{""}
}

// shaped puts the numbers of a value, row by row, into arrays.
func shaped(t ir.Type, numbers []string) string {
	if t.Rows > 0 {
		return array(list(t.Rows, func(row int) string { return array(numbers[row*t.Width:][:t.Width]) }))
	}
	if t.Width > 1 {
		return array(numbers)
	}
	return numbers[0]
}

// each applies a template to each component. In it, $a, $b and $c are those of the operands.
func each(t ir.Type, template string) string {
	numbers := components(t)
	for i, at := range numbers {
		numbers[i] = strings.NewReplacer("$a", "a"+at, "$b", "b"+at, "$c", "c"+at).Replace(template)
	}
	return shaped(t, numbers)
}

func construct(p *printer.Printer, e *ir.Expr) printer.Code {
	switch {
	case e.Type.Kind == ir.Structure:
		members := list(len(e.Args), func(i int) string { return p.Names.Member(e.Type.Struct, i) + ": " + p.Text(e.Args[i]) })
		return atom("({ %s })", strings.Join(members, ", "))
	case e.Type.Kind == ir.Array || e.Type.Rows == 0 && e.Type.Width > 1 && len(e.Args) == e.Type.Width:
		return atom("[%s]", printer.List(e.Args, p.Text))
	case printer.IsSplat(e):
		return formula(p, "fill", each(e.Type, "a"), e.Type, e.Args...)
	}
	var numbers, widths []string
	for i, arg := range e.Args {
		widths = append(widths, strconv.Itoa(arg.Type.Width))
		for _, at := range components(arg.Type) {
			numbers = append(numbers, string(rune('a'+i))+at)
		}
	}
	return formula(p, "join"+strings.Join(widths, ""), shaped(e.Type, numbers), e.Type, e.Args...)
}

func laneNames(lanes []int) string {
	return strings.Join(list(len(lanes), func(i int) string { return string("xyzw"[lanes[i]]) }), "")
}

func swizzle(p *printer.Printer, e *ir.Expr) printer.Code {
	from := components(e.Args[0].Type)
	if len(e.Lanes) == 1 {
		return atom("%s%s", p.Expr(e.Args[0]).At(printer.Postfix), from[e.Lanes[0]])
	}
	return formula(p, laneNames(e.Lanes), array(list(len(e.Lanes), func(i int) string { return "a" + from[e.Lanes[i]] })), e.Type, e.Args...)
}

type operation struct{ name, template string }

var operations = map[ir.Op]operation{
	ir.Negate: {"negate", "-$a"}, ir.Not: {"not", "!$a"}, ir.Complement: {"complement", "~$a"},
	ir.Add: {"add", "$a + $b"}, ir.Subtract: {"subtract", "$a - $b"}, ir.Multiply: {"multiply", "$a * $b"},
	ir.Divide: {"divide", "$a / $b"}, ir.Remainder: {"fmod", "$a % $b"},
	ir.ShiftLeft: {"left", "$a << $b"}, ir.ShiftRight: {"right", "$a >> $b"},
	ir.BitAnd: {"bitand", "$a & $b"}, ir.BitOr: {"bitor", "$a | $b"}, ir.BitXor: {"bitxor", "$a ^ $b"},
	ir.Less: {"less", "$a < $b"}, ir.LessEqual: {"atmost", "$a <= $b"}, ir.Greater: {"greater", "$a > $b"},
	ir.GreaterEqual: {"atleast", "$a >= $b"}, ir.Equal: {"equal", "$a === $b"}, ir.NotEqual: {"unequal", "$a !== $b"},
	ir.And: {"and", "$a && $b"}, ir.Or: {"or", "$a || $b"}, ir.Choose: {"select", "$a ? $b : $c"}, ir.Convert: {"convert", "$a"},
}

// wrapped makes a number fit its kind.
func wrapped(kind ir.Kind, number string) string {
	switch kind {
	case ir.Int:
		return "(" + number + ") | 0"
	case ir.Uint:
		return "(" + number + ") >>> 0"
	}
	return number
}

func operator(p *printer.Printer, e *ir.Expr) printer.Code {
	kind, op := e.Type.Kind, operations[e.Op]
	integer := kind == ir.Int || kind == ir.Uint
	switch {
	case e.Op == ir.Choose && e.Args[0].Type.Width == 1:
		return atom("(%s ? %s : %s)", p.Expr(e.Args[0]).At(printer.Prefix), p.Text(e.Args[1]), p.Text(e.Args[2]))
	case e.Op == ir.Convert && kind == ir.Bool:
		op.template = "$a != 0"
	case e.Op == ir.Convert && kind == ir.Float:
		op.template = "Math.fround($a)"
	case e.Op == ir.Multiply && integer:
		op.template = "Math.imul($a, $b)"
	case e.Op == ir.ShiftRight && kind == ir.Uint:
		op.template = "$a >>> $b"
	case e.Type.Width == 1 && !integer && e.Op != ir.Remainder:
		return p.Common(e)
	}
	return formula(p, op.name, each(e.Type, wrapped(kind, op.template)), e.Type, e.Args...)
}
