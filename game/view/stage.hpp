#pragma once

#include "game/rules/world.hpp"
#include "game/view/cast.hpp"
#include "render/renderer.hpp"

namespace shamble::view {

/// Shows a world: it turns entities into the actors, lights and effects of the renderer's frames.
class Stage {
public:
    Stage(const Cast& cast, gpu::PassTimer& timer);

    void set_level(const Level& level);

    /// Draws `frame`, which has its camera, crowd and settings, with the world added.
    void draw(const rules::World& world, render::Frame frame, glm::ivec2 size);

    render::Renderer& renderer() { return renderer_; }

private:
    render::Renderer renderer_;
    std::uint32_t survivor_;
    float stride_;
};

}  // namespace shamble::view
