package printer

import (
	"math"
	"strconv"
	"strings"

	"orrery/nodes/ir"
)

// Level is how tightly an operator binds.
type Level uint8

// The levels of C, from the loosest.
const (
	Assignment Level = iota
	conditional
	logicalOr
	logicalAnd
	bitOr
	bitXor
	bitAnd
	equality
	relational
	shift
	additive
	Multiplicative
	Prefix
	Postfix
)

// Code is a printed expression.
type Code struct {
	Text  string
	Level Level // of its outermost operator
}

// At returns the text, in parentheses if it binds more loosely than level.
func (c Code) At(level Level) string {
	if c.Level < level {
		return "(" + c.Text + ")"
	}
	return c.Text
}

const lanes = "xyzw"

var binary = [...]Code{
	ir.Add: {"+", additive}, ir.Subtract: {"-", additive},
	ir.Multiply: {"*", Multiplicative}, ir.Divide: {"/", Multiplicative}, ir.Remainder: {"%", Multiplicative},
	ir.ShiftLeft: {"<<", shift}, ir.ShiftRight: {">>", shift},
	ir.BitAnd: {"&", bitAnd}, ir.BitOr: {"|", bitOr}, ir.BitXor: {"^", bitXor},
	ir.Less: {"<", relational}, ir.LessEqual: {"<=", relational},
	ir.Greater: {">", relational}, ir.GreaterEqual: {">=", relational},
	ir.Equal: {"==", equality}, ir.NotEqual: {"!=", equality},
	ir.And: {"&&", logicalAnd}, ir.Or: {"||", logicalOr},
}

var unary = [...]Code{
	ir.Negate: {"-", Prefix}, ir.Not: {"!", Prefix}, ir.Complement: {"~", Prefix},
	ir.PreIncrement: {"++", Prefix}, ir.PreDecrement: {"--", Prefix},
	ir.PostIncrement: {"++", Postfix}, ir.PostDecrement: {"--", Postfix},
}

// Expr prints an expression.
func (p *Printer) Expr(e *ir.Expr) Code { return p.dialect.Expr(p, e) }

// Text prints an expression that needs no parentheses where it goes.
func (p *Printer) Text(e *ir.Expr) string { return p.Expr(e).Text }

// Call prints a call of something built into the language.
func (p *Printer) Call(name string, args ...*ir.Expr) Code {
	return Code{enclose(name+"(", args, p.Text, ")"), Postfix}
}

// call prints a call of a function that the printer declares.
func (p *Printer) call(name string, args []*ir.Expr) Code {
	return Code{enclose(name+"(", args, func(e *ir.Expr) string { return p.dialect.Argument(p, e) }, ")"), Postfix}
}

// List prints expressions with commas between them.
func List(exprs []*ir.Expr, spell func(*ir.Expr) string) string { return enclose("", exprs, spell, "") }

func enclose(start string, exprs []*ir.Expr, spell func(*ir.Expr) string, end string) string {
	text := append(make([]byte, 0, 128), start...) // on the stack, unless it grows
	for i, e := range exprs {
		if i > 0 {
			text = append(text, ", "...)
		}
		text = append(text, spell(e)...)
	}
	return string(append(text, end...))
}

// Common prints an expression as GLSL and HLSL both do.
func (p *Printer) Common(e *ir.Expr) Code {
	switch e.Op {
	case ir.Literal:
		return p.literal(e)
	case ir.Variable:
		return Code{p.Name(e.Var), Postfix}
	case ir.Call:
		callee, args := p.callee(e)
		return p.call(callee.name, args)
	case ir.Builtin:
		return p.Call(string(e.Intrinsic), ShortArgs(e)...)
	case ir.Construct, ir.Convert:
		return p.Call(p.Type(e.Type), e.Args...)
	case ir.Swizzle:
		return p.swizzle(e)
	case ir.Select:
		return Code{p.Expr(e.Args[0]).At(Postfix) + "." + p.Names.Member(e.Args[0].Type.Struct, e.Member), Postfix}
	case ir.Index:
		return Code{p.Expr(e.Args[0]).At(Postfix) + "[" + p.Text(e.Args[1]) + "]", Postfix}
	case ir.Choose:
		return p.choose(e)
	case ir.Assign:
		return p.assign(e)
	}
	if len(e.Args) == 1 {
		return p.unary(e)
	}
	return p.binary(e)
}

func (p *Printer) swizzle(e *ir.Expr) Code {
	source := e.Args[0]
	if source.Type.Width == 1 {
		if e.Type.Width == 1 {
			return p.Expr(source)
		}
		return p.Expr(ir.Apply(ir.Construct, e.Type, source))
	}
	text := p.Expr(source).At(Postfix) + "."
	for _, lane := range e.Lanes {
		text += lanes[lane : lane+1]
	}
	return Code{text, Postfix}
}

func (p *Printer) choose(e *ir.Expr) Code {
	if e.Args[0].Type.Width > 1 {
		return p.selectEach(e)
	}
	condition, yes, no := p.Expr(e.Args[0]), p.Expr(e.Args[1]), p.Expr(e.Args[2])
	return Code{condition.At(logicalOr) + " ? " + yes.At(logicalOr) + " : " + no.At(conditional), conditional}
}

