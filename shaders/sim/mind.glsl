// A zombie's states, and the alarm that passes among zombies.
#include "shaders/sim/climbing.glsl"
#include "shaders/sim/fighting.glsl"
#include "shaders/sim/player.glsl"

// A zombie shouts over these ticks of a chase. The delay sets the speed of the wave.
const uint shout_begins = 30u;
const uint shout_ends = 90u;

// All that a zombie goes by in one step.
struct Senses {
    PlayerView player;
    Encounter encounter;
    Course course;
    Stance stance;
    bool engaged;  // with a target
};

// It listens to one spot in earshot each step.
bool hears_alarm(Body body, uint random) {
    ivec2 spot = body.position + random_offset(random, ivec2(rules.alarm_range));
    return tick.number > 0u && marks[alarm_word(spot, tick.number - 1u)] == tick.number;
}

void shout(Body body, Motion motion) {
    bool its_time = motion.state_ticks >= shout_begins && motion.state_ticks < shout_ends;
    if (body.state == state_chase && its_time && !flees(body)) {
        marks[alarm_word(body.position, tick.number)] = tick.number + 1u;
    }
}

uint next_state(Body body, Motion motion, Senses senses, uint random, bool far) {
    bool turns = sides && (body.state == state_turning ? motion.state_ticks < turning_ticks
                                                       : senses.encounter.infected);
    bool frozen = body.state == state_frozen && motion.state_ticks < rules.frozen_ticks;
    bool climbs = heights && body.state == state_climbing && motion.state_ticks < climbing_ticks;
    bool mantles = senses.stance.mantles && body.state != state_stagger;
    bool staggers = body.state == state_stagger && motion.state_ticks < rules.stagger_ticks;
    bool attacks = within_reach(body, senses.player) || senses.engaged || senses.encounter.strikes ||
                   senses.encounter.shoots || senses.stance.section != 0u;
    // Left alone, it changes between standing and wandering after 4 s, and some 4 s more.
    bool restless = motion.state_ticks > 240u && random >> 24u < ticks_in_step(far);
    bool holds = sides && traits_of(body.kind).behaviour == behaviour_hold;
    uint calm = holds || (body.state == state_idle) != restless ? state_idle : state_wander;
    uint roused = senses.course.exists ? state_chase : holds ? state_idle : state_wander;
    return motion.health == 0u                                 ? state_dying
           : turns                                             ? state_turning
           : frozen || climbs                                  ? body.state
           : mantles                                           ? state_mantling
           : senses.stance.unsupported                         ? state_falling
           : staggers                                          ? state_stagger
           : body.fuel > 0u                                    ? state_burning
           : attacks                                           ? state_attack
           : senses.stance.climbs && body.state == state_chase ? state_climbing
           : body.alerted                                      ? roused
                                                               : calm;
}

// Past 16 bits it goes back half way, so that an endless attack still bites.
void count_state_tick(inout Motion motion) {
    motion.state_ticks = motion.state_ticks == 0xFFFFu ? 0x8000u : motion.state_ticks + 1u;
}

// Returns its fright, if it is one who flees.
uint notice(inout Body body, Motion motion, Senses senses, uint random, bool far) {
    Encounter encounter = senses.encounter;
    bool alarmed = !body.alerted && hears_alarm(body, random);
    uint fright = encounter.damage > 0u ? worst_fright : max(encounter.fright, alarmed ? 1u : 0u);
    bool faces_it = !encounter.aware || exact_dot(direction_of(motion.heading), encounter.direction) > 0.0;
    bool notices = flees(body) ? is_startled(fright, faces_it, random, far)
                               : (senses.player.seen && senses.player.is_prey) || encounter.aware;
    body.alerted = body.alerted || notices || alarmed || encounter.damage > 0u;
    return fright;
}

// Returns what would be the cause of its death.
uint take_harm(inout Body body, inout Motion motion, Senses senses) {
    uint cause = motion.health == 0u ? cause_crush : cause_fire;
    if (body.fuel > 0u && tick.number % ticks_per_fuel == 0u) {
        body.fuel -= 1u;
        motion.health -= min(rules.burn_damage, motion.health);
    }
    uint fall = heights ? damage_of_landing(body, motion, senses.stance) : 0u;
    // The bite that turns someone leaves them alive.
    uint wound = senses.encounter.infected ? 0u : senses.encounter.damage;
    motion.health -= min(fall + wound, motion.health);
    return fall > 0u ? cause_fall : wound > 0u ? senses.encounter.cause : cause;
}

// Returns the cause of its death if it dies in this step, and otherwise cause_count.
uint think(inout Body body, inout Motion motion, Senses senses, uint random, bool far) {
    bool was_calm = !body.alerted;
    uint fright = notice(body, motion, senses, random, far);
    uint cause = take_harm(body, motion, senses);
    count_state_tick(motion);
    uint state = next_state(body, motion, senses, random, far);
    cause = state == state_dying && body.state != state_dying ? cause : cause_count;
    if (sides && body.state == state_turning && state != state_turning) {
        turn_into_its_next_kind(body, motion);
        state = state_wander;
    }
    enter_state(body, motion, state);
    if (flees(body)) {
        take_fright(body, motion, fright, was_calm);
    }
    shout(body, motion);
    return cause;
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
