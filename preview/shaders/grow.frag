// Doubles a picture. Taps on a ring keep the glow of a small light round.
layout(binding = 0) uniform sampler2D source;
uniform float weight;
in vec2 uv;
out vec4 color;

vec4 pair(vec2 offset)
{
    offset /= vec2(textureSize(source, 0));
    return textureLod(source, uv + offset, 0.0) + textureLod(source, uv - offset, 0.0);
}

void main()
{
    color = (pair(vec2(1.0, 0.0)) + pair(vec2(0.0, 1.0)) + 2.0 * (pair(vec2(0.5, 0.5)) + pair(vec2(0.5, -0.5)))) * weight / 12.0;
}
