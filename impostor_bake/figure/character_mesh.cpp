#include "impostor_bake/figure/character_mesh.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/parallel.hpp"
#include "impostor_bake/figure/mesh_maps.hpp"
#include "impostor_bake/figure/simplifier.hpp"
#include "impostor_bake/import/vertices.hpp"
#include "shaders/shared/octahedral.h"

namespace shamble::bake {
namespace {

/// Halfway between the first pose and the mean of the looping ones. A limb that is straight in the first is
/// bent in it, so that simplifying keeps the vertices of the joint.
FigurePose typical_shape(const Figure& figure) {
    constexpr int samples = 3;
    FigurePose shape = figure.clips.front().pose_at(0.0F);
    std::vector<glm::vec3> sum = shape.positions;
    float count = 1.0F;
    for (const FigureClip& clip : figure.clips) {
        for (int sample = 0; sample < samples && clip.loops && clip.seconds > 0.0F; ++sample, ++count) {
            const FigurePose pose =
                clip.pose_at(clip.seconds * (static_cast<float>(sample) + 0.5F) / samples);
            std::transform(sum.begin(), sum.end(), pose.positions.begin(), sum.begin(), std::plus());
        }
    }
    for (std::size_t vertex = 0; vertex < sum.size(); ++vertex) {
        shape.positions[vertex] = 0.5F * (shape.positions[vertex] + sum[vertex] / count);
    }
    return shape;
}

/// Fills in the mesh's triangles, and returns the corners that are its vertices.
std::vector<Corner> join_levels(const Simplifier& simplifier, float share, bool hard_edges,
                                CharacterMesh& mesh) {
    std::map<Corner, std::uint32_t> index_of;
    std::vector<Corner> vertices;
    mesh.indices.clear();
    for (int level = 0; level < mesh_detail_levels; ++level) {
        // The finest level gives up the most, and the coarsest nothing.
        const float kept = std::pow(share, 1.0F - static_cast<float>(level) / (mesh_detail_levels - 1));
        const std::vector<Corner> corners = simplifier.reduced(
            static_cast<std::size_t>(kept * static_cast<float>(most_mesh_triangles[level])), hard_edges);
        mesh.detail[level] = {static_cast<std::uint32_t>(mesh.indices.size()),
                              static_cast<std::uint32_t>(corners.size())};
        for (const Corner& corner : corners) {
            const auto [entry, is_new] = index_of.emplace(corner, vertices.size());
            if (is_new) {
                vertices.push_back(corner);
            }
            mesh.indices.push_back(entry->second);
        }
        std::uint32_t* first = mesh.indices.data() + mesh.detail[level].first;
        meshopt_optimizeVertexCache(first, first, corners.size(), vertices.size());
    }
    return vertices;
}

std::vector<Corner> fit_levels(const Simplifier& simplifier, CharacterMesh& mesh) {
    std::vector<Corner> vertices = join_levels(simplifier, 1.0F, true, mesh);
    for (float share = 1.0F; vertices.size() > most_mesh_vertices;) {
        vertices = join_levels(simplifier, share, false, mesh);
        share *= 0.95F * static_cast<float>(most_mesh_vertices) /
                 static_cast<float>(std::max(vertices.size(), most_mesh_vertices));
    }
    return vertices;
}

FigurePose pose_of_corners(const FigurePose& pose, const Simplifier& simplifier,
                           std::span<const Corner> corners) {
    std::vector<glm::vec3> smooth(pose.normals.size(), glm::vec3(0.0F));
    for (std::uint32_t vertex = 0; vertex < smooth.size(); ++vertex) {
        smooth[simplifier.place_of(vertex)] += pose.normals[vertex];
    }
    FigurePose result;
    for (const Corner& corner : corners) {
        // From the place, so that rounding opens no cracks along seams.
        result.positions.push_back(pose.positions[simplifier.place_of(corner.vertex)]);
        const glm::vec3 normal = model::unit_or_up((corner.smooth ? smooth : pose.normals)[corner.vertex]);
        result.normals.push_back(corner.back ? -normal : normal);
    }
    return result;
}

void store_poses(std::span<const FigurePose> frames, CharacterMesh& mesh) {
    for (const FigurePose& frame : frames) {
        for (const glm::vec3& position : frame.positions) {
            mesh.bounds.include(position);
        }
    }
    const glm::vec3 steps = 65535.0F / glm::max(mesh.bounds.size(), 1e-9F);
    for (const FigurePose& frame : frames) {
        for (std::size_t vertex = 0; vertex < frame.positions.size(); ++vertex) {
            mesh.poses.push_back({glm::round((frame.positions[vertex] - mesh.bounds.low) * steps),
                                  glm::round(glsl::to_octahedral(frame.normals[vertex]) * 127.0F)});
        }
    }
}

}  // namespace

CharacterMesh build_character_mesh(const Figure& figure, std::span<const Clip> clips) {
    MeshSurface surface = build_mesh_surface(figure);
    const FigureClip& last = figure.clips[figure.clip_of_role[static_cast<std::size_t>(Role::die)]];
    const Simplifier simplifier(figure, surface.vertices, typical_shape(figure),
                                last.pose_at(0.6F * last.seconds).positions);

    CharacterMesh mesh{.maps = std::move(surface.maps)};
    const std::vector<Corner> corners = fit_levels(simplifier, mesh);
    for (const Corner& corner : corners) {
        mesh.vertices.push_back(surface.vertices[corner.surface]);
        if (!figure.occlusion.empty()) {
            mesh.occlusion.push_back(figure.occlusion[corner.vertex]);
        }
    }

    std::vector<std::pair<std::size_t, float>> moments;
    for (std::size_t clip = 0; clip < clips.size(); ++clip) {
        for (int frame = 0; frame < clips[clip].frame_count; ++frame) {
            moments.emplace_back(clip, clips[clip].seconds_at(frame));
        }
    }
    std::vector<FigurePose> frames(moments.size());
    parallel_for(frames.size(), [&](std::size_t frame) {
        const auto [clip, seconds] = moments[frame];
        frames[frame] = pose_of_corners(figure.clips[clip].pose_at(seconds), simplifier, corners);
    });
    store_poses(frames, mesh);
    return mesh;
}

}  // namespace shamble::bake
