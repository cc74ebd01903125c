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
};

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

ivec2 goal_at(uint number) {
    return tick_in_block.goals[number].xy;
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
