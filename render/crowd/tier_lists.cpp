#include "render/crowd/tier_lists.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>

#include "core/error.hpp"
#include "core/file.hpp"

namespace shamble::render {
namespace {

template <typename T>
void grow(gpu::Buffer<T>& buffer, std::string_view label, std::size_t count) {
    if (count * sizeof(T) > gpu::device().largest_storage_block) {
        throw DeviceError("too many zombies to draw: the {} needs {} MiB, and this GPU's limit is {} MiB",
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
    glBindTextureUnit(first_unit, crowd.body);
    glBindTextureUnit(first_unit + 1, crowd.motion);
}

glsl::Tiers thresholds(const CrowdSettings& settings) {
    constexpr float never = std::numeric_limits<float>::max();
    switch (settings.draw) {
        case CrowdDraw::mesh:
            return {.mesh_pixels = 0.0F, .quad_pixels = 0.0F, .triangle_budget = never};
        case CrowdDraw::quad:
            return {.mesh_pixels = never, .quad_pixels = 0.0F};
        case CrowdDraw::splat:
            return {.mesh_pixels = never, .quad_pixels = never};
        case CrowdDraw::automatic:
            break;
    }
    return {.mesh_pixels = settings.mesh_pixels,
            .quad_pixels = settings.quad_pixels,
            .triangle_budget = static_cast<float>(settings.triangle_budget)};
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

std::bitset<glsl::most_characters> characters_of(std::span<const Actor> actors) {
    std::bitset<glsl::most_characters> characters;
    for (const Actor& actor : actors) {
        characters.set(actor.character);
    }
    return characters;
}

}  // namespace

void TierLists::set_scenery(std::span<const Actor> props) {
    actors_.set_prefix(gpu_actors(props));
    in_scenery_ = characters_of(props);
}

void TierLists::bind_sources(const Frame& frame) {
    actors_.set_rest(gpu_actors(frame.actors));
    in_frame_ = characters_of(frame.actors);
    actors_.buffer().bind_storage(glsl::actors_binding);
    bind_state(frame.zombies, glsl::zombies_unit);
    bind_state(frame.corpses, glsl::corpses_unit);
}

void TierLists::build(const Frame& frame, const CrowdSettings& settings) {
    glsl::Tiers tiers = thresholds(settings);
    tiers.actor_count = actors_.size();
    tiers.long_list_size = frame.zombies.most + frame.corpses.most + tiers.actor_count;
    tiers.wide_splat_room = wide_splat_room_ = std::min(tiers.long_list_size, most_wide_splats);
    tiers.mesh_room = settings.draw == CrowdDraw::mesh ? tiers.long_list_size
                                                       : std::min(tiers.long_list_size, most_mesh_candidates);
    tiers.tests_occlusion = settings.occlusion_culling ? 1 : 0;
    // Quads alone are the baseline that the tiers are measured against, so they take the rasteriser's way.
    tiers.trace_room =
        settings.draw == CrowdDraw::automatic ? std::min(tiers.long_list_size, most_traced_quads) : 0;
    grow(posed_meshes_, "posed meshes", tiers.mesh_room);
    grow(long_list_, "long list", tiers.long_list_size);
    grow(short_list_, "short list", 2 * tiers.wide_splat_room + std::size_t{3} * tiers.mesh_room);

    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT |
                    GL_SHADER_STORAGE_BARRIER_BIT);
    tiers_.write(tiers);
    plan_.fill(0);
    tiers_.bind_uniform(glsl::tiers_binding);
    plan_.bind_storage(glsl::plan_binding);
    long_list_.bind_storage(glsl::long_list_binding);
    short_list_.bind_storage(glsl::short_list_binding);
    posed_meshes_.bind_storage(glsl::posed_meshes_binding);
    cull(glsl::source_actors, tiers.actor_count, actors_.buffer().name());
    cull(glsl::source_zombies, frame.zombies.most, frame.zombies.count_buffer);
    cull(glsl::source_corpses, frame.corpses.most, frame.corpses.count_buffer);

    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    plan_program_.dispatch_threads(1);

    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);
    sort_.dispatch_indirect(plan_, offsetof(glsl::DrawPlan, candidate_groups));
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);
}

void TierLists::cull(std::uint32_t source, std::uint32_t most, std::uint32_t count_buffer) const {
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, glsl::source_count_binding, count_buffer);
    glProgramUniform1ui(cull_.name(), 0, source);
    cull_.dispatch_threads(most);
}

DrawnCounts TierLists::counts_of(const glsl::DrawPlan& plan) const {
    return {.mesh = plan.meshes,
            .quad = plan.quads,
            .splat = plan.specks + plan.small_splats + std::min(plan.wide_splats, wide_splat_room_)};
}

DrawnCounts TierLists::poll_counts() {
    if (counts_on_the_way_.ready()) {
        latest_counts_ = counts_of(counts_on_the_way_.get().front());
        counts_on_the_way_.request(plan_);
    }
    return latest_counts_;
}

DrawnCounts TierLists::read_counts() const {
    return counts_of(plan_.read().front());
}

}  // namespace shamble::render
