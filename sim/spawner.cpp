#include "sim/spawner.hpp"

#include <algorithm>

#include "shaders/shared/sim_bindings.h"
#include "shaders/source.hpp"
#include "sim/state_textures.hpp"
#include "sim/units.hpp"

namespace shamble::sim {
namespace {

constexpr std::size_t batches_a_dispatch = 1024;
/// A scattered zombie is left out after landing this many times on walls or sealed ground.
constexpr std::uint32_t scatter_tries = 64;

std::uint32_t kind_number(std::optional<Kind> kind) {
    return kind ? static_cast<std::uint32_t>(*kind) : glsl::any_kind;
}

}  // namespace

Spawner::Spawner(const CrowdDefinition& definition, const Features& features)
    : capacity_(definition.capacity),
      chasing_(definition.chasing),
      batches_("spawn batches", batches_a_dispatch),
      spawn_(shaders::source, "sim/spawn.comp", features.defines()) {}

void Spawner::queue(const Spawn& spawn) {
    const std::uint32_t count = std::min(spawn.count, capacity_ - queued_count_);
    if (count == 0) {
        return;
    }
    const bool scattered = spawn.columns == 0;
    const std::uint32_t columns = scattered ? count : spawn.columns;
    const glm::dvec2 plots =
        scattered ? glm::dvec2(1.0) : glm::dvec2(columns, (spawn.count - 1) / columns + 1);
    const glm::ivec2 plot(glm::dvec2(to_units(spawn.area.high) - to_units(spawn.area.low)) / plots);
    queue({.corner = to_units(spawn.area.low) + plot / 2,
           .plot = scattered ? glm::ivec2(0) : plot,
           .jitter = scattered ? plot / 2 : glm::min(to_units(glm::vec2(spawn.jitter)), plot / 2),
           .first_id = next_id_,
           .columns = columns,
           .kind = kind_number(spawn.kind),
           .state = spawn.chasing.value_or(chasing_) ? glsl::state_chase : glsl::state_idle,
           .tries = scattered ? scatter_tries : 1,
           .needs_route = spawn.sealed_too || spawn.group == no_group ? 0U : 1U,
           .group = spawn.group},
          count);
    next_id_ += count;
    queued_area_.include(spawn.area.low);
    queued_area_.include(spawn.area.high);
}

void Spawner::queue(const Agent& agent) {
    queue({.corner = glm::min(to_units(agent.position), static_cast<int>(glsl::coordinate_bits)),
           .facing = unit_vector(agent.facing.value_or(glm::vec2(0.0F))),
           .first_id = agent.id,
           .columns = 1,
           .kind = kind_number(agent.kind),
           .state = static_cast<std::uint32_t>(agent.state.value_or(chasing_ ? State::chase : State::idle)),
           .group = agent.group},
          1);
    next_id_ = std::max(next_id_, agent.id + 1);
    queued_area_.include(agent.position);
}

void Spawner::queue(glsl::SpawnBatch batch, std::uint32_t count) {
    batch.first = queued_count_;
    queued_.push_back(batch);
    queued_count_ += count;
}

void Spawner::bind() const {
    batches_.bind_storage(glsl::sim_own_block);
    await_passes();
}

void Spawner::rehearse() const {
    bind();
    glProgramUniform1ui(spawn_.name(), 1, 0);
    spawn_.dispatch_threads(1);
}

void Spawner::run(gpu::PassTimer& timer) {
    if (queued_.empty()) {
        return;
    }
    const gpu::Pass pass(timer, "spawn");
    bind();
    for (std::size_t begin = 0; begin < queued_.size(); begin += batches_a_dispatch) {
        const std::size_t end = std::min(begin + batches_a_dispatch, queued_.size());
        const std::uint32_t earlier = queued_[begin].first;
        const std::uint32_t count = (end < queued_.size() ? queued_[end].first : queued_count_) - earlier;
        batches_.write(std::span(queued_).subspan(begin, end - begin));
        glProgramUniform1ui(spawn_.name(), 0, end - begin);
        glProgramUniform1ui(spawn_.name(), 1, count);
        glProgramUniform1ui(spawn_.name(), 2, earlier);
        spawn_.dispatch_threads(count);
    }
    queued_ = std::vector<glsl::SpawnBatch>();
    queued_count_ = 0;
    queued_area_ = {};
}

}  // namespace shamble::sim
