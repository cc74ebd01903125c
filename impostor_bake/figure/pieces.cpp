#include "impostor_bake/figure/pieces.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "impostor_bake/import/vertices.hpp"

namespace shamble::bake {

VertexList connected_pieces(const VertexList& indices, std::size_t vertex_count) {
    VertexList piece(vertex_count);
    std::iota(piece.begin(), piece.end(), 0);
    const auto root = [&](std::uint32_t vertex) {
        while (piece[vertex] != vertex) {
            vertex = piece[vertex] = piece[piece[vertex]];
        }
        return vertex;
    };
    for (std::size_t corner = 0; corner < indices.size(); ++corner) {
        const std::uint32_t joined = root(indices[corner / 3 * 3]);
        piece[root(indices[corner])] = joined;
    }
    for (std::uint32_t vertex = 0; vertex < vertex_count; ++vertex) {
        piece[vertex] = root(vertex);
    }
    return piece;
}

std::vector<bool> on_closed_piece(const VertexList& by_place, std::span<const glm::vec3> positions) {
    const VertexList piece = connected_pieces(by_place, positions.size());
    std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
    std::vector<double> volume(positions.size());
    for (std::size_t corner = 0; corner < by_place.size(); ++corner) {
        const std::size_t first = corner / 3 * 3;
        edges.emplace_back(by_place[corner], by_place[first + (corner + 1) % 3]);
        volume[piece[by_place[corner]]] +=
            glm::dot(positions[by_place[corner]], model::face_normal(positions, &by_place[first]));
    }
    std::sort(edges.begin(), edges.end());
    for (const auto& [from, to] : edges) {
        if (!std::binary_search(edges.begin(), edges.end(), std::pair(to, from))) {
            volume[piece[from]] = 0.0;
        }
    }
    std::vector<bool> closed(positions.size());
    for (std::size_t place = 0; place < closed.size(); ++place) {
        closed[place] = volume[piece[place]] > 0.0;
    }
    return closed;
}

std::vector<Piece> broadest_pieces(const VertexList& indices, std::span<const glm::vec3> positions,
                                   std::size_t most) {
    const VertexList piece_of = connected_pieces(indices, positions.size());
    std::map<std::uint32_t, std::pair<VertexList, float>> found;
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        auto& [own, area] = found[piece_of[indices[first]]];
        own.insert(own.end(), {indices[first], indices[first + 1], indices[first + 2]});
        area += 0.5F * glm::length(model::face_normal(positions, &indices[first]));
    }
    std::vector<Piece> pieces;
    pieces.reserve(found.size());
    for (auto& [root, piece] : found) {
        pieces.push_back({std::move(piece.first), std::sqrt(piece.second)});
    }
    std::stable_sort(pieces.begin(), pieces.end(),
                     [](const Piece& left, const Piece& right) { return left.breadth > right.breadth; });
    pieces.resize(std::min(pieces.size(), most));
    return pieces;
}

}  // namespace shamble::bake
