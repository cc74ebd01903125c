#pragma once

#include "gpu/texture.hpp"
#include "render/crowd/tier_lists.hpp"

namespace shamble::render {

/// The maps of shaders/render/crowd/crowding.glsl, by which the lighting darkens the inside of a crowd and
/// the ground under its feet.
class Crowding {
public:
    Crowding();

    /// In metres. With no level there is no shade.
    void set_level_size(glm::vec2 size);

    static std::size_t bytes_for(glm::vec2 level_size);

    /// Makes and binds both maps, once the lists are those of the eye.
    void weigh(const Frame& frame, const TierLists& lists) const;

private:
    gpu::ComputeProgram weigh_{shaders::source, "render/crowd/weigh_crowd.comp"};
    gpu::ComputeProgram tread_{shaders::source, "render/crowd/footprints.comp"};
    gpu::Texture crowding_{"crowding", {.format = GL_R32UI}};
    gpu::Texture footprints_{
        "footprints", {.format = GL_R32UI, .size = glm::ivec2(glsl::footprints_side), .wrap = GL_REPEAT}};
};

}  // namespace shamble::render
