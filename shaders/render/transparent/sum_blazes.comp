// Adds burning zombies to the map, with a thread to a run, or burnt corpses, with a thread to each. Corpses tell
// where fire has been, so its smoke outlasts it although nothing is kept from frame to frame.
#include "shaders/render/crowd/placement.glsl"
#include "shaders/render/crowd/runs.glsl"
#include "shaders/render/transparent/blaze_map.glsl"
#include "shaders/shared/dispatch.glsl"

layout(local_size_x = 64) in;
layout(location = 1) uniform uint source;
layout(std430, binding = source_count_binding) readonly buffer SourceCount { uint source_count; };

const float seconds_to_die = 3.3;  // of a walker
const float smoulder_seconds = 9.0;  // in which a corpse's smoke falls to 1/e

struct Burning {
    float flames;
    float smoke;
    float seconds;
};

Burning burning_of(uint reference, Body body) {
    float seconds = float(motion_of(reference).state_ticks) / float(ticks_per_second);
    float falling = float(dying_ticks) / float(ticks_per_second);
    if (source == source_corpses) {
        seconds = seconds_as_corpse(reference);
        return Burning(0.25 * exp(-seconds), exp(-seconds / smoulder_seconds), seconds_to_die + falling + seconds);
    }
    if (body.state == state_dying) {
        return Burning(mix(1.0, 0.25, min(seconds / falling, 1.0)), 1.0, seconds_to_die + seconds);
    }
    float grown = body.state == state_burning ? min(0.3 + 3.0 * seconds, 1.0) : 1.0;
    return Burning(grown, grown, body.state == state_burning ? seconds : 0.0);
}

void add_to_square(ivec2 square, Body body, Burning burning, float share) {
    uvec2 amounts = uvec2(sum_units * share * vec2(burning.flames, burning.smoke) + 0.5);
    if (amounts.y == 0u || !is_on_map(square)) {
        return;
    }
    int slot = slot_of_square(square);
    uvec2 place = uvec2(place_units * max(vec2(body.position) / float(units_per_metre) - origin_of_square(square), 0.0));
    uint weight = 8u * amounts.x + amounts.y;  // The light keeps to the flames.
    if (atomicAdd(squares[slot].smoke, amounts.y) == 0u) {
        used_slots[atomicAdd(used_count, 1u)] = uint(slot);
    }
    atomicAdd(squares[slot].flames, amounts.x);
    atomicAdd(squares[slot].weight, weight);
    atomicAdd(squares[slot].east, weight * place.x);
    atomicAdd(squares[slot].north, weight * place.y);
    atomicAdd(squares[slot].up, weight * uint(body.level));
    atomicMax(squares[slot].ticks, uint(burning.seconds * float(ticks_per_second)));
    atomicMax(squares[slot].member,
              uint(burning.flames > 0.25) << 31u | (body.id & 255u) << 23u | uint(body.level) << 16u | place.y << 8u | place.x);
}

void add_body(uint reference) {
    Body body = body_of(reference);
    Burning burning = burning_of(reference, body);
    vec2 place = vec2(body.position) / float(units_per_metre * blaze_metres) - vec2(first_square) - 0.5;
    vec2 beyond = clamp((fract(place) - 0.5) * float(blaze_metres) / (2.0 * shared_metres) + 0.5, 0.0, 1.0);
    vec4 shares = vec4(1.0 - beyond, beyond).xzxz * vec4(1.0 - beyond, beyond).yyww;
    for (uint left = uint(dot(sign(shares), vec4(1.0, 2.0, 4.0, 8.0))); left != 0u; left &= left - 1u) {
        int corner = findLSB(left);
        add_to_square(ivec2(floor(place)) + ivec2(corner & 1, corner >> 1), body, burning, shares[corner & 3]);
    }
}

void main() {
    uint first = linear_thread() * (source == source_zombies ? run_length : 1u);
    if (first >= source_count) {
        return;
    }
    uint reference = (source << source_shift) | first;
    uint alight = source == source_zombies ? listed_runs[linear_thread()].alight : uint(is_alight(body_of(reference)));
    for (; alight != 0u; alight &= alight - 1u) {
        add_body(reference + uint(findLSB(alight)));
    }
}
