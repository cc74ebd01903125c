// What has been spilt, dropped and burnt in the streets.
#include "shaders/render/world/paint.glsl"
#include "shaders/render/world/world.glsl"

layout(binding = stain_map_unit) uniform usampler2D stain_map;

const vec3 soot_colour = vec3(0.085, 0.08, 0.08);
const vec3 dried_blood_colour = vec3(0.25, 0.08, 0.06);

// Of render::Decor, from 0 to 1. It changes by a step, so that no window is broken only in part.
float ruin_at(vec2 point) {
    return world.ruin * (is_within(world.tidy, point) ? 0.2 : 1.0);
}

// The one stain that may reach a spot.
struct Stain {
    uint kind;
    float outward;  // from 0 in its middle to 1 at its ragged edge
    float radius;
    float trail;   // from 1 at the blot to 0 at the far end, and 0 elsewhere
    float across;  // metres from the middle of the trail
};

Stain stain_at(Spot spot) {
    vec2 square = floor(spot.at / stain_square);
    uint bits = texelFetch(stain_map, clamp(ivec2(square) - world.first_stain_square, ivec2(0), textureSize(stain_map, 0) - 1), 0).r;
    vec2 from_blot = spot.at - (square + 0.5) * stain_square - (vec2(bits & 255u, (bits >> 8u) & 255u) - 128.0) * stain_place_step;
    float heading = float((bits >> 16u) & 63u) * (half_turn / 32.0);
    vec2 way = vec2(cos(heading), sin(heading));
    float behind = -dot(from_blot, way);
    float curve = (bits & (1u << 29u)) != 0u ? 0.011 : -0.011;
    Stain stain;
    stain.kind = bits >> 30u;
    stain.radius = float(((bits >> 22u) & 7u) + 1u) * stain_radius_step;
    // Folded, a noise has finer features.
    float lobes = abs(2.0 * fract(2.5 * spot.medium.z + 0.25 * spot.fine.w) - 1.0);
    stain.outward = length(from_blot) / stain.radius * (1.0 + 0.7 * spot.medium.w + 0.22 * spot.fine.z + (stain.kind == stain_blood ? 0.6 : 0.12) * lobes);
    stain.trail = behind > 0.0 ? max(1.0 - behind / (float((bits >> 25u) & 15u) + 1e-3), 0.0) : 0.0;
    stain.across = dot(from_blot, vec2(-way.y, way.x)) + curve * behind * behind;
    return stain;
}

// How much of the pixel is within a stain of that kind, whose edge is so soft.
float in_blot(Stain stain, uint kind, float softness, Spot spot) {
    float edge = softness + 1.5 * max(spot.blur.x, spot.blur.y) / stain.radius;
    return float(stain.kind == kind) * clamp((1.0 - stain.outward) / edge, 0.0, 1.0) * sharpness(1.2 * stain.radius, spot.blur);
}

void add_stain(inout Paint paint, Stain stain, Spot spot) {
    float blur = max(spot.blur.x, spot.blur.y);
    bool is_blood = stain.kind == stain_blood;
    // Two tyres, or the two sides of what was dragged.
    float half_width = is_blood ? 0.3 * spot.medium.z : 0.11;
    float from_track = abs(stain.across) - (is_blood ? 0.02 + half_width : 0.75);
    float trail = between(from_track, -half_width, half_width, blur) * sharpness(2.0, spot.blur) *
                  min(2.0 * stain.trail, 1.0) * (0.35 + 0.45 * spot.medium.x + 0.3 * spot.fine.w);
    float blot = is_blood ? (0.65 + 0.35 * spot.medium.y) * in_blot(stain, stain_blood, 0.06, spot) : 0.94 * in_blot(stain, stain_scorch, 0.4, spot);
    float ash = smoothstep(0.5, 0.8, spot.medium.y + 0.4 * spot.fine.x - stain.outward);
    cover(paint, is_blood ? plain(dried_blood_colour * (0.65 + 0.45 * min(stain.outward, 1.0)), 0.45)
                          : plain(soot_colour + 0.2 * ash, 1.0),
          max(blot, stain.kind == stain_rubbish ? 0.0 : trail));
    paint.colour *= 1.0 - 0.22 * in_blot(stain, stain_rubbish, 0.6, spot);
}

// Shards, in a share of the ground's small squares. Far off, they are too few to matter.
void add_glass(inout Paint paint, Spot spot, float share) {
    const float square = 0.19;
    vec4 lot = random4(ivec2(floor(spot.at / square)) - 313);
    vec2 at = (fract(spot.at / square) - 0.5) * square;
    at += (1.6 * lot.yz - 0.8) * at.yx;
    float shard = above(0.012 + 0.035 * lot.w - abs(at.x) - abs(at.y), max(spot.blur.x, spot.blur.y));
    cover(paint, Paint(vec3(0.56, 0.66, 0.68), 0.2, 0.5 * (lot.zy - 0.5), vec3(0.0)),
          float(lot.x < share) * shard * sharpness(0.09, spot.blur));
}
