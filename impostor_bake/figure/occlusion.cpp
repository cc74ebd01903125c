// Sums shadow maps from many directions (Pharr and Green, "Ambient Occlusion", GPU Gems, 2004).
#include "impostor_bake/figure/occlusion.hpp"

#include <cmath>
#include <limits>
#include <span>

#include "core/parallel.hpp"
#include "impostor_bake/figure/motion.hpp"
#include "impostor_bake/figure/rasterise.hpp"
#include "impostor_bake/figure/resample.hpp"
#include "impostor_bake/import/vertices.hpp"

namespace shamble::bake {
namespace {

constexpr int light_directions = 96;
constexpr int occluding_poses = 4;
constexpr int shadow_side = 160;     ///< pixels
constexpr float shadow_bias = 1.5F;  ///< pixels, along the normal

/// For a vertex's front and its back: the light that would fall on it, and the part that does.
struct LightSums {
    glm::vec2 offered{0.0F};
    glm::vec2 received{0.0F};
};

/// Points of a Fibonacci lattice, as the rows of a turn whose z is the direction.
glm::mat3 light_from_object(int number) {
    constexpr float golden_angle = 2.3999632F;
    const float z = 1.0F - (2.0F * static_cast<float>(number) + 1.0F) / light_directions;
    const float angle = golden_angle * static_cast<float>(number);
    const glm::vec3 right(-std::sin(angle), std::cos(angle), 0.0F);
    const glm::vec3 to_light(std::sqrt(1.0F - z * z) * glm::vec2(right.y, -right.x), z);
    return glm::transpose(glm::mat3(right, glm::cross(to_light, right), to_light));
}

/// In pixels of the light's shadow map, with z growing towards the light.
Points seen_by_light(const Points& positions, int number) {
    const Box bounds = bounds_of(positions);
    const float scale = (shadow_side - 4.0F * shadow_bias) / std::max(glm::length(bounds.size()), 1e-6F);
    const glm::mat3 turn = scale * light_from_object(number);
    Points seen;
    seen.reserve(positions.size());
    for (const glm::vec3 position : positions) {
        seen.push_back(turn * (position - bounds.centre()) + 0.5F * shadow_side);
    }
    return seen;
}

/// A triangle is tried near each corner, not at it: a corner is often buried where two parts meet.
void add_light(const Points& seen, std::span<const std::uint32_t> indices, std::vector<LightSums>& sums) {
    std::vector<float> depths(std::size_t{shadow_side} * shadow_side, std::numeric_limits<float>::lowest());
    const auto corners_at = [&](std::size_t first) {
        return std::array{seen[indices[first]], seen[indices[first + 1]], seen[indices[first + 2]]};
    };
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        const std::array<glm::vec3, 3> corners = corners_at(first);
        rasterise(corners, shadow_side, [&](int x, int y, glm::vec3 weights) {
            float& depth = depths[y * shadow_side + x];
            depth = std::max(depth, glm::dot(weights, {corners[0].z, corners[1].z, corners[2].z}));
        });
    }
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        const std::array<glm::vec3, 3> corners = corners_at(first);
        const glm::vec3 area = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        const int side = area.z > 0.0F ? 0 : 1;
        const glm::vec3 centre = (corners[0] + corners[1] + corners[2]) / 3.0F +
                                 (side == 0 ? shadow_bias : -shadow_bias) * model::unit_or_up(area);
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const glm::vec3 point =
                centre +
                (2.0F * corners[corner] - corners[(corner + 1) % 3] - corners[(corner + 2) % 3]) / 6.0F;
            const glm::ivec2 pixel = glm::clamp(glm::ivec2(point), 0, shadow_side - 1);
            LightSums& sum = sums[indices[first + corner]];
            sum.offered[side] += std::abs(area.z);
            sum.received[side] +=
                point.z + shadow_bias >= depths[pixel.y * shadow_side + pixel.x] ? std::abs(area.z) : 0.0F;
        }
    }
}

}  // namespace

std::vector<std::uint8_t> vertex_occlusion(const Figure& figure) {
    const FigureClip& walk = figure.clips[figure.clip_of_role[static_cast<std::size_t>(Role::walk)]];
    // Vertices that differ only in their texture coordinates are one, or the seams would show.
    const FigurePose first = walk.pose_at(0.0F);
    std::vector<std::array<glm::vec3, 2>> keys;
    for (std::size_t vertex = 0; vertex < first.positions.size(); ++vertex) {
        keys.push_back({first.positions[vertex], first.normals[vertex]});
    }
    const std::vector<std::uint32_t> welded = model::first_alike(keys);
    std::vector<std::uint32_t> solid;
    for (const FigurePart& part : figure.parts) {
        for (std::uint32_t index = 0;
             index < part.index_count && figure.materials[part.material].alpha_cutoff == 0.0F; ++index) {
            solid.push_back(welded[figure.indices[part.first_index + index]]);
        }
    }

    std::vector<std::vector<LightSums>> by_pose(occluding_poses, std::vector<LightSums>(welded.size()));
    parallel_for(by_pose.size(), [&](std::size_t pose) {
        const Points positions =
            walk.pose_at(walk.seconds * static_cast<float>(pose) / occluding_poses).positions;
        for (auto number = static_cast<int>(pose); number < light_directions; number += occluding_poses) {
            add_light(seen_by_light(positions, number), solid, by_pose[pose]);
        }
    });

    std::vector<std::uint8_t> occlusion;
    for (const std::uint32_t vertex : welded) {
        LightSums sum;
        for (const std::vector<LightSums>& sums : by_pose) {
            sum = {sum.offered + sums[vertex].offered, sum.received + sums[vertex].received};
        }
        // The side that shows is the one that gets more light.
        const glm::vec2 lit = (sum.received + 1e-12F) / (sum.offered + 1e-12F);
        occlusion.push_back(byte_of(1.0F - std::max(lit.x, lit.y)));
    }
    return occlusion;
}

}  // namespace shamble::bake
