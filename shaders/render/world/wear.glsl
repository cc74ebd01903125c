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

// Dead leaves, which gather in drifts and along the walls, and `rubbish`: the share of the ground's squares that have
// paper, card or a rag besides.
void litter(inout Paint paint, Spot spot, float clearance, float rubbish) {
    const float square = 0.7;
    const vec3 mean_rubbish = vec3(0.5, 0.47, 0.41);
    const float mean_rubbish_area = 0.1;  // of a square
    vec4 lot = random4(ivec2(floor(spot.at / square)) + 7001);
    vec2 turn = normalize(lot.yz - 0.501);
    vec2 at = mat2(turn, -turn.y, turn.x) * (fract(spot.at / square) - mix(vec2(0.36), vec2(0.64), lot.zw)) * square;
    float leaves = 0.012 + 0.6 * max(spot.broad.w - 0.7, 0.0) + 0.1 * (1.0 - smoothstep(0.2, 1.2, clearance));
    bool is_rubbish = lot.x > 1.0 - rubbish;
    float sort = fract(16.0 * lot.w);
    // What is not a leaf is crumpled.
    at += is_rubbish ? 0.07 * (spot.fine.zw - 0.5) : vec2(0.8 * at.y, 0.0);
    vec2 half_size = is_rubbish ? vec2(0.07, 0.05) + vec2(0.11, 0.08) * fract(16.0 * lot.yz) : vec2(0.065, 0.04);
    vec3 colour = !is_rubbish  ? vec3(0.46, 0.32 + 0.1 * lot.y, 0.17)
                  : sort < 0.5 ? vec3(0.6, 0.59, 0.54)
                  : sort < 0.75 ? vec3(0.45, 0.37, 0.27)
                                : 0.15 + 0.14 * lot.z + vec3(0.08, 0.04, 0.0) * (2.0 * lot.y - 0.8);
    float sharp = sharpness(0.3, spot.blur);
    cover(paint, plain(mix(mean_rubbish, colour * (0.75 + 0.4 * spot.fine.y), sharp), 0.9),
          mix(rubbish * mean_rubbish_area,
              float(is_rubbish || lot.x < leaves) * in_box(at, half_size, vec2(max(spot.blur.x, spot.blur.y))), sharp));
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
