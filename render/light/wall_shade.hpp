#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "content/terrain.hpp"
#include "gpu/program.hpp"
#include "gpu/texture.hpp"
#include "shaders/shared/lighting.h"
#include "shaders/source.hpp"

namespace shamble::render {

/// The heights of a level's walls, and bounds on their shade from the moon:
/// shaders/render/light/moon_shade.glsl.
class WallShade {
public:
    /// A frame renews no more texels of the shade than this.
    static constexpr int texels_a_slice = 1 << 18;

    /// Of the bounds for a level, under a moon that keeps its bearing.
    static std::size_t bytes_for(glm::ivec2 cells);

    WallShade();

    void set_level(const Terrain& terrain);

    /// After changes that raise nothing. The shade is renewed as when the moon moves.
    void lower(const Terrain& terrain, std::span<const CellChange> changes);

    /// For shaders/render/ground_height.glsl.
    void bind_heights() const;

    /// Bakes all of a new level's shade. When the moon has moved, it bakes one slice of the next, and the old
    /// one serves until that is whole. A moon that rises or sinks slowly on one bearing is followed in every
    /// frame, and needs a bake only now and then. Then it binds the walls.
    void bind(glm::vec3 to_moon);

    bool is_baking() const { return next_.has_value(); }

private:
    struct Bake {
        glsl::Walls walls{};
        std::shared_ptr<gpu::Texture> bounds;  ///< the next shares the last's, if both hold for some rise
        int bands_done = 0;
        bool is_stale = false;  ///< a wall has been lowered since it began
    };

    glsl::Walls walls_under(glm::vec3 to_moon) const;
    /// Nothing while the shown one will do.
    std::optional<Bake> next_bake(const glsl::Walls& wanted) const;
    void sweep(Bake& bake, int bands) const;

    gpu::ComputeProgram sweep_{shaders::source, "render/light/sweep_shade.comp"};
    gpu::Buffer<glsl::Walls> walls_buffer_{"walls", 1};
    glsl::Walls level_{};
    gpu::Texture heights_;
    std::optional<Bake> shown_;
    std::optional<Bake> next_;
};

}  // namespace shamble::render