func (p *Printer) assign(e *ir.Expr) Code {
	value := e.Args[1]
	switch {
	case e.Compound == ir.Remainder && e.Type.Kind != ir.Uint:
		return p.remainder(e)
	case e.Compound == ir.ShiftLeft || e.Compound == ir.ShiftRight:
		value = shiftCount(value)
	case e.Compound != 0:
		value = Unsplat(value)
	}
	return Code{p.Text(e.Args[0]) + " " + binary[e.Compound].Text + "= " + p.Text(value), Assignment}
}

func (p *Printer) unary(e *ir.Expr) Code {
	op, operand := unary[e.Op], p.Expr(e.Args[0])
	if op.Level == Postfix {
		return Code{operand.At(Postfix) + op.Text, Postfix}
	}
	if strings.HasPrefix(operand.Text, "-") { // two minus signs in a row would decrement
		return Code{op.Text + operand.At(Postfix), Prefix}
	}
	return Code{op.Text + operand.At(Prefix), Prefix}
}

func (p *Printer) binary(e *ir.Expr) Code {
	op, left, right := binary[e.Op], e.Args[0], e.Args[1]
	switch {
	case e.Op == ir.Remainder && e.Type.Kind != ir.Uint:
		return p.remainder(e)
	case (e.Op == ir.And || e.Op == ir.Or) && e.Type.Width > 1:
		return p.logicEach(e)
	case op.Level == shift:
		right = shiftCount(right)
	case e.Type.Kind == ir.Bool:
	case IsSplat(right):
		right = Unsplat(right)
	default:
		left = Unsplat(left)
	}
	a, b := p.Expr(left), p.Expr(right)
	// Floats do not associate, so an equal level on the right keeps its parentheses.
	leftLevel, rightLevel := op.Level, op.Level+1
	// Few readers know how shifts and bit operators rank, and compilers warn of && inside ||.
	if op.Level == shift || op.Level >= bitOr && op.Level <= bitAnd {
		rightLevel = Prefix
		if a.Level != op.Level {
			leftLevel = Prefix
		}
	} else if op.Level == logicalOr {
		rightLevel = bitOr
		if a.Level != op.Level {
			leftLevel = bitOr
		}
	}
	return Code{a.At(leftLevel) + " " + op.Text + " " + b.At(rightLevel), op.Level}
}

// IsSplat reports whether e repeats one scalar to fill a vector or matrix.
func IsSplat(e *ir.Expr) bool {
	return e.Op == ir.Construct && e.Type.Numeric() && len(e.Args) == 1 && e.Args[0].Type.Width == 1
}

// Unsplat returns the scalar that e repeats, or else e.
func Unsplat(e *ir.Expr) *ir.Expr {
	if IsSplat(e) {
		return e.Args[0]
	}
	return e
}

// ShortArgs returns an intrinsic's arguments, with scalars where GLSL and HLSL both widen them.
func ShortArgs(e *ir.Expr) []*ir.Expr {
	a := e.Args
	switch {
	case e.Intrinsic == ir.Min || e.Intrinsic == ir.Max:
		return []*ir.Expr{a[0], Unsplat(a[1])}
	case e.Intrinsic == ir.Lerp:
		return []*ir.Expr{a[0], a[1], Unsplat(a[2])}
	case e.Intrinsic == ir.Clamp && IsSplat(a[1]) && IsSplat(a[2]):
		return []*ir.Expr{a[0], Unsplat(a[1]), Unsplat(a[2])}
	}
	return a
}

// Zero returns the value of a type whose every number is zero.
func Zero(t ir.Type) *ir.Expr {
	zero := ir.Apply(ir.Construct, t)
	switch {
	case t.Kind == ir.Structure:
		for _, m := range t.Struct.Members {
			zero.Args = append(zero.Args, Zero(m.Type))
		}
	case t.Kind == ir.Array:
		for range t.Len {
			zero.Args = append(zero.Args, Zero(*t.Elem))
		}
	case t.Width > 1:
		zero.Args = []*ir.Expr{ir.Number(t.Kind, 0)}
	default:
		return ir.Number(t.Kind, 0)
	}
	return zero
}

func (p *Printer) literal(e *ir.Expr) Code {
	var text string
	switch value := e.Value; {
	case e.Type.Kind == ir.Bool:
		text = strconv.FormatBool(value != 0)
	case e.Type.Kind == ir.Uint:
		text = strconv.FormatUint(uint64(uint32(int64(value))), 10) + "u"
	case e.Type.Kind == ir.Int && value == math.MinInt32:
		return Code{"-2147483647 - 1", additive} // 2147483648 is not an int, so it cannot be negated
	case e.Type.Kind == ir.Int:
		text = strconv.Itoa(int(int32(int64(value))))
	case math.IsNaN(value) || math.IsInf(float64(float32(value)), 0):
		bits := ir.Number(ir.Uint, float64(math.Float32bits(float32(value))))
		return p.Expr(ir.BuiltinOf(ir.AsFloat, e.Type, bits))
	default:
		text = Float(value)
	}
	if text[0] == '-' {
		return Code{text, Prefix}
	}
	return Code{text, Postfix}
}

// Float returns the shortest literal that reads back as the nearest float32 to a finite value.
func Float(value float64) string {
	nearest := float64(float32(value))
	if size := math.Abs(value); size != 0 && (size < 1e-4 || size >= 1e10) {
		return shortExponent.Replace(strconv.FormatFloat(nearest, 'e', -1, 32))
	}
	text := strconv.FormatFloat(nearest, 'f', -1, 32)
	if !strings.Contains(text, ".") {
		text += ".0"
	}
	return text
}

var shortExponent = strings.NewReplacer("e-0", "e-", "e+", "e")
