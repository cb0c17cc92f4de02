package namer

// From the GLSL 4.60 and GLSL ES 3.20 specifications, sections 3.6 and 8.
const (
	glslKeywords = `
active asm atomic_uint attribute break buffer case cast centroid class coherent common const continue default defined
discard do else enum extern external false filter fixed flat for goto highp if in inline inout input interface invariant
layout long lowp main mediump namespace noinline noperspective out output packed partition patch precise precision public
readonly resource restrict return sample sampler shared short sizeof smooth static struct subpassInput subroutine superp
switch template this true typedef uniform union unsigned using varying void volatile while writeonly VULKAN
devicecoherent queuefamilycoherent workgroupcoherent subgroupcoherent shadercallcoherent nonprivate demote`

	glslFunctions = `
abs acos acosh all any asin asinh atan atanh atomicAdd atomicAnd atomicCompSwap atomicCounter atomicExchange atomicMax
atomicMin atomicOr atomicXor barrier bitCount bitfieldExtract bitfieldInsert bitfieldReverse ceil clamp cos cosh cross
degrees determinant dFdx dFdxCoarse dFdxFine dFdy dFdyCoarse dFdyFine distance dot EmitVertex EndPrimitive equal exp exp2
faceforward findLSB findMSB floatBitsToInt floatBitsToUint floor fma fract frexp ftransform fwidth fwidthCoarse fwidthFine
greaterThan greaterThanEqual groupMemoryBarrier imageLoad imageSize imageStore imulExtended intBitsToFloat
interpolateAtCentroid interpolateAtOffset interpolateAtSample inverse inversesqrt isinf isnan ldexp length lessThan
lessThanEqual log log2 matrixCompMult max memoryBarrier min mix mod modf noise1 noise2 noise3 noise4 normalize not notEqual
outerProduct packDouble2x32 packHalf2x16 packSnorm2x16 packSnorm4x8 packUnorm2x16 packUnorm4x8 pow radians reflect refract
round roundEven shadow1D shadow2D sign sin sinh smoothstep sqrt step tan tanh texelFetch texelFetchOffset texture
textureGather textureGatherOffset textureGrad textureGradOffset textureLod textureLodOffset textureOffset textureProj
textureProjGrad textureProjLod textureQueryLevels textureQueryLod textureSize transpose trunc uaddCarry uintBitsToFloat
umulExtended unpackDouble2x32 unpackHalf2x16 unpackSnorm2x16 unpackSnorm4x8 unpackUnorm2x16 unpackUnorm4x8 usubBorrow`
)

// From Microsoft's HLSL reference: Keywords, Reserved Words and Intrinsic Functions.
const (
	hlslKeywords = `
asm_fragment auto BlendState catch cbuffer char column_major compile compile_fragment CompileShader ComputeShader
const_cast ConstantBuffer delete DepthStencilState DepthStencilView DomainShader dynamic_cast explicit export friend
fxgroup GeometryShader globallycoherent groupshared HullShader Hullshader indices InputPatch line lineadj linear
LineStream matrix mutable new nointerpolation NULL operator OutputPatch packoffset payload pixelfragment PixelShader point
PointStream primitives private protected RasterizerState RayDesc RayQuery register reinterpret_cast RenderTargetView
row_major sampler_state SamplerComparisonState SamplerState signed snorm stateblock stateblock_state static_cast string
SubpassInput SubpassInputMS tbuffer technique10 technique11 Texture TextureBuffer throw triangle triangleadj
TriangleStream try typeid typename unorm vector vertexfragment VertexShader vertices virtual`

	hlslFunctions = `
abort AllMemoryBarrier and asdouble asfloat asint asuint atan2 clip countbits ddx ddx_coarse ddx_fine ddy ddy_coarse
ddy_fine DeviceMemoryBarrier dst errorf f16tof32 f32tof16 firstbithigh firstbitlow fmod frac GroupMemoryBarrier
InterlockedAdd InterlockedAnd InterlockedCompareExchange InterlockedCompareStore InterlockedExchange InterlockedMax
InterlockedMin InterlockedOr InterlockedXor isfinite lerp lit log10 mad msad4 mul noise or printf rcp reversebits rsqrt
saturate select sincos tex1D tex2D tex2Dbias tex2Dgrad tex2Dlod tex2Dproj tex3D texCUBE`
)

// From ECMAScript 2024, with the globals that printed code uses, and the names that three.js gives any shader.
const scriptKeywords = `
arguments await debugger eval extends finally function implements import Infinity instanceof let Math NaN null package
super typeof undefined var with yield Float32Array Int32Array Number Uint32Array
cameraPosition isOrthographic modelMatrix modelViewMatrix normalMatrix projectionMatrix SHADER_NAME SHADER_TYPE viewMatrix`
