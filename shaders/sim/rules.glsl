// The rules, this tick's inputs and its report.
#include "shaders/shared/sim_bindings.h"
#include "shaders/shared/sim_messages.h"
#include "shaders/shared/sim_rules.h"
#include "shaders/sim/exact.glsl"
#include "shaders/shared/preload.glsl"

layout(std140, binding = sim_rules_block) uniform RulesBlock {
    CrowdConstants rules_in_block;
};
layout(std140, binding = sim_tick_block) uniform TickBlock {
    Tick tick_in_block;
};
layout(std430, binding = sim_report_block) restrict buffer ReportBlock {
    Report report;
    uint report_words[];
};

// A crowd pays only for what its definition uses: see sim/features.hpp.
#ifndef RICH_CROWD
#define RICH_CROWD 1
#define HEIGHTS 1
#define SIDES 1
#define EXITS 1
#endif
const bool rich = bool(RICH_CROWD);
const bool heights = bool(HEIGHTS);
const bool sides = bool(SIDES);
const bool exits = bool(EXITS);

#if GPU_KERNELS
#define rules rules_in_block
#define tick tick_in_block
#else
PRELOADED(CrowdConstants, rules, rules_in_block)
PRELOADED(Tick, tick, tick_in_block)
#endif

KindRules kind_rules(uint kind) {
    return rules_in_block.kinds[kind];
}

Traits traits_of(uint kind) {
    return unpack_traits(rules_in_block.kinds[kind].traits);
}

float radius_of(uint kind) {
    return rich ? float(byte_for(kind, rules.radius_bytes) << 8u) : rules.radius;
}

// The first of a group's goals, and their count.
uvec2 goals_of(uint group) {
    return rich ? tick_in_block.groups[group].xy : uvec2(0u, tick.goal_count);
}

ivec2 goal_at(uint number) {
    return tick_in_block.goals[number].xy;
}

const float body_height = 1.8 * metre;
const float eye_height = 1.5 * metre;

float in_position_units(int height) {
    return float(height * (units_per_metre / height_units));
}

// No move is longer, whatever knocks a zombie back: 15 m/s.
const float longest_move = 0.25 * metre;

// Random bits that a zombie keeps for life.
uint id_hash(uint id) {
    return scramble(id + rules.seed);
}

// Random bits that change with `moment`.
uint tick_hash(uint id, uint moment) {
    return scramble(id_hash(id) ^ (moment * 0x9E3779B9u + 1u));
}

// What has some chance in a tick has this many times as much in a step.
uint ticks_in_step(bool far) {
    return far ? far_step_ticks : 1u;
}

void enter_state(inout Body body, inout Motion motion, uint state) {
    motion.state_ticks = state == body.state ? motion.state_ticks : 0u;
    body.state = state;
}

// Half way through each swing.
bool bite_lands(Motion motion) {
    return motion.state_ticks % rules.bite_ticks == rules.bite_ticks / 2u;
}

// Whether something that each zombie does once in `period` ticks, a power of two, falls in this step.
bool has_turn(uint id, uint period, bool far) {
    return ((id + tick.number) & (period - 1u)) < ticks_in_step(far);
}

void report_kill(Body body, uint cause) {
    atomicAdd(report.kills, 1u);
    atomicAdd(report.kind_changes[body.kind], ~0u);
    atomicAdd(report.kills_by_cause[cause], 1u);
    body.fuel = cause;
    uint lists =
        min(uint(findLSB(scramble(~body.id))) / kill_sample_bits + 1u, kill_lists * rules.lists_kills);
    for (uint list = 0u; list < lists; ++list) {
        uint place = atomicAdd(report.kills_listed[list], 1u);
        if (place < kill_list_size) {
            uint first = 4u * (list * kill_list_size + place);
            uvec4 texel = pack_body(body);
            report_words[first] = texel.x;
            report_words[first + 1u] = texel.y;
            report_words[first + 2u] = texel.z;
            report_words[first + 3u] = texel.w;
        }
    }
}
