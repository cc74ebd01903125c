// A zombie's states, and the alarm that passes among zombies.
#include "shaders/sim/player.glsl"

// For each square of ground, the last tick in which someone shouted there, plus one. Even and odd ticks
// have a word each, so that nobody reads what another writes.
layout(std430, binding = sim_second_own_block) restrict buffer AlarmsBlock {
    uint alarms[];
};

// A zombie shouts over these ticks of a chase. The delay sets the speed of the wave.
const uint shout_begins = 30u;
const uint shout_ends = 90u;

uint alarm_word(ivec2 position, uint in_tick) {
    ivec2 cell = clamp(position >> alarm_cell_bits, ivec2(0), rules.alarm_cells - 1);
    return 2u * uint(cell.y * rules.alarm_cells.x + cell.x) + (in_tick & 1u);
}

// It listens to one spot in earshot each step.
bool hears_alarm(Body body, uint random) {
    ivec2 spot = body.position + random_offset(random, ivec2(rules.alarm_range));
    return tick.number > 0u && alarms[alarm_word(spot, tick.number - 1u)] == tick.number;
}

void shout(Body body, Motion motion) {
    if (body.state == state_chase && motion.state_ticks >= shout_begins && motion.state_ticks < shout_ends) {
        alarms[alarm_word(body.position, tick.number)] = tick.number + 1u;
    }
}

uint next_state(Body body, Motion motion, PlayerView player, uint ground, uint random, bool far) {
    bool held = (body.state == state_frozen && motion.state_ticks < rules.frozen_ticks) ||
                (body.state == state_stagger && motion.state_ticks < rules.stagger_ticks);
    // Left alone, it changes between standing and wandering after 4 s, and some 4 s more.
    bool restless = motion.state_ticks > 240u && random >> 24u < ticks_in_step(far);
    uint calm = (body.state == state_idle) != restless ? state_idle : state_wander;
    uint roused = has_route(ground) ? state_chase : state_wander;
    return motion.health == 0u        ? state_dying
           : held                     ? body.state
           : body.fuel > 0u           ? state_burning
           : within_reach(body, player) ? state_attack
           : body.alerted             ? roused
                                      : calm;
}

// Past 16 bits it goes back half way, so that an endless attack still bites.
void count_state_tick(inout Motion motion) {
    motion.state_ticks = motion.state_ticks == 0xFFFFu ? 0x8000u : motion.state_ticks + 1u;
}

void think(inout Body body, inout Motion motion, PlayerView player, uint ground, uint random, bool far) {
    if (!body.alerted) {
        body.alerted = player.seen || hears_alarm(body, random);
    }
    if (body.fuel > 0u && tick.number % ticks_per_fuel == 0u) {
        body.fuel -= 1u;
        motion.health -= min(rules.burn_damage, motion.health);
    }
    count_state_tick(motion);
    uint state = next_state(body, motion, player, ground, random, far);
    if (state == state_dying && body.state != state_dying) {
        atomicAdd(report.kills, 1u);
    }
    enter_state(body, motion, state);
    shout(body, motion);
}

// Fire passes on only what is left of it, so a blaze ends when its first flame would.
void catch_fire(inout Body body, uint fuel_nearby, uint random, bool far) {
    uint chance = rules.catch_chance * ticks_in_step(far);
    bool catches = body.fuel == 0u && body.state != state_frozen && (random & 0xFFFFu) < chance;
    if (catches && fuel_nearby > 1u) {
        body.fuel = fuel_nearby - 1u;
        body.alerted = true;
    }
}
