// The picture with the depths that a host's own projection would have given it.

layout(location = 0) uniform mat4 projection;
layout(location = 1) uniform vec2 window_from_clip;  // a factor and an offset
layout(binding = 0) uniform sampler2D picture;
layout(binding = 1) uniform sampler2D depths;

in vec2 place;
layout(location = 0) out vec4 colour;

void main() {
    colour = textureLod(picture, place, 0.0);
    vec4 clip = projection * vec4(0.0, 0.0, -textureLod(depths, place, 0.0).r, 1.0);
    gl_FragDepth = clamp(window_from_clip.x * clip.z / clip.w + window_from_clip.y, 0.0, 1.0);
}
