#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "content/terrain.hpp"
#include "gpu/pass_timer.hpp"
#include "gpu/program.hpp"
#include "gpu/texture.hpp"
#include "shaders/shared/flow_texture.hpp"
#include "shaders/shared/sim_ground.h"
#include "sim/nodes.hpp"
#include "sim/relief.hpp"

namespace shamble::sim {

/// The walls and routes of shaders/shared/sim_ground.h, kept alike on the CPU and the GPU.
class Ground {
public:
    /// More changed routes than this between two uploads send the whole texture.
    static constexpr std::size_t most_route_changes = 16384;
    static constexpr int tile_bits = 3;  ///< a tile is 2 to this power of nodes a side

    Ground(const Terrain& terrain, const Nodes& nodes, int layers, std::optional<Relief> relief);

    const Nodes& nodes() const { return nodes_; }
    glm::ivec2 size() const { return grid_.cells; }
    std::size_t node_count() const { return grid_.cell_count(); }
    /// Row by row, for their walls: their routes may be out of date.
    std::span<const std::uint32_t> texels(int layer) const { return layers_[layer]; }
    /// The routing_bits of a node.
    std::uint32_t routing_at(int layer, glm::ivec2 node) const;
    /// Null in a flat crowd.
    const Relief* relief() const { return relief_ ? &*relief_ : nullptr; }
    Relief* relief() { return relief_ ? &*relief_ : nullptr; }
    FlowTexture flow() const { return {first_layer_.get(), nodes_.cell_size, nodes_.offset}; }

    /// As Nodes::open_near.
    std::optional<glm::ivec2> open_node_near(glm::vec2 point) const;
    /// A height in metres, or else that of the floor there and `above_floor`.
    float height_at(glm::vec2 point, Height height, float above_floor) const;

    /// Returns whether that may change a route.
    bool change(const CellChange& change);
    /// Returns whether it was different. `routing` is the routing_bits.
    bool set_route(int layer, glm::ivec2 node, std::uint32_t routing);
    /// The same for all of a tile that lies within the terrain.
    void set_tile_route(int layer, glm::ivec2 tile, std::uint32_t routing);

    /// Brings the texture up to date with the routes, and binds it for the tick's passes.
    void upload(gpu::PassTimer& timer);
    void transfer(Archive& archive);

private:
    std::vector<std::uint32_t> tops_round(glm::ivec2 first, glm::ivec2 count) const;
    void mark_walls(glm::ivec2 first, glm::ivec2 count);
    void upload_rectangle(glm::ivec2 first, glm::ivec2 count);
    void unfold_tile(int layer, glm::ivec2 tile);
    void unfold_tiles(glm::ivec2 first_node, glm::ivec2 count);
    void note_change(std::vector<glm::uvec2>& changes, int layer, glm::ivec2 node, std::uint32_t routing);

    CellGrid grid_;
    Nodes nodes_;
    std::optional<Relief> relief_;
    std::vector<std::vector<std::uint32_t>> layers_;
    CellGrid tiles_;
    /// For each layer and tile, one route that stands for all its texels', or 0. Writing those would miss the
    /// cache eight times, and most are replaced before anything reads them here.
    std::vector<std::vector<std::uint32_t>> folded_routes_;
    std::vector<glm::uvec2> tile_changes_;  ///< as reroute.comp takes them
    std::vector<glm::uvec2> node_changes_;
    bool all_changed_ = true;
    gpu::Texture texture_;
    gpu::Handle<GL_TEXTURE> first_layer_;
    gpu::Buffer<glm::uvec2> changes_on_gpu_;
    gpu::ComputeProgram reroute_;
};

}  // namespace shamble::sim
