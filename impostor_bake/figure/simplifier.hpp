#pragma once

#include <compare>
#include <span>

#include "content/character.hpp"
#include "impostor_bake/figure/figure.hpp"
#include "impostor_bake/figure/outline.hpp"

namespace shamble::bake {

/// A corner of a simplified triangle, in terms of the figure's vertices.
struct Corner {
    std::uint32_t vertex = 0;   ///< gives its position and normal
    std::uint32_t surface = 0;  ///< gives its colour and texture coordinates
    bool smooth = false;        ///< its normal is the mean of all at its place
    bool back = false;          ///< of the inner side of a double-sided part
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the generated comparison's 0 for a pointer.
    auto operator<=>(const Corner&) const = default;
};

/// Reduces a figure's triangles with meshoptimizer. Vertices that always lie together are one *place*; those
/// of a place that also look the same are one *wedge*; wedges that triangles join are one *chart*.
class Simplifier {
public:
    /// `shape` is the pose whose silhouette is kept; vertices are welded if they meet in `other_shape` too.
    Simplifier(const Figure& figure, std::span<const MeshVertex> surface, FigurePose shape,
               std::span<const glm::vec3> other_shape);

    /// Three corners a triangle, of at most `most_triangles` with the back faces included. Without
    /// `hard_edges` it needs fewer distinct corners.
    std::vector<Corner> reduced(std::size_t most_triangles, bool hard_edges) const;

    /// The first vertex at the same place.
    std::uint32_t place_of(std::uint32_t vertex) const { return place_[vertex]; }

private:
    using Indices = std::vector<std::uint32_t>;

    struct Triangles {
        Indices indices;
        bool keep_seams = false;  ///< each lies within one chart
    };

    Triangles best_triangles(std::size_t count) const;
    Indices simplified(const Indices& indices, std::size_t triangles, float& error) const;
    Indices simplified_by_piece(std::size_t triangles, std::size_t most_pieces) const;
    std::vector<Corner> corners_for(std::size_t triangles, bool hard_edges) const;
    std::array<std::uint32_t, 3> wedges_across_seams(const std::uint32_t* places) const;
    std::uint32_t nearest_in_chart(std::uint32_t chart, std::uint32_t place) const;
    std::uint32_t best_facing(std::uint32_t wedge, std::uint32_t place, glm::vec3 normal) const;

    FigurePose shape_;
    Box frame_;
    Outline outline_;
    Indices place_;  ///< for each vertex, like the next two
    Indices wedge_;
    Indices chart_;
    std::vector<bool> shows_back_;
    std::vector<Indices> at_place_;  ///< the vertices of each place
    std::vector<Indices> in_chart_;  ///< the wedges of each chart
    Indices source_;                 ///< the triangles that can be seen, by vertex
    Indices by_wedge_;
    Indices by_place_;
};

}  // namespace shamble::bake
