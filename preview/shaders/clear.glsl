vec4 filtered(vec2 at)
{
    return vec4(0.0);
}
