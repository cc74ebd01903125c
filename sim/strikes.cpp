#include "sim/strikes.hpp"

#include <algorithm>
#include <glm/ext/vector_float1.hpp>

#include "content/level.hpp"
#include "shaders/shared/sim_bindings.h"
#include "shaders/source.hpp"
#include "sim/units.hpp"

namespace shamble::sim {
namespace {

static_assert(most_rays_a_tick == glsl::ray_limit && most_strikes_a_tick == glsl::strike_limit);

/// If the strikes reach across the whole crowd. Mostly they reach a few of its rows.
constexpr std::size_t zombies_a_strike_thread = 8;

glsl::Strike strike_of(std::uint32_t type, const Sector& sector, const Harm& harm = {}) {
    const float range = std::clamp(sector.range, 0.0F, 2.0F * largest_world_side) * metre;
    return {.origin = to_units(sector.apex),
            .direction = unit_vector(sector.direction),
            .range = range,
            // Rounding must not leave a sliver out of a whole disc.
            .cos_half_angle = sector.cos_half_angle <= -1.0F ? -2.0F : sector.cos_half_angle,
            .fading = type == glsl::strike_blast ? 0.5F / std::max(range, 1.0F) : 0.0F,
            .damage = static_cast<float>(std::clamp(harm.damage, 0, 1 << 20)),
            .knock_back = std::clamp(harm.knock_back, -1000.0F, 1000.0F) * metre_a_second,
            .type = type};
}

std::vector<glsl::Strike> strikes_in(const Commands& commands) {
    std::vector<glsl::Strike> strikes;
    strikes.reserve(commands.rays.size());
    for (const Ray& ray : commands.rays) {
        strikes.push_back(strike_of(ray.piercing ? glsl::strike_piercing_ray : glsl::strike_ray,
                                    {ray.origin, ray.range, ray.direction}, ray.harm));
    }
    for (const Blast& blast : commands.blasts) {
        strikes.push_back(strike_of(glsl::strike_blast, {blast.centre, blast.radius}, blast.harm));
    }
    for (const Cone& cone : commands.cones) {
        strikes.push_back(strike_of(glsl::strike_cone, cone.sector, cone.harm));
    }
    for (const Fire& fire : commands.fires) {
        strikes.push_back(strike_of(glsl::strike_fire, fire.sector));
    }
    for (const Freeze& freeze : commands.freezes) {
        strikes.push_back(strike_of(glsl::strike_freeze, freeze.sector));
    }
    for (const Noise& noise : commands.noises) {
        strikes.push_back(strike_of(glsl::strike_noise, {noise.centre, noise.radius}));
    }
    return strikes;
}

void set_strikes(const gpu::ComputeProgram& program, std::span<const glsl::Strike> strikes) {
    Bounds<1> band;
    for (const glsl::Strike& strike : strikes) {
        const bool is_ray = strike.type <= glsl::strike_piercing_ray;
        const auto y = static_cast<float>(strike.origin.y);
        band.include(glm::vec1(y + strike.range * (is_ray ? strike.direction.y : 1.0F)));
        band.include(glm::vec1(y - (is_ray ? 0.0F : strike.range)));
    }
    // A ray meets bodies whose centres lie up to a radius beyond it.
    const glm::ivec2 units = to_units(glm::clamp(
        glm::vec2(band.low.x, band.high.x) / metre + glm::vec2(-1.0F, 1.0F), 0.0F, largest_world_side));
    glProgramUniform1ui(program.name(), 0, strikes.size());
    glProgramUniform2i(program.name(), 1, units.x, units.y);
}

}  // namespace

Strikes::Strikes(int workgroup_size)
    : strikes_("strikes", glsl::strike_limit),
      aim_(shaders::source, "sim/aim.comp", {{"GROUP_SIZE", workgroup_size}}),
      strike_(shaders::source, "sim/strike.comp", {{"GROUP_SIZE", workgroup_size}}) {}

void Strikes::run(const Commands& commands, const Population& population, gpu::PassTimer& timer) const {
    const std::vector<glsl::Strike> strikes = strikes_in(commands);
    if (strikes.empty()) {
        return;
    }
    strikes_.write(strikes);
    strikes_.bind_uniform(glsl::sim_strikes_block);
    const std::size_t threads = (population.most() + zombies_a_strike_thread - 1) / zombies_a_strike_thread;
    if (!commands.rays.empty()) {
        const gpu::Pass pass(timer, "aim");
        set_strikes(aim_, std::span(strikes).first(commands.rays.size()));
        for (const int distances_known : {0, 1}) {
            glProgramUniform1i(aim_.name(), 2, distances_known);
            population.prepare(Population::Side::sorted, Population::Side::current);
            aim_.dispatch_threads(threads);
        }
    }
    const gpu::Pass pass(timer, "strike");
    set_strikes(strike_, strikes);
    population.prepare(Population::Side::current, Population::Side::sorted);
    strike_.dispatch_threads(threads);
}

}  // namespace shamble::sim
