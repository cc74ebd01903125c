#include "impostor_bake/figure/simplifier.hpp"

#include <meshoptimizer.h>

#include <algorithm>

#include "impostor_bake/figure/motion.hpp"
#include "impostor_bake/figure/pieces.hpp"
#include "impostor_bake/import/vertices.hpp"

namespace shamble::bake {
namespace {

/// Errors are shares of the figure's size.
struct SimplifyTuning {
    float weld_distance = 2e-5F;
    float unseen_error = 0.004F;  ///< a head start that keeps seams may cost this much
    float seam_margin = 0.01F;    ///< of outline likeness, which keeping seams and small pieces may cost
    float grid_margin = 0.03F;    ///< of outline likeness, by which a grid must win: its surface is rougher
    std::size_t head_start = 30'000;  ///< triangles; a larger mesh is first reduced to this, once
    std::array<std::size_t, 3> triangles_a_piece{16, 8, 4};  ///< means to try; narrower pieces are dropped
    std::size_t most_compared = 1000;
};
constexpr SimplifyTuning simplify_tuning;

VertexList looked_up(const VertexList& indices, const VertexList& table) {
    VertexList result(indices.size());
    std::transform(indices.begin(), indices.end(), result.begin(),
                   [&](std::uint32_t index) { return table[index]; });
    return result;
}

}  // namespace

Simplifier::Simplifier(const Figure& figure, std::span<const MeshVertex> surface, FigurePose shape,
                       std::span<const glm::vec3> other_shape)
    : shape_(std::move(shape)),
      shows_back_(surface.size()),
      at_place_(surface.size()),
      in_chart_(surface.size()) {
    const float cell = simplify_tuning.weld_distance * figure.height;
    std::vector<std::array<glm::ivec3, 2>> cells;
    for (std::size_t vertex = 0; vertex < surface.size(); ++vertex) {
        cells.push_back(
            {glm::round(shape_.positions[vertex] / cell), glm::round(other_shape[vertex] / cell)});
    }
    place_ = model::first_alike(cells);
    std::vector<std::pair<std::uint32_t, MeshVertex>> looks;
    for (std::size_t vertex = 0; vertex < surface.size(); ++vertex) {
        looks.emplace_back(place_[vertex], surface[vertex]);
        // meshoptimizer knows a seam by positions that are the same to the bit.
        shape_.positions[vertex] = shape_.positions[place_[vertex]];
    }
    wedge_ = model::first_alike(looks);

    const std::vector<bool> closed = on_closed_piece(looked_up(figure.indices, place_), shape_.positions);
    for (const FigurePart& part : figure.parts) {
        const FigureMaterial& material = figure.materials[part.material];
        if (material.colour.a < material.alpha_cutoff) {
            continue;
        }
        for (const std::uint32_t vertex :
             std::span(figure.indices).subspan(part.first_index, part.index_count)) {
            source_.push_back(vertex);
            if (material.double_sided && (material.alpha_cutoff > 0.0F || !closed[place_[vertex]])) {
                shows_back_[wedge_[vertex]] = true;
            }
        }
    }
    frame_ = bounds_of(shape_.positions);
    outline_ = {shape_.positions, source_, frame_};
    by_wedge_ = looked_up(source_, wedge_);
    by_place_ = looked_up(source_, place_);
    chart_ = looked_up(wedge_, connected_pieces(by_wedge_, surface.size()));
    std::vector<bool> listed(surface.size());
    for (const std::uint32_t vertex : source_) {
        if (!listed[vertex]) {
            listed[vertex] = true;
            at_place_[place_[vertex]].push_back(vertex);
            in_chart_[chart_[vertex]].push_back(wedge_[vertex]);
        }
    }
    float error = 0.0F;
    by_place_ = simplified(by_place_, simplify_tuning.head_start, error);
    if (Indices fewer = simplified(by_wedge_, simplify_tuning.head_start, error);
        error < simplify_tuning.unseen_error) {
        by_wedge_ = std::move(fewer);
    } else {
        by_wedge_.clear();
    }
}

Simplifier::Indices Simplifier::simplified(const Indices& indices, std::size_t triangles,
                                           float& error) const {
    error = 0.0F;
    if (indices.size() <= 3 * triangles) {
        return indices;
    }
    // Vertices that no triangle uses would pass for seams, and be locked.
    Indices used = indices;
    std::sort(used.begin(), used.end());
    used.erase(std::unique(used.begin(), used.end()), used.end());
    std::vector<glm::vec3> positions;
    Indices compact(shape_.positions.size());
    for (const std::uint32_t vertex : used) {
        compact[vertex] = static_cast<std::uint32_t>(positions.size());
        positions.push_back(shape_.positions[vertex]);
    }
    Indices result = looked_up(indices, compact);
    result.resize(meshopt_simplify(result.data(), result.data(), result.size(), &positions[0].x,
                                   positions.size(), sizeof(glm::vec3), 3 * triangles, 1.0F, 0, &error));
    return looked_up(result, used);
}

/// Simplified as a whole, a figure loses thin pieces such as blades first: shortening one moves no vertex far
/// from its planes. Here each has triangles of its own.
Simplifier::Indices Simplifier::simplified_by_piece(std::size_t triangles, std::size_t most_pieces) const {
    const std::vector<Piece> pieces = broadest_pieces(by_place_, shape_.positions, most_pieces);
    double breadth_left = 0.0;
    for (const Piece& piece : pieces) {
        breadth_left += piece.breadth;
    }
    Indices all;
    // The narrowest first, so that what they can't use goes to the broadest.
    for (auto piece = pieces.rbegin(); piece != pieces.rend() && pieces.size() > 1; ++piece) {
        const std::size_t left = triangles - all.size() / 3;
        const double share = std::min(piece->breadth / std::max(breadth_left, 1e-20), 1.0);
        float error = 0.0F;
        const Indices fewer =
            simplified(piece->indices, static_cast<std::size_t>(share * static_cast<double>(left)), error);
        if (fewer.size() <= 3 * left) {
            all.insert(all.end(), fewer.begin(), fewer.end());
        }
        breadth_left -= piece->breadth;
    }
    return all;
}

std::uint32_t Simplifier::nearest_in_chart(std::uint32_t chart, std::uint32_t place) const {
    for (const std::uint32_t vertex : at_place_[place]) {
        if (chart_[vertex] == chart) {
            return wedge_[vertex];
        }
    }
    const Indices& wedges = in_chart_[chart];
    const auto distance = [&](std::uint32_t wedge) {
        return glm::distance(shape_.positions[wedge], shape_.positions[place]);
    };
    std::uint32_t nearest = wedges.front();
    for (std::size_t index = 0; index < wedges.size();
         index += 1 + wedges.size() / simplify_tuning.most_compared) {
        nearest = distance(wedges[index]) < distance(nearest) ? wedges[index] : nearest;
    }
    return nearest;
}

/// A triangle that now spans a seam takes all its texture from the chart that reaches its corners best:
/// coordinates from two charts would smear whatever lies between them in the image across it.
std::array<std::uint32_t, 3> Simplifier::wedges_across_seams(const std::uint32_t* places) const {
    constexpr std::size_t most_tried = 8;
    std::array<std::uint32_t, 3> best{};
    float best_gap = std::numeric_limits<float>::infinity();
    for (const std::uint32_t place : std::span(places, 3)) {
        for (std::size_t tried = 0; tried < std::min(at_place_[place].size(), most_tried) && best_gap > 0.0F;
             ++tried) {
            std::array<std::uint32_t, 3> wedges{};
            float gap = 0.0F;
            for (std::size_t corner = 0; corner < 3; ++corner) {
                wedges[corner] = nearest_in_chart(chart_[at_place_[place][tried]], places[corner]);
                gap += glm::distance(shape_.positions[wedges[corner]], shape_.positions[places[corner]]);
            }
            if (gap < best_gap) {
                best = wedges;
                best_gap = gap;
            }
        }
    }
    return best;
}

std::uint32_t Simplifier::best_facing(std::uint32_t wedge, std::uint32_t place, glm::vec3 normal) const {
    const auto merit = [&](std::uint32_t vertex) {
        return glm::dot(shape_.normals[vertex], normal) + (wedge_[vertex] == wedge ? 0.1F : 0.0F);
    };
    return *std::max_element(
        at_place_[place].begin(), at_place_[place].end(),
        [&](std::uint32_t left, std::uint32_t right) { return merit(left) < merit(right); });
}

Simplifier::Triangles Simplifier::best_triangles(std::size_t count) const {
    if (source_.size() <= 3 * count) {
        return {source_, true};
    }
    const auto likeness = [&](const Indices& indices) {
        return outline_.likeness({shape_.positions, indices, frame_});
    };
    float error = 0.0F;
    Indices free = simplified(by_place_, count, error);
    for (const std::size_t triangles_a_piece : simplify_tuning.triangles_a_piece) {
        Indices apart = simplified_by_piece(count, count / triangles_a_piece);
        if (likeness(apart) > likeness(free) + simplify_tuning.seam_margin) {
            free = std::move(apart);
        }
    }
    const Indices seamed = simplified(by_wedge_, count, error);
    const bool keep_seams = !seamed.empty() && seamed.size() <= 3 * count &&
                            likeness(seamed) >= likeness(free) - simplify_tuning.seam_margin;
    const Indices& collapsed = keep_seams ? seamed : free;

    // Collapsing edges stalls on tangled pieces and makes small loose ones vanish; merging on a grid doesn't.
    const Indices whole = looked_up(source_, place_);
    Indices merged(whole.size());
    merged.resize(meshopt_simplifySloppy(merged.data(), whole.data(), whole.size(), &shape_.positions[0].x,
                                         shape_.positions.size(), sizeof(glm::vec3), 3 * count, 1.0F,
                                         nullptr));
    if (collapsed.size() > 3 * count ||
        likeness(merged) > likeness(collapsed) + simplify_tuning.grid_margin) {
        return {std::move(merged), false};
    }
    return {collapsed, keep_seams};
}

std::vector<Corner> Simplifier::corners_for(std::size_t triangles, bool hard_edges) const {
    const auto [indices, keep_seams] = best_triangles(triangles);
    const bool untouched = indices.size() == source_.size();
    std::vector<Corner> corners;
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        const std::uint32_t* vertices = &indices[first];
        const std::array<std::uint32_t, 3> wedges =
            keep_seams ? std::array{wedge_[vertices[0]], wedge_[vertices[1]], wedge_[vertices[2]]}
                       : wedges_across_seams(vertices);
        const glm::vec3 normal = model::unit_or_up(model::face_normal(shape_.positions, vertices));
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const std::uint32_t place = place_[vertices[corner]];
            const std::uint32_t vertex = !hard_edges ? place
                                         : untouched ? vertices[corner]
                                                     : best_facing(wedges[corner], place, normal);
            corners.push_back({.vertex = vertex, .surface = wedges[corner], .smooth = !hard_edges});
        }
        if (std::all_of(wedges.begin(), wedges.end(),
                        [&](std::uint32_t wedge) { return shows_back_[wedge]; })) {
            const std::size_t front = corners.size() - 3;
            for (const std::size_t corner : {front, front + 2, front + 1}) {
                corners.emplace_back(Corner(corners[corner])).back = true;
            }
        }
    }
    return corners;
}

std::vector<Corner> Simplifier::reduced(std::size_t most_triangles, bool hard_edges) const {
    for (std::size_t triangles = most_triangles;;) {
        std::vector<Corner> corners = corners_for(triangles, hard_edges);
        if (corners.size() <= 3 * most_triangles) {
            return corners;
        }
        triangles = std::min(triangles, source_.size() / 3) * 3 * most_triangles / corners.size();
    }
}

}  // namespace shamble::bake
