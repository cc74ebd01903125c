#include "sim/step.hpp"

#include <array>

#include "shaders/shared/sim_bindings.h"
#include "shaders/source.hpp"
#include "sim/state_textures.hpp"

namespace shamble::sim {
namespace {

/// One group runs even if nobody is due, to report the headcount.
constexpr std::array<std::uint32_t, 4> empty_due_list{1, 1, 1, 0};

bool lists_those_due(const CrowdDefinition& definition) {
    return definition.full_rate_range && gpu::device().kernels == gpu::Kernels::cpu;
}

}  // namespace

std::size_t Step::bytes_a_zombie(const CrowdDefinition& definition) {
    return lists_those_due(definition) ? sizeof(std::uint32_t) : 0;
}

Step::Step(const CrowdDefinition& definition)
    : step_(shaders::source, "sim/step.comp",
            {{"GROUP_SIZE", definition.workgroup_size}, {"COASTING", definition.full_rate_range ? 1 : 0}}) {
    if (lists_those_due(definition)) {
        coast_.emplace(shaders::source, "sim/coast.comp",
                       gpu::Defines{{"GROUP_SIZE", definition.workgroup_size}});
        due_ = {"due texels", empty_due_list.size() + definition.capacity};
    }
}

void Step::run(const Population& population, gpu::PassTimer& timer) const {
    if (!coast_) {
        const gpu::Pass pass(timer, "step");
        await_passes();
        step_.dispatch_threads(population.most());
        return;
    }
    {
        const gpu::Pass pass(timer, "coast");
        glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
        due_.write(empty_due_list);
        due_.bind_storage(glsl::sim_own_block);
        await_passes();
        coast_->dispatch_threads(population.most());
    }
    const gpu::Pass pass(timer, "step");
    due_.bind_texels(glsl::sim_own_unit);
    glMemoryBarrier(GL_COMMAND_BARRIER_BIT);
    await_passes();
    step_.dispatch_indirect(due_);
}

}  // namespace shamble::sim
