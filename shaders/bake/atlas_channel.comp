// Unpacks one channel of one frame's atlas, for the viewer.
layout(local_size_x = 8, local_size_y = 8) in;
layout(location = 0) uniform int channel;  // in the order of the viewer's list
layout(location = 1) uniform int level;
layout(binding = 0) uniform sampler2DArray shape_atlas;
layout(binding = 1) uniform sampler2DArray colour_atlas;
layout(binding = 2) uniform sampler2DArray normal_atlas;
layout(binding = 0, rgba8) writeonly uniform image2D picture;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    ivec3 texel = ivec3(pixel >> level, 0);
    vec2 shape = texelFetch(shape_atlas, texel, 0).rg;
    vec4 colour = texelFetch(colour_atlas, texel, 0);
    vec4 normal = texelFetch(normal_atlas, texel, 0);
    float inside = step(0.5, shape.r);
    vec4 choices[7] = vec4[](vec4(colour.rgb, inside), vec4(normal.rgb, inside), vec4(shape.ggg, inside),
                             vec4(normal.aaa, inside), vec4(colour.aaa, inside), vec4(shape.rrr, 1.0),
                             vec4(colour.rgb, 1.0));
    imageStore(picture, pixel, choices[channel]);
}
