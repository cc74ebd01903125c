// Moves bytes and does nothing else: the bandwidth that the other passes are measured against.
#include "shaders/shared/dispatch.glsl"

layout(local_size_x = 256) in;
layout(std430, binding = 0) readonly buffer Source { uvec4 source[]; };
layout(std430, binding = 1) writeonly buffer Target { uvec4 target[]; };

void main() {
    if (linear_thread() < uint(source.length())) {
        target[linear_thread()] = source[linear_thread()];
    }
}
