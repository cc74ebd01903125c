#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <span>
#include <vector>

/// The connected pieces of a list of triangles.
namespace shamble::bake {

using VertexList = std::vector<std::uint32_t>;

/// For each vertex, one that stands for all that triangles connect it to.
VertexList connected_pieces(const VertexList& indices, std::size_t vertex_count);

/// For each welded vertex, whether its piece is closed and faces outwards, so that its inside can't be seen.
std::vector<bool> on_closed_piece(const VertexList& by_place, std::span<const glm::vec3> positions);

struct Piece {
    VertexList indices;
    float breadth = 0.0F;  ///< the square root of its area
};

/// The broadest first.
std::vector<Piece> broadest_pieces(const VertexList& indices, std::span<const glm::vec3> positions,
                                   std::size_t most);

}  // namespace shamble::bake
