// How frightened someone is who flees. Fright is a grade from 0 to 4, which falls by one for each quarter of
// the range of sight, each mouth that passes it on, and each fright_ticks. So a panic stays near its cause.
//
// One who flees keeps it in Motion::state_ticks, which a new fright turns back.
#include "shaders/sim/rules.glsl"

const uint worst_fright = 4u;
const uint fright_ticks = 192u;
const uint fresh_fright_ticks = 64u;  // long enough into its state to count as stalled

bool flees(Body body) {
    return sides && traits_of(body.kind).behaviour == behaviour_flee;
}

uint fright_of(Body body, Motion motion) {
    uint faded = min(motion.state_ticks / fright_ticks, worst_fright);
    return flees(body) && body.state == state_chase ? worst_fright - faded : 0u;
}

uint fright_of_enemy_at(float range) {
    precise vec4 quarters = vec4(0.25, 0.5, 0.75, 1.0) * rules.sight;
    uvec4 within = uvec4(lessThan(vec4(range), quarters));
    return within.x + within.y + within.z + within.w;
}

// Someone calm takes about half a second to act on the worst fright, and three times as long for each grade
// less. With their back to it they take twice that, so a runner can be upon them first.
bool is_startled(uint fright, bool faces_it, uint random, bool far) {
    uint chance = byte_for(fright, uvec4(0x240C0400u, 0x6Cu, 0u, 0u));
    return (random >> 12u & 4095u) < (chance >> (faces_it ? 0u : 1u)) * ticks_in_step(far);
}

// After its state is chosen. `was_calm` is whether it was until this step.
void take_fright(inout Body body, inout Motion motion, uint fright, bool was_calm) {
    uint faded = max((worst_fright - fright) * fright_ticks, fresh_fright_ticks);
    if (body.state == state_chase && fright > 0u) {
        motion.state_ticks = was_calm ? faded : min(motion.state_ticks, faded);
    }
    bool is_over = body.state <= state_chase && fright == 0u && fright_of(body, motion) == 0u;
    body.alerted = body.alerted && !(is_over && motion.group == group_without_goals);
}
