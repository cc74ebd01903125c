#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "content/terrain.hpp"
#include "gpu/pass_timer.hpp"
#include "gpu/program.hpp"
#include "gpu/texture.hpp"
#include "shaders/shared/flow_texture.hpp"
#include "shaders/shared/sim_ground.h"
#include "sim/nodes.hpp"

namespace shamble::sim {

/// The walls and routes of shaders/shared/sim_ground.h, kept alike on the CPU and the GPU.
class Ground {
public:
    /// More changed routes than this between two uploads send the whole texture.
    static constexpr std::size_t most_route_changes = 4096;

    Ground(const Terrain& terrain, float body_radius);

    const Nodes& nodes() const { return nodes_; }
    glm::ivec2 size() const { return grid_.cells; }
    std::size_t node_count() const { return texels_.size(); }
    std::uint32_t index_of(glm::ivec2 node) const { return node.y * grid_.cells.x + node.x; }
    std::uint32_t texel(glm::ivec2 node) const { return texels_[index_of(node)]; }
    FlowTexture flow() const { return {texture_.name(), nodes_.cell_size, nodes_.offset}; }

    /// As Nodes::open_near.
    std::optional<glm::ivec2> open_node_near(glm::vec2 point) const;

    /// Returns whether any cell was opened or closed to walking.
    bool change(const CellChange& change);
    /// Returns whether it was different.
    bool set_route(glm::ivec2 node, std::uint32_t route);

    /// Brings the texture up to date with the routes, and binds it for the tick's passes.
    void upload(gpu::PassTimer& timer);

private:
    void mark_walls(glm::ivec2 first, glm::ivec2 count);
    void upload_rectangle(glm::ivec2 first, glm::ivec2 count) const;

    CellGrid grid_;
    Nodes nodes_;
    std::vector<std::uint32_t> texels_;
    std::vector<glm::uvec2> changes_;
    bool all_changed_ = true;
    gpu::Texture texture_;
    gpu::Buffer<glm::uvec2> changes_on_gpu_;
    gpu::ComputeProgram reroute_;
};

}  // namespace shamble::sim
