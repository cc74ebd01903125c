// The raster depth lacks the ground and the splats, so a line is tested against the G-buffer's depth here.
layout(binding = 0) uniform sampler2D depths;

flat in vec3 colour;
flat in float hidden_opacity;
layout(location = 0) out vec4 light;

const float allowance = 1.02;  // so that a line on the ground shows

void main() {
    bool hidden = 1.0 / gl_FragCoord.w > allowance * texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r;
    light = (hidden ? hidden_opacity : 1.0) * vec4(colour, 1.0);
}
