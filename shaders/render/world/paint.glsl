// What the ground, the walls and the roofs are painted with. Every pattern is averaged over the pixel's
// footprint, so that from afar it settles to its mean and does not shimmer.
#include "shaders/render/common.glsl"

// A place on a surface. It is looked up once, and all the materials share it.
struct Spot {
    vec2 at;      // metres, along the surface's two axes
    vec2 blur;    // metres of each that the pixel covers
    vec4 broad;   // noises about 0.5, with features of some 9 m,
    vec4 medium;  // 1.3 m
    vec4 fine;    // and 0.15 m
};

struct Paint {
    vec3 colour;  // sRGB
    float roughness;
    vec2 tilt;  // of the normal, along the surface's axes
    vec3 glow;  // linear
};

Paint plain(vec3 colour, float roughness) {
    return Paint(colour, roughness, vec2(0.0), vec3(0.0));
}

void cover(inout Paint paint, Paint over, float share) {
    paint = Paint(mix(paint.colour, over.colour, share), mix(paint.roughness, over.roughness, share),
                  mix(paint.tilt, over.tilt, share), mix(paint.glow, over.glow, share));
}

// 1 while features of this size can be told apart, falling to 0 as they shrink to a pixel.
float sharpness(float size, vec2 blur) {
    return clamp(1.4 - 1.6 * max(blur.x, blur.y) / size, 0.0, 1.0);
}

vec4 faded_noise(vec2 at, float size, vec2 blur) {
    // Turned, so that its lattice lines up with no street.
    return mix(vec4(0.5), smooth_noise(mat2(0.8, 0.6, -0.6, 0.8) * at / size), sharpness(size, blur));
}

// The share of the pixel that lies above 0, or between two limits, or in a box about the origin.
float above(float x, float blur) {
    return clamp(x / blur + 0.5, 0.0, 1.0);
}

float between(float x, float low, float high, float blur) {
    return above(x - low, blur) - above(x - high, blur);
}

float in_box(vec2 at, vec2 half_size, vec2 blur) {
    return between(at.x, -half_size.x, half_size.x, blur.x) *
           between(at.y, -half_size.y, half_size.y, blur.y);
}

// Stripes of `width`, one centred on each multiple of `period`.
float stripes(float x, float period, float width, float blur) {
    float from_middle = x - period * round(x / period);
    float near = between(from_middle, -0.5 * width, 0.5 * width, blur);
    return mix(near, width / period, clamp(2.5 * blur / period - 0.6, 0.0, 1.0));
}

// Rows of bricks, slabs or cobbles.
struct Masonry {
    vec2 size;      // metres
    float stagger;  // the share of its length by which each row is shifted
    float joint;    // metres
    float variety;  // how much the blocks differ in shade
    float bulge;
};

Paint lay_masonry(Paint paint, Masonry masonry, float joint_shade, vec2 at, vec2 blur) {
    float row = floor(at.y / masonry.size.y);
    float shifted = at.x + masonry.stagger * masonry.size.x * mod(row, 64.0);
    vec2 in_blocks = vec2(shifted, at.y) / masonry.size;
    float sharp = sharpness(masonry.size.y, blur);
    vec4 own = (random4(ivec2(floor(in_blocks))) - 0.5) * sharp;
    float upright =
        mix(masonry.joint / masonry.size.x, stripes(shifted, masonry.size.x, masonry.joint, blur.x), sharp);
    float joint = 1.0 - (1.0 - upright) * (1.0 - stripes(at.y, masonry.size.y, masonry.joint, blur.y));
    vec2 from_middle = 2.0 * fract(in_blocks) - 1.0;
    paint.colour *= mix(1.0 + masonry.variety * (own.x + 0.2 * own.yzw), vec3(joint_shade), joint);
    paint.tilt += masonry.bulge *
                  (sharpness(0.3 * masonry.size.y, blur) * from_middle * abs(from_middle) + 0.3 * own.yz);
    paint.roughness = mix(paint.roughness + 0.4 * masonry.variety * own.w, 1.0, joint);
    return paint;
}
