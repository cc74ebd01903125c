// A pixel of the G-buffer, in 64 bits.
#include "shaders/shared/octahedral.h"
#include "shaders/shared/view.h"

struct Surface {
    vec3 colour;     // sRGB
    float emission;  // the share of `colour` that glows
    vec3 normal;
    float roughness;
};

uvec2 pack_surface(Surface surface, uint drawn_by) {
    uvec2 normal = uvec2(to_octahedral(surface.normal) * 1023.0 + 1023.5);
    uint roughness = uint(clamp(surface.roughness, 0.0, 1.0) * 63.0 + 0.5);
    return uvec2(packUnorm4x8(vec4(surface.colour, surface.emission)),
                 normal.x | (normal.y << 11u) | (roughness << 22u) | (drawn_by << 28u));
}

Surface unpack_surface(uvec2 bits) {
    vec4 colour = unpackUnorm4x8(bits.x);
    vec2 normal = vec2(bits.y & 2047u, (bits.y >> 11u) & 2047u) / 1023.0 - 1.0;
    return Surface(colour.rgb, colour.a, from_octahedral(normal), float((bits.y >> 22u) & 63u) / 63.0);
}

// In the second word, a character's pixel has these in place of the last bit of each half of its normal.
const uint raised_bit = 1u;  // one of the crowd, well off the street
const uint actor_bit = 1u << 11u;

// A note has 32 bits and 28 more.
uvec2 pack_note(uint note, uint more, uint noted) {
    return uvec2(note, more | (noted << 28u));
}

uint more_of_note(uvec2 bits) {
    return bits.y & 0x0FFFFFFFu;
}

uint drawn_by(uvec2 bits) {
    return bits.y >> 28u;
}
