#include "sim/strikes.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "shaders/shared/sim_bindings.h"
#include "shaders/source.hpp"
#include "sim/state_textures.hpp"
#include "sim/strike_list.hpp"
#include "sim/units.hpp"

namespace shamble::sim {
namespace {

constexpr std::size_t usual_strikes = 64;
constexpr int most_tiles_a_side = 32;
constexpr std::size_t most_listed = 1U << 15U;
static_assert(most_listed >= longest_strike_list);

bool is_ray(const glsl::Strike& strike) {
    return strike.type <= glsl::strike_piercing_ray;
}

/// The south-west and north-east corners of a box round all whom a strike can reach.
glm::ivec4 box_round(const glsl::Strike& strike) {
    const glm::vec2 origin(strike.origin);
    Rectangle box;
    box.include(origin + strike.range * (is_ray(strike) ? strike.direction : glm::vec2(1.0F)));
    box.include(origin - (is_ray(strike) ? 0.0F : strike.range));
    // A ray meets bodies whose centres lie up to a radius beyond it.
    return {to_units(glm::clamp(box.low / metre - 1.0F, 0.0F, largest_world_side)),
            to_units(glm::clamp(box.high / metre + 1.0F, 0.0F, largest_world_side))};
}

/// The lists of shaders/sim/strikes.glsl, so that a zombie looks only at the strikes that come near it.
struct TileLists {
    explicit TileLists(std::span<const glsl::Strike> strikes) {
        std::vector<glm::ivec4> boxes(strikes.size());
        std::ranges::transform(strikes, boxes.begin(), box_round);
        box = std::accumulate(boxes.begin(), boxes.end(), boxes[0], [](glm::ivec4 all, glm::ivec4 one) {
            return glm::ivec4(glm::min(glm::ivec2(all), glm::ivec2(one)), std::max(all.z, one.z),
                              std::max(all.w, one.w));
        });
        const auto extent = static_cast<unsigned>(std::max(box.z - box.x, box.w - box.y));
        const auto tiles_of = [this](glm::ivec4 of) {
            return (of - glm::ivec4(box.x, box.y, box.x, box.y)) >> bits;
        };
        const auto add_tiles = [&](std::size_t sum, glm::ivec4 of) {
            return sum + (tiles_of(of).z - tiles_of(of).x + 1) * (tiles_of(of).w - tiles_of(of).y + 1);
        };
        for (bits = std::bit_width(extent / most_tiles_a_side);
             std::accumulate(boxes.begin(), boxes.end(), std::size_t{0}, add_tiles) > most_listed; ++bits) {
        }
        side = static_cast<int>(extent >> bits) + 1;

        std::vector<glm::uvec2> entries;  // a tile and a strike
        words.resize(side * side + 1);
        for (std::size_t number = 0; number < strikes.size(); ++number) {
            const glm::ivec4 tiles = tiles_of(boxes[number]);
            for (glm::ivec2 tile(tiles); tile.y <= tiles.w; ++tile.y) {
                for (tile.x = tiles.x; tile.x <= tiles.z; ++tile.x) {
                    if (comes_near(strikes[number], tile)) {
                        ++words[entries.emplace_back(tile.y * side + tile.x, number).x];
                    }
                }
            }
        }
        std::ranges::reverse(entries);  // The lists are filled from their ends.
        words[0] += words.size();
        std::partial_sum(words.begin(), words.end(), words.begin());
        words.resize(words.back());
        for (const glm::uvec2 entry : entries) {
            words[--words[entry.x]] = entry.y;
        }
    }

    bool comes_near(const glsl::Strike& strike, glm::ivec2 tile) const {
        const auto size = static_cast<float>(1 << bits);
        const glm::vec2 middle = glm::vec2(glm::ivec2(box) - strike.origin) + (glm::vec2(tile) + 0.5F) * size;
        return !is_ray(strike) || std::abs(cross_of(strike.direction, middle)) < 0.71F * size + metre;
    }

    glm::ivec4 box;
    int bits;
    int side;
    std::vector<std::uint32_t> words;
};

}  // namespace

Strikes::Strikes(const Features& features)
    : strikes_("strikes", usual_strikes),
      tile_lists_("strikes by tile", usual_strikes * usual_strikes),
      struck_("struck cells", 1),
      reach_(shaders::source, "sim/reach.comp", {{"GROUP_SIZE", features.workgroup_size}}),
      aim_(shaders::source, "sim/aim.comp", features.defines()),
      strike_(shaders::source, "sim/strike.comp", features.defines()) {}

void Strikes::run(std::span<const glsl::Strike> strikes, gpu::PassTimer& timer) {
    if (strikes.empty()) {
        return;
    }
    const TileLists lists(strikes);
    make_room(strikes_, "strikes", strikes.size());
    make_room(tile_lists_, "strikes by tile", lists.words.size());
    strikes_.write(strikes);
    strikes_.bind_storage(glsl::sim_second_own_block);
    tile_lists_.write(lists.words);
    tile_lists_.bind_texels(glsl::sim_own_unit);
    struck_.bind_storage(glsl::sim_own_block);
    for (const gpu::ComputeProgram* program : {&aim_, &strike_}) {
        glProgramUniform4i(program->name(), 0, lists.box.x, lists.box.y, lists.bits, lists.side);
    }
    {
        const gpu::Pass pass(timer, "reach");
        glProgramUniform4i(reach_.name(), 0, lists.box.x, lists.box.y, lists.box.z, lists.box.w);
        await_passes();
        reach_.dispatch_threads(1);
    }
    if (std::ranges::any_of(strikes, [](const glsl::Strike& strike) {
            return answer_words_of(strike) >= glsl::ray_answer_words;
        })) {
        const gpu::Pass pass(timer, "aim");
        for (const int distances_known : {0, 1}) {
            glProgramUniform1i(aim_.name(), 1, distances_known);
            await_passes(GL_COMMAND_BARRIER_BIT);
            aim_.dispatch_indirect(struck_);
        }
    }
    const gpu::Pass pass(timer, "strike");
    await_passes(GL_COMMAND_BARRIER_BIT);
    strike_.dispatch_indirect(struck_);
}

}  // namespace shamble::sim
