#pragma once

#include <optional>

#include "gpu/pass_timer.hpp"
#include "gpu/program.hpp"
#include "render/frame.hpp"
#include "render/targets.hpp"

namespace shamble::render {

/// Draws a frame's Overlays over the lit picture. Each program is compiled when it is first asked for.
class OverlayRenderer {
public:
    /// Boxes and spheres go to this many characters at most, the tallest tiers first.
    static constexpr std::uint32_t most_outlines = 16'384;

    explicit OverlayRenderer(gpu::PassTimer& timer) : timer_(timer) {}

    /// The view and the crowd's lists must still be bound. `characters` is a bound on the number listed.
    void draw(const Frame& frame, const Targets& targets, std::uint32_t characters);

private:
    void paint_ground(const Overlays& overlays, const Targets& targets);
    void draw_lines(const Frame& frame, const Targets& targets, std::uint32_t characters);

    gpu::PassTimer& timer_;
    std::optional<gpu::ComputeProgram> ground_;
    std::optional<gpu::RasterProgram> lines_;
    gpu::VertexArray vertices_{"outlines"};
};

}  // namespace shamble::render
