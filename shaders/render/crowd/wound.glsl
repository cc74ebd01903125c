// Where a zombie that staggers or dies was hit. Nothing records that, so it follows from what the blow left.
#include "shaders/render/crowd/placement.glsl"

struct Wound {
    vec2 blow;    // the way that it went
    vec3 offset;  // from the feet to where it crossed the middle of the body, in the body's heights
};

// The knock-back gives the way. Without one, the blow came from the front. Each hit leaves another health, and
// so lands elsewhere.
Wound wound_of(Body body, Motion motion, vec2 facing) {
    const float least_knock_back = 0.12;  // m/s
    vec2 push = vec2(motion.move) * (float(ticks_per_second) / float(units_per_metre)) - least_knock_back * facing;
    vec2 blow = push * inversesqrt(dot(push, push) + 1e-9);
    vec4 randoms = random4(body.id + 7919u * motion.health);
    return Wound(blow, vec3(0.04 * facing + 0.1 * (randoms.x - 0.5) * vec2(-blow.y, blow.x), 0.63 + 0.15 * randoms.y));
}
