#include "sim/strikes.hpp"

#include <algorithm>

#include "content/terrain.hpp"
#include "shaders/shared/sim_bindings.h"
#include "shaders/source.hpp"
#include "sim/state_textures.hpp"
#include "sim/units.hpp"

namespace shamble::sim {
namespace {

static_assert(most_rays_a_tick == glsl::ray_limit && most_strikes_a_tick == glsl::strike_limit);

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

/// The south-west and north-east corners of a box round all whom the strikes can reach.
glm::ivec4 box_round(std::span<const glsl::Strike> strikes) {
    Rectangle box;
    for (const glsl::Strike& strike : strikes) {
        const bool is_ray = strike.type <= glsl::strike_piercing_ray;
        const glm::vec2 origin(strike.origin);
        box.include(origin + strike.range * (is_ray ? strike.direction : glm::vec2(1.0F)));
        box.include(origin - (is_ray ? 0.0F : strike.range));
    }
    // A ray meets bodies whose centres lie up to a radius beyond it.
    return {to_units(glm::clamp(box.low / metre - 1.0F, 0.0F, largest_world_side)),
            to_units(glm::clamp(box.high / metre + 1.0F, 0.0F, largest_world_side))};
}

}  // namespace

Strikes::Strikes(int workgroup_size)
    : strikes_("strikes", glsl::strike_limit),
      struck_("struck cells", 1),
      reach_(shaders::source, "sim/reach.comp", {{"GROUP_SIZE", workgroup_size}}),
      aim_(shaders::source, "sim/aim.comp", {{"GROUP_SIZE", workgroup_size}}),
      strike_(shaders::source, "sim/strike.comp", {{"GROUP_SIZE", workgroup_size}}) {}

void Strikes::run(const Commands& commands, gpu::PassTimer& timer) const {
    const std::vector<glsl::Strike> strikes = strikes_in(commands);
    if (strikes.empty()) {
        return;
    }
    strikes_.write(strikes);
    strikes_.bind_uniform(glsl::sim_strikes_block);
    struck_.bind_storage(glsl::sim_own_block);
    {
        const gpu::Pass pass(timer, "reach");
        const glm::ivec4 box = box_round(strikes);
        glProgramUniform4i(reach_.name(), 0, box.x, box.y, box.z, box.w);
        await_passes();
        reach_.dispatch_threads(1);
    }
    if (!commands.rays.empty()) {
        const gpu::Pass pass(timer, "aim");
        glProgramUniform1ui(aim_.name(), 0, commands.rays.size());
        for (const int distances_known : {0, 1}) {
            glProgramUniform1i(aim_.name(), 1, distances_known);
            await_passes(GL_COMMAND_BARRIER_BIT);
            aim_.dispatch_indirect(struck_);
        }
    }
    const gpu::Pass pass(timer, "strike");
    glProgramUniform1ui(strike_.name(), 0, strikes.size());
    await_passes(GL_COMMAND_BARRIER_BIT);
    strike_.dispatch_indirect(struck_);
}

}  // namespace shamble::sim
