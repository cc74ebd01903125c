// Small tools for any pass.

vec3 linear_from_srgb(vec3 colour) {
    return mix(colour / 12.92, pow((colour + 0.055) / 1.055, vec3(2.4)), greaterThan(colour, vec3(0.04045)));
}

vec3 srgb_from_linear(vec3 colour) {
    colour = clamp(colour, 1e-9, 1.0);
    return mix(12.92 * colour, 1.055 * pow(colour, vec3(1.0 / 2.4)) - 0.055, greaterThan(colour, vec3(0.0031308)));
}

float luminance(vec3 colour) {
    return dot(colour, vec3(0.2126, 0.7152, 0.0722));
}

float brightest(vec3 colour) {
    return max(colour.r, max(colour.g, colour.b));
}

// The finaliser of MurmurHash3, after an offset so that 0 is no fixed point.
uint scramble(uint bits) {
    bits += 0x9E3779B9u;
    bits = (bits ^ (bits >> 16u)) * 0x85EBCA6Bu;
    bits = (bits ^ (bits >> 13u)) * 0xC2B2AE35u;
    return bits ^ (bits >> 16u);
}

// Four numbers in [0, 1], in steps of 1/255.
vec4 random4(uint seed) {
    return unpackUnorm4x8(scramble(seed));
}

vec4 random4(ivec2 place) {
    return random4(uint(place.x) * 73856093u + uint(place.y) * 19349663u);
}

// Four smooth noises in [0, 1], with features one unit apart.
vec4 smooth_noise(vec2 point) {
    ivec2 corner = ivec2(floor(point));
    vec2 along = smoothstep(0.0, 1.0, fract(point));
    return mix(mix(random4(corner), random4(corner + ivec2(1, 0)), along.x),
               mix(random4(corner + ivec2(0, 1)), random4(corner + 1), along.x), along.y);
}

// The corner of the unit square for each of the six vertices of its two anticlockwise triangles.
vec2 quad_corner(uint vertex) {
    return vec2((uvec2(0x16u, 0x34u) >> (vertex % 6u)) & 1u);
}

// A CPU pays twice over to blend two mip levels, so it takes the nearest.
float cheap_level(float level) {
#if GPU_KERNELS
    return level;
#else
    return floor(level + 0.5);
#endif
}
