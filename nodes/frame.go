package nodes

import (
	"orrery/nodes/ir"
	"orrery/nodes/ush"
)

// frame is the built-in file that declares the frame uniforms.
func frame() *ush.File { return BuiltIn().parsed["Frame.ush"] }

// FrameFunc returns a function of Frame.ush, for code that makes pixels.
func FrameFunc(name string) *ir.Func { return findFunc(frame(), name) }

// FrameUniform returns a uniform of Frame.ush, or nil.
func FrameUniform(name string) *ir.Var { return frame().Global(name) }

// PixelType is the struct that describes the place being shaded.
func PixelType() ir.Type { return FrameFunc("FramePixel").Result }

// IsPixel reports whether t is the PixelType.
func IsPixel(t ir.Type) bool {
	return t.Kind == ir.Structure && t.Struct.Name == "Pixel"
}
