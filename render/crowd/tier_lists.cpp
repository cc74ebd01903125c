#include "render/crowd/tier_lists.hpp"

#include <algorithm>
#include <cstddef>

#include "core/error.hpp"
#include "core/file.hpp"
#include "gpu/texture.hpp"

namespace shamble::render {
namespace {

template <typename T>
void grow(gpu::Buffer<T>& buffer, std::string_view label, std::size_t count) {
    if (count * sizeof(T) > gpu::device().largest_storage_block) {
        throw DeviceError("too many zombies to draw: the {} need {} MiB, and this GPU's limit is {} MiB",
                          label, count * sizeof(T) / mebibyte,
                          gpu::device().largest_storage_block / mebibyte);
    }
    if (count > buffer.size()) {
        // A growing horde should not allocate in every frame.
        const std::size_t roomy =
            std::min(buffer.size() * 5 / 4, gpu::device().largest_storage_block / sizeof(T));
        buffer = {};
        buffer = gpu::Buffer<T>(label, std::max(count, roomy));
    }
}

void bind_state(const CrowdTextures& crowd, GLuint first_unit) {
    gpu::bind_texture(first_unit, crowd.body);
    gpu::bind_texture(first_unit + 1, crowd.motion);
}

std::vector<glsl::Actor> gpu_actors(std::span<const Actor> actors) {
    std::vector<glsl::Actor> converted;
    converted.reserve(actors.size());
    for (const Actor& actor : actors) {
        converted.push_back({actor.position, actor.heading, actor.character,
                             static_cast<std::uint32_t>(actor.role), actor.phase, actor.scale});
    }
    return converted;
}

std::size_t runs_of(const CrowdTextures& crowd) {
    return (crowd.most + glsl::run_length - 1) / glsl::run_length;
}

/// Sifting needs whole parts.
std::uint32_t rank_room_for(std::uint32_t characters) {
    return std::min((characters / glsl::sift_parts + 1) * glsl::sift_parts, glsl::most_ranked);
}

void bind_count(GLuint buffer) {
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, glsl::source_count_binding, buffer);
}

}  // namespace

void TierLists::set_scenery(std::span<const Actor> props) {
    actors_.set_prefix(gpu_actors(props));
    scenery_count_ = static_cast<std::uint32_t>(props.size());
}

void TierLists::bind_sources(const Frame& frame) {
    actors_.set_rest(gpu_actors(frame.actors));
    actors_.buffer().bind_storage(glsl::actors_binding);
    bind_state(frame.zombies, glsl::zombies_unit);
    bind_state(frame.corpses, glsl::corpses_unit);
    most_listed_ = frame.zombies.most + frame.corpses.most + actors_.size();
    grow(lists_, "lists of tiers", most_listed_ + std::size_t{3} * rank_room_for(most_listed_));
    grow(run_bounds_, "bounds of runs", runs_of(frame.zombies));
    grow(run_lists_, "lists of runs", runs_of(frame.zombies));

    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT);
    bind_runs();
    bind_count(frame.zombies.count_buffer);
    bound_runs_.dispatch_threads(runs_of(frame.zombies));
}

void TierLists::bind_runs() const {
    run_bounds_.bind_storage(glsl::run_bounds_binding);
    run_lists_.bind_storage(glsl::run_lists_binding);
}

void TierLists::build(const Frame& frame, glsl::Tiers tiers, CullView viewer) {
    tiers.actor_count = actors_.size();
    tiers.scenery_count = scenery_count_;
    tiers.rank_room = rank_room_for(most_listed_);
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT |
                    GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
    tiers_.write(tiers);
    plan_.fill(0, 0, offsetof(glsl::DrawPlan, mesh_draws));
    tiers_.bind_uniform(glsl::tiers_binding);
    plan_.bind_storage(glsl::plan_binding);
    lists_.bind_storage(glsl::lists_binding);
    cull(frame, viewer);

    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);
    measure_.dispatch_indirect(plan_, offsetof(glsl::DrawPlan, candidate_groups));

    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    plan_program_.dispatch_threads(1);

    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);
    sort_.dispatch_indirect(plan_, offsetof(glsl::DrawPlan, candidate_groups));
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);
}

void TierLists::cull(const Frame& frame, CullView viewer) {
    const bool casters = viewer == CullView::moon || viewer == CullView::overhead;
    const auto variant_of = [&](ProgramVariants& variants) -> const gpu::ComputeProgram& {
        const gpu::ComputeProgram& program = variants.with({{"CASTERS", casters ? 1 : 0}});
        if (casters) {
            glProgramUniform1i(program.name(), 1, viewer == CullView::moon ? 1 : 0);
        }
        return program;
    };
    const gpu::ComputeProgram& cull = variant_of(cull_);
    const auto from = [&cull](std::uint32_t source, GLuint count_buffer) -> const gpu::ComputeProgram& {
        bind_count(count_buffer);
        glProgramUniform1ui(cull.name(), 0, source);
        return cull;
    };
    bind_runs();
    // First, so that the player finds room among the ranked.
    from(glsl::source_actors, actors_.buffer().name()).dispatch_threads(actors_.size());
    if (frame.zombies.most > 0) {
        bind_count(frame.zombies.count_buffer);
        variant_of(cull_runs_)
            .dispatch_threads((runs_of(frame.zombies) + glsl::runs_a_block - 1) / glsl::runs_a_block);
        glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);
        from(glsl::source_zombies, frame.zombies.count_buffer)
            .dispatch_indirect(plan_, offsetof(glsl::DrawPlan, near_run_groups));
    }
    from(glsl::source_corpses, frame.corpses.count_buffer).dispatch_threads(frame.corpses.most);
}

glsl::DrawTotals TierLists::poll_totals() {
    if (totals_on_the_way_.ready()) {
        latest_totals_ = totals_on_the_way_.get().front();
        totals_on_the_way_.request(plan_);
    }
    return latest_totals_;
}

}  // namespace shamble::render
