#pragma once

#include <vector>

#include "gpu/pass_timer.hpp"
#include "gpu/program.hpp"
#include "gpu/texture.hpp"
#include "render/buffer_texture.hpp"
#include "render/frame.hpp"
#include "render/prefixed_list.hpp"
#include "render/tiles.hpp"
#include "render/transparent/blazes.hpp"
#include "shaders/shared/sprites.h"
#include "shaders/source.hpp"

namespace shamble::render {

/// The frame's effects that are alive, and the nearest of them if their particles don't all fit.
std::vector<glsl::Emitter> emitters_of(std::span<const Effect> effects, glm::vec3 eye);

/// Makes, sorts and blends the particles of effects, zombies and blazes, all in compute passes.
class Particles {
public:
    explicit Particles(gpu::PassTimer& timer);

    /// Lists the sprites that the bound view sees, by depth and by tile. The crowd's lists must be bound.
    /// `blazes` is null if there is no crowd.
    void list(const Frame& frame, glm::ivec2 size, const gpu::RawBuffer& crowd_plan, const Blazes* blazes);

    /// Lays sprites of the last list over the bound radiance. `taken` is glsl::all_sprites or one of its kin.
    void blend(const TileLists& tiles, std::uint32_t taken) const;

private:
    void bind() const;
    void emit(std::span<const glsl::Emitter> emitters, const Frame& frame, const gpu::RawBuffer& crowd_plan);

    gpu::PassTimer& timer_;
    gpu::ComputeProgram effects_{shaders::source, "render/transparent/effects.comp"};
    gpu::ComputeProgram afflictions_{shaders::source, "render/transparent/afflictions.comp"};
    gpu::ComputeProgram blazes_{shaders::source, "render/transparent/blazes.comp"};
    gpu::ComputeProgram sort_{shaders::source, "render/transparent/sort.comp", {{"MERGES", 0}}};
    gpu::ComputeProgram merge_{shaders::source, "render/transparent/sort.comp", {{"MERGES", 1}}};
    gpu::ComputeProgram blend_{shaders::source, "render/transparent/blend.comp"};
    PrefixedList<glsl::Emitter> emitters_{"emitters"};
    /// A glsl::SpritePlan, then five words of the sort for each sprite.
    gpu::RawBuffer plan_{"sprite plan",
                         sizeof(glsl::SpritePlan) + glsl::most_sprites*(5 * sizeof(std::uint32_t)),
                         GL_DYNAMIC_STORAGE_BIT};
    gpu::Buffer<glsl::Sprite> sprites_{"sprites", glsl::most_sprites};
    BufferTexture sprite_texels_{GL_RGBA32UI, sizeof(glm::uvec4)};
    gpu::Texture puffs_{"puffs",
                        {.size = glm::ivec2(glsl::puffs_side), .filter = GL_LINEAR, .wrap = GL_REPEAT}};
    Strips strips_;
    bool may_have_sprites_ = false;
};

}  // namespace shamble::render
