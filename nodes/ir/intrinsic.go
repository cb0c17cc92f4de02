package ir

// Intrinsic is a function of the language itself. Its value is its HLSL name.
type Intrinsic string

// Intrinsics that work per component: every argument has one type.
const (
	Abs        Intrinsic = "abs"
	Acos       Intrinsic = "acos"
	Asin       Intrinsic = "asin"
	Atan       Intrinsic = "atan"
	Atan2      Intrinsic = "atan2"
	Ceil       Intrinsic = "ceil"
	Clamp      Intrinsic = "clamp"
	Cos        Intrinsic = "cos"
	Cosh       Intrinsic = "cosh"
	Degrees    Intrinsic = "degrees"
	Exp        Intrinsic = "exp"
	Exp2       Intrinsic = "exp2"
	Floor      Intrinsic = "floor"
	Frac       Intrinsic = "frac"
	Lerp       Intrinsic = "lerp"
	Log        Intrinsic = "log"
	Log2       Intrinsic = "log2"
	Max        Intrinsic = "max"
	Min        Intrinsic = "min"
	Pow        Intrinsic = "pow"
	Radians    Intrinsic = "radians"
	Round      Intrinsic = "round" // halves go to the even neighbour
	Rsqrt      Intrinsic = "rsqrt"
	Saturate   Intrinsic = "saturate"
	Sign       Intrinsic = "sign" // returns int
	Sin        Intrinsic = "sin"
	Sinh       Intrinsic = "sinh"
	Smoothstep Intrinsic = "smoothstep" // the edges may be reversed
	Sqrt       Intrinsic = "sqrt"
	Step       Intrinsic = "step"
	Tan        Intrinsic = "tan"
	Tanh       Intrinsic = "tanh"
	Trunc      Intrinsic = "trunc"

	AsFloat     Intrinsic = "asfloat"
	AsInt       Intrinsic = "asint"
	AsUint      Intrinsic = "asuint"
	CountBits   Intrinsic = "countbits"
	ReverseBits Intrinsic = "reversebits"
	IsInf       Intrinsic = "isinf"
	IsNaN       Intrinsic = "isnan"

	// Outside the fragment stage these three are zero.
	Ddx    Intrinsic = "ddx"
	Ddy    Intrinsic = "ddy"
	Fwidth Intrinsic = "fwidth"
)

// Intrinsics on whole vectors and matrices.
const (
	All         Intrinsic = "all" // of bools
	Any         Intrinsic = "any" // of bools
	Cross       Intrinsic = "cross"
	Determinant Intrinsic = "determinant"
	Distance    Intrinsic = "distance"
	Dot         Intrinsic = "dot" // of floats
	Length      Intrinsic = "length"
	Mul         Intrinsic = "mul" // matrix by vector, vector by matrix, or matrix by matrix
	Normalize   Intrinsic = "normalize"
	Reflect     Intrinsic = "reflect"
	Refract     Intrinsic = "refract"
	Transpose   Intrinsic = "transpose"
)

// Intrinsics on resources. Row 0 of a texture is at v = 0.
const (
	Sample      Intrinsic = "Sample"        // (texture, float2) float4; level 0 outside the fragment stage
	SampleLevel Intrinsic = "SampleLevel"   // (texture, float2, float) float4
	SampleGrad  Intrinsic = "SampleGrad"    // (texture, float2, float2, float2) float4
	Load        Intrinsic = "Load"          // (texture, int2, int level) float4
	Size        Intrinsic = "GetDimensions" // (texture) int2, of level 0
	Store       Intrinsic = "Store"         // (RWTexture, int2, float4)

	// Atomics take (element of an RWBuffer, value) and, as a third argument, may take a variable that
	// receives the old value. Each is a whole statement.
	InterlockedAdd      Intrinsic = "InterlockedAdd"
	InterlockedAnd      Intrinsic = "InterlockedAnd"
	InterlockedOr       Intrinsic = "InterlockedOr"
	InterlockedXor      Intrinsic = "InterlockedXor"
	InterlockedMin      Intrinsic = "InterlockedMin"
	InterlockedMax      Intrinsic = "InterlockedMax"
	InterlockedExchange Intrinsic = "InterlockedExchange"
	// InterlockedCompareExchange takes (element, expected, value, old).
	InterlockedCompareExchange Intrinsic = "InterlockedCompareExchange"
)

// BuiltinOf calls an intrinsic.
func BuiltinOf(intrinsic Intrinsic, result Type, args ...*Expr) *Expr {
	return &Expr{Op: Builtin, Intrinsic: intrinsic, Type: result, Args: args}
}
