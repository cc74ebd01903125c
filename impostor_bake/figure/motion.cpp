#include "impostor_bake/figure/motion.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "impostor_bake/import/pose.hpp"
#include "impostor_bake/import/vertices.hpp"

namespace shamble::bake {
namespace {

/// Lengths are shares of the figure's height.
struct FootTuning {
    float sole = 0.025F;           ///< a vertex this near the lowest one may be planted
    float airborne = 0.04F;        ///< when the lowest vertex is this high, none is
    float shortest_stride = 0.1F;  ///< less is fidgeting
    float longest_stride = 2.0F;   ///< of a clip that may be no gait at all; more is a change of shape
    float planted_share = 0.2F;    ///< of a gait's time, at least
    float proving_share = 0.35F;   ///< the same, for a clip that may be no gait at all
};
constexpr FootTuning foot_tuning;

constexpr float furthest_point = 1e12F;

float median_of(std::vector<float>& values) {
    const auto middle = values.begin() + static_cast<std::ptrdiff_t>(values.size() / 2);
    std::nth_element(values.begin(), middle, values.end());
    return *middle;
}

}  // namespace

Probe::Probe(const model::Model& model, std::size_t most_points, const glm::mat4& space)
    : model_(model), space_(space) {
    std::size_t total = 0;
    for (const model::Mesh& mesh : model.meshes) {
        total += mesh.positions.size();
    }
    std::size_t credit = total - 1;
    for (const model::Mesh& mesh : model.meshes) {
        std::vector<std::uint32_t> chosen;
        for (std::uint32_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
            credit += std::min(most_points, total);
            if (credit >= total) {
                credit -= total;
                chosen.push_back(vertex);
            }
        }
        if (!chosen.empty()) {
            meshes_.emplace_back(model::with_vertices(mesh, chosen)).normals.clear();
        }
    }
}

Points Probe::at(const model::Animation& clip, float seconds) const {
    Points points = model::pose_vertices(meshes_, model::pose_nodes(model_.nodes, clip, seconds)).positions;
    for (glm::vec3& point : points) {
        point = space_ * glm::vec4(point, 1.0F);
        if (!(glm::length(point) < furthest_point)) {
            throw InputError("in the clip \"{}\" at {:g} s, a vertex is infinitely far away or not a number",
                             clip.name, seconds);
        }
    }
    return points;
}

std::vector<Points> Probe::along(const model::Animation& clip, Stretch stretch, int steps) const {
    std::vector<Points> moments;
    for (int step = 0; step <= steps; ++step) {
        moments.push_back(
            at(clip, stretch.start + stretch.length * static_cast<float>(step) / static_cast<float>(steps)));
    }
    return moments;
}

bool Probe::moves(const model::Animation& clip) const {
    constexpr int steps = 23;  // A prime, so that a repeating clip isn't always met in the same pose.
    if (clip.seconds <= 0.0F) {
        return false;
    }
    const Points first = at(clip, 0.0F);
    const float least = 1e-4F * glm::length(bounds_of(first).size());
    for (int step = 1; step <= steps; ++step) {
        const Points points = at(clip, clip.seconds * static_cast<float>(step) / steps);
        for (std::size_t index = 0; index < points.size(); ++index) {
            if (glm::distance(points[index], first[index]) > least) {
                return true;
            }
        }
    }
    return false;
}

Box bounds_of(const Points& points) {
    Box box;
    for (const glm::vec3& point : points) {
        box.include(point);
    }
    return box;
}

glm::vec3 mean_of(const Points& points) {
    glm::dvec3 sum(0.0);
    for (const glm::vec3& point : points) {
        sum += point;
    }
    return sum / static_cast<double>(points.size());
}

float pose_distance(const Points& left, const Points& right, glm::vec3 shift) {
    float sum = 0.0F;
    for (std::size_t index = 0; index < left.size(); ++index) {
        const glm::vec3 gap = right[index] - shift - left[index];
        sum += glm::dot(gap, gap);
    }
    return std::sqrt(sum / static_cast<float>(left.size()));
}

glm::vec3 travel_of(const std::vector<Points>& moments) {
    const glm::vec3 mean = mean_of(moments.back()) - mean_of(moments.front());
    const glm::vec3 travel(mean.x, mean.y, 0.0F);
    // Where it bends, its parts go different ways, by about as much as their mean.
    return pose_distance(moments.front(), moments.back(), mean) < 0.5F * glm::length(travel)
               ? travel
               : glm::vec3(0.0F);
}

float stride_from_feet(const std::vector<Points>& moments, float height, bool known_gait) {
    std::vector<float> lowest;
    lowest.reserve(moments.size());
    for (const Points& points : moments) {
        lowest.push_back(bounds_of(points).low.z);
    }
    // Not the very lowest: toes often dip through the floor for a moment.
    std::vector<float> sorted = lowest;
    std::sort(sorted.begin(), sorted.end());
    const float ground = sorted[sorted.size() / 4];

    // A dragged foot touches the ground too, but goes forwards; so only backward steps count.
    const auto steps = static_cast<float>(moments.size() - 1);
    const float least_slide = 0.5F * foot_tuning.shortest_stride * height / steps;
    std::vector<float> slides;
    for (std::size_t step = 0; step + 1 < moments.size(); ++step) {
        std::vector<float> planted;
        for (std::size_t index = 0; index < moments[step].size(); ++index) {
            const glm::vec3 before = moments[step][index];
            const glm::vec3 after = moments[step + 1][index];
            if (before.z < lowest[step] + foot_tuning.sole * height &&
                after.z < lowest[step + 1] + foot_tuning.sole * height && before.x - after.x > least_slide) {
                planted.push_back(before.x - after.x);
            }
        }
        if (!planted.empty() &&
            std::max(lowest[step], lowest[step + 1]) < ground + foot_tuning.airborne * height) {
            slides.push_back(median_of(planted));
        }
    }
    if (static_cast<float>(slides.size()) <
        (known_gait ? foot_tuning.planted_share : foot_tuning.proving_share) * steps) {
        return 0.0F;
    }
    const float stride = median_of(slides) * steps;
    const bool believable = known_gait || stride <= foot_tuning.longest_stride * height;
    return believable && stride >= foot_tuning.shortest_stride * height ? stride : 0.0F;
}

}  // namespace shamble::bake
