#pragma once

#include "gpu/program.hpp"
#include "render/targets.hpp"
#include "shaders/source.hpp"

namespace shamble::render {

/// Draws a picture and its depths among a host's own geometry: see Renderer::compose.
class Composer {
public:
    void draw(const Targets& targets, const glm::mat4& projection) const;

private:
    gpu::RasterProgram compose_{shaders::source, "render/post/compose"};
    gpu::VertexArray no_vertices_{"compose"};
};

}  // namespace shamble::render
