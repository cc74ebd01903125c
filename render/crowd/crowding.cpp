#include "render/crowd/crowding.hpp"

#include <algorithm>
#include <cstddef>

#include "shaders/shared/view.h"

namespace shamble::render {
namespace {

/// With a margin of one.
glm::ivec2 crowding_texels(glm::vec2 level_size) {
    constexpr float finest_texel = 1.5F;  // metres
    constexpr float most_texels = 2048.0F;
    const float texel = std::max(finest_texel, std::max(level_size.x, level_size.y) / most_texels);
    return glm::ivec2(glm::ceil(level_size / texel)) + 2;
}

}  // namespace

Crowding::Crowding() {
    crowding_.clear();
    footprints_.clear();
}

void Crowding::set_level_size(glm::vec2 size) {
    crowding_ = {"crowding", {.format = GL_R32UI, .size = crowding_texels(size)}};
}

std::size_t Crowding::bytes_for(glm::vec2 level_size) {
    const glm::ivec2 texels = crowding_texels(level_size);
    return sizeof(std::uint32_t) * (texels.x * texels.y + glsl::footprints_side * glsl::footprints_side);
}

void Crowding::weigh(const Frame& frame, const TierLists& lists) const {
    if (crowding_.size().x > 1) {
        glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);
        crowding_.clear();
        footprints_.clear();
        if (frame.zombies.most > 0) {
            crowding_.bind_image(glsl::output_image, GL_READ_WRITE);
            lists.bind_runs();
            glBindBufferBase(GL_SHADER_STORAGE_BUFFER, glsl::source_count_binding,
                             frame.zombies.count_buffer);
            weigh_.dispatch_threads((frame.zombies.most + glsl::run_length - 1) / glsl::run_length);
        }
        footprints_.bind_image(glsl::output_image, GL_READ_WRITE);
        tread_.dispatch_indirect(lists.plan(), offsetof(glsl::DrawPlan, candidate_groups));
    }
    crowding_.bind_sampler(glsl::crowding_unit);
    footprints_.bind_sampler(glsl::footprints_unit);
}

}  // namespace shamble::render
