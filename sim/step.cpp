#include "sim/step.hpp"

#include "shaders/shared/sim_bindings.h"
#include "shaders/source.hpp"
#include "sim/state_textures.hpp"

namespace shamble::sim {
namespace {

constexpr std::size_t due_header_words = 10;
constexpr std::size_t far_dispatch_offset = sizeof(glm::uvec4);

bool lists_those_due(const CrowdDefinition& definition) {
    return definition.full_rate_range && gpu::device().kernels == gpu::Kernels::cpu;
}

gpu::ComputeProgram step_program(std::string_view name, const CrowdDefinition& definition,
                                 const Features& features, bool listed_far = false) {
    gpu::Defines defines = features.defines();
    defines.emplace_back("COASTING", definition.full_rate_range ? 1 : 0);
    defines.emplace_back("LISTED_FAR", listed_far ? 1 : 0);
    return {shaders::source, name, defines};
}

}  // namespace

std::size_t Step::bytes_a_zombie(const CrowdDefinition& definition) {
    return lists_those_due(definition) ? sizeof(std::uint32_t) : 0;
}

Step::Step(const CrowdDefinition& definition, const Features& features)
    : step_(step_program("sim/step.comp", definition, features)) {
    if (lists_those_due(definition)) {
        listing_ = {.lists = {"due texels", due_header_words + definition.capacity},
                    .coast = step_program("sim/coast.comp", definition, features),
                    .due = step_program("sim/due.comp", definition, features),
                    .far_step = step_program("sim/step.comp", definition, features, true)};
    }
}

void Step::run(const Population& population, gpu::PassTimer& timer) const {
    await_passes();
    if (!listing_) {
        const gpu::Pass pass(timer, "step");
        step_.dispatch_threads(population.most());
        return;
    }
    {
        const gpu::Pass pass(timer, "coast");
        listing_->lists.bind_storage(glsl::sim_own_block);
        listing_->coast.dispatch_threads(population.most());
        await_passes();
        listing_->due.dispatch_threads(1);
    }
    const gpu::Pass pass(timer, "step");
    await_passes(GL_COMMAND_BARRIER_BIT);
    step_.dispatch_indirect(listing_->lists);
    await_passes();
    listing_->far_step.dispatch_indirect(listing_->lists, far_dispatch_offset);
}

}  // namespace shamble::sim
