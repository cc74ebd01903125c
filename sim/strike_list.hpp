#pragma once

#include <cstdint>
#include <vector>

#include "shaders/shared/sim_messages.h"
#include "shaders/shared/sim_rules.h"
#include "sim/ground.hpp"
#include "sim/messages.hpp"

namespace shamble::sim {

inline constexpr std::size_t longest_strike_list =
    most_rays_a_tick + most_strikes_a_tick + 2 * most_questions_a_tick + most_targets;
inline constexpr std::size_t most_answer_words = glsl::ray_answer_words * most_rays_a_tick +
                                                 (glsl::nearest_answer_words + 1) * most_questions_a_tick +
                                                 most_targets;

/// The words between a report and its answers.
inline std::uint32_t kill_list_words(const glsl::CrowdConstants& rules) {
    return rules.lists_kills * 4 * glsl::kill_lists * glsl::kill_list_size;
}

/// A tick's weapons, noises, targets and questions as the shaders take them, each sort in the commands'
/// order.
std::vector<glsl::Strike> strikes_in(const Commands& commands, const glsl::CrowdConstants& rules,
                                     const Ground& ground);

std::uint32_t answer_words_of(const glsl::Strike& strike);

}  // namespace shamble::sim
