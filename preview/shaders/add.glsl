// Adds a share of a picture to the target.
layout(binding = 0) uniform sampler2D source;
layout(binding = 0, rgba32f) readonly uniform image2D before;
uniform float weight;

vec4 filtered(vec2 at)
{
    return imageLoad(before, ivec2(at)) + texelFetch(source, ivec2(at), 0) * weight;
}
