layout(binding = 0) uniform sampler2D source;
uniform float weight;
out vec4 color;

void main()
{
    color = texelFetch(source, ivec2(gl_FragCoord.xy), 0) * weight;
}
