// What time and the weather have done to the ground.
#include "shaders/render/world/paint.glsl"

// A patch of newer tar or a manhole, in some of the road's squares.
void mend(inout Paint paint, Spot spot) {
    const float square = 7.0;
    vec4 lot = random4(ivec2(floor(spot.at / square)));
    vec2 at = (fract(spot.at / square) - mix(vec2(0.3), vec2(0.7), lot.yz)) * square;
    float blur = max(spot.blur.x, spot.blur.y);
    float sharp = sharpness(2.0, spot.blur);
    paint.colour *= 1.0 - 0.13 * sharp * step(lot.x, 0.22) * in_box(at, 0.5 + 1.3 * lot.wy, spot.blur);
    float grooves = max(between(length(at), 0.34, 0.39, blur),
                        0.6 * stripes(at.x + at.y, 0.14, 0.05, 1.4 * blur) * above(0.34 - length(at), blur));
    cover(paint, plain(vec3(0.33, 0.29, 0.26) * (1.0 - 0.55 * grooves), 0.45),
          sharp * step(0.88, lot.x) * above(0.46 - length(at), blur));
}

// Scraps of paper and dead leaves, which gather in drifts and along the walls.
void litter(inout Paint paint, Spot spot, float clearance) {
    const float square = 0.7;
    vec4 lot = random4(ivec2(floor(spot.at / square)) + 7001);
    vec2 turn = normalize(lot.yz - 0.501);
    vec2 at = mat2(turn, -turn.y, turn.x) * (fract(spot.at / square) - mix(vec2(0.28), vec2(0.72), lot.zw)) *
              square;
    bool is_there =
        lot.x < 0.012 + 0.6 * max(spot.broad.w - 0.7, 0.0) + 0.1 * (1.0 - smoothstep(0.2, 1.2, clearance));
    bool is_paper = lot.w < 0.22;
    float covered =
        in_box(at + vec2(is_paper ? 0.0 : 0.8 * at.y, 0.0), is_paper ? vec2(0.14, 0.1) : vec2(0.065, 0.04),
               vec2(max(spot.blur.x, spot.blur.y)));
    cover(paint, plain(is_paper ? vec3(0.6, 0.59, 0.54) : vec3(0.46, 0.32 + 0.1 * lot.y, 0.17), 0.9),
          float(is_there) * covered * sharpness(0.3, spot.blur));
}

void weather(inout Paint paint, Spot spot, float paved) {
    // Cracks are a crumpled grid, of which only parts have opened.
    float blur = max(spot.blur.x, spot.blur.y);
    vec2 crumpled = mat2(0.92, 0.39, -0.39, 0.92) * spot.at + 0.55 * spot.medium.zw + 0.09 * spot.fine.zw;
    vec2 widths = 0.16 * max(spot.broad.yw + 0.3 * spot.medium.xy - 0.72, 0.0);
    float crack = max(stripes(crumpled.x, 2.3, widths.x, blur), stripes(crumpled.y, 3.1, widths.y, blur)) *
                  (1.0 - paved);
    paint.colour *= 1.0 - 0.6 * crack;

    float depth = 0.72 * spot.broad.z + 0.25 * spot.medium.y + 0.03 * spot.fine.y - 0.05 * paved;
    float damp = smoothstep(0.52, 0.68, depth);
    float puddle = above(depth - 0.7, 0.015 + 0.3 * blur);
    paint.colour *= 1.0 - 0.07 * damp - 0.09 * puddle;
    paint.roughness = mix(mix(paint.roughness, 0.45, damp), 0.22, puddle * (1.0 - crack));
    paint.tilt *= 1.0 - 0.9 * puddle;
}
