package hlsl

import (
	"fmt"
	"slices"
	"strings"

	"orrery/codegen/printer"
	"orrery/nodes/ir"
)

func (d *dialect) Expr(p *printer.Printer, e *ir.Expr) printer.Code {
	switch {
	case e.Op == ir.Builtin:
		return builtin(p, e)
	case printer.IsSplat(e):
		return cast(p, e.Type, p.Expr(e.Args[0]))
	case e.Op == ir.Construct && !e.Type.Numeric():
		return d.aggregate(p, e)
	case e.Type.Rows > 0 && (e.Op == ir.Multiply || e.Compound == ir.Multiply) && !slices.ContainsFunc(e.Args, printer.IsSplat):
		return scaleRows(p, e)
	}
	return p.Common(e)
}

// scaleRows multiplies two matrices element by element. For "*", glslang gives their matrix product.
func scaleRows(p *printer.Printer, e *ir.Expr) printer.Code {
	helper := printer.Helper{Name: "scale", Params: "a b", Update: e.Op == ir.Assign}
	if helper.Update {
		helper.Name += "_assign"
	}
	for row := range e.Type.Rows {
		helper.Body = append(helper.Body, fmt.Sprintf("a[%d] *= b[%[1]d];", row))
	}
	helper.Body = append(helper.Body, "return a;")
	return p.Invoke(helper, e.Type, e.Args...)
}

func cast(p *printer.Printer, t ir.Type, value printer.Code) printer.Code {
	return printer.Code{Text: "(" + p.Type(t) + ")" + value.At(printer.Prefix), Level: printer.Prefix}
}

func isZero(e *ir.Expr) bool {
	if e.Op == ir.Literal {
		return e.Value == 0
	}
	return e.Op == ir.Construct && !slices.ContainsFunc(e.Args, func(part *ir.Expr) bool { return !isZero(part) })
}

// aggregate makes a struct or an array where no initializer list may stand.
func (*dialect) aggregate(p *printer.Printer, e *ir.Expr) printer.Code {
	if e.Type.Kind == ir.Structure && isZero(e) {
		return cast(p, e.Type, p.Expr(ir.Number(ir.Int, 0)))
	}
	members := make([]string, len(e.Args))
	for i := range members {
		members[i] = fmt.Sprint("m", i)
	}
	body := []string{p.Declarator(e.Type, "made") + " = { " + strings.Join(members, ", ") + " };", "return made;"}
	return p.Invoke(printer.Helper{Name: "make", Params: strings.Join(members, " "), Body: body}, e.Type, e.Args...)
}

func builtin(p *printer.Printer, e *ir.Expr) printer.Code {
	x := e.Args[0]
	switch e.Intrinsic {
	case ir.Ddx, ir.Ddy, ir.Fwidth:
		return p.Derivative(string(e.Intrinsic), e)
	case ir.Sign: // glslang's returns a float
		return cast(p, e.Type, p.Common(e))
	case ir.Sample, ir.SampleLevel, ir.SampleGrad:
		return sample(p, e)
	case ir.Load:
		return p.Call(p.Text(x)+".Load", ir.Apply(ir.Construct, ir.Vector(ir.Int, 3), e.Args[1:]...))
	case ir.Store:
		texel := ir.Apply(ir.Convert, ir.Vector(ir.Uint, 2), e.Args[1])
		return p.Expr(ir.Apply(ir.Assign, e.Args[2].Type, ir.Apply(ir.Index, e.Args[2].Type, x, texel), e.Args[2]))
	case ir.Size:
		return p.Invoke(printer.Helper{Name: "size", Params: "image", Body: []string{
			"uint width, height;", "image.GetDimensions(width, height);", "return int2(width, height);",
		}}, e.Type, x)
	}
	return p.Common(e)
}

func sample(p *printer.Printer, e *ir.Expr) printer.Code {
	if e.Intrinsic == ir.Sample && !p.InFragment() {
		body := p.ByStage("return image.Sample(imageSampler, uv);", "return image.SampleLevel(imageSampler, uv, 0.0);")
		return p.Invoke(printer.Helper{Name: "sample", Params: "image uv", Body: body}, e.Type, e.Args...)
	}
	texture := p.Text(e.Args[0])
	text := fmt.Sprintf("%s.%s(%s, %s)", texture, e.Intrinsic, SamplerOf(texture), printer.List(e.Args[1:], p.Text))
	return printer.Code{Text: text, Level: printer.Postfix}
}
