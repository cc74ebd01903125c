#include "impostor_bake/figure/topple.hpp"

#include <algorithm>
#include <cmath>

#include "impostor_bake/figure/motion.hpp"

namespace shamble::bake {
namespace {

struct ToppleTuning {
    float seconds = 0.9F;
    float slip = 0.35F;    ///< of its height: the feet slip out from under it, which keeps its cell small
    float crushed = 0.1F;  ///< of its vertices end flat on the ground, so that no elbow props it up
    int poses_tried = 8;
};
constexpr ToppleTuning topple_tuning;

/// The pose of the clip that is thinnest along a direction, such as the one with the legs together.
FigurePose thinnest_pose(const FigureClip& clip, int axis) {
    FigurePose best = clip.pose_at(0.0F);
    for (int step = 1; step < topple_tuning.poses_tried; ++step) {
        FigurePose pose = clip.pose_at(clip.seconds * static_cast<float>(step) /
                                       static_cast<float>(topple_tuning.poses_tried));
        if (bounds_of(pose.positions).size()[axis] < 0.9F * bounds_of(best.positions).size()[axis]) {
            best = std::move(pose);
        }
    }
    return best;
}

/// `share` runs from 0, standing, to 1, lying.
FigurePose tipped(FigurePose pose, glm::vec3 towards, float height, float share) {
    const glm::vec3 up(0.0F, 0.0F, 1.0F);
    const float angle = 0.5F * pi * share;
    const glm::mat3 turn = glm::mat3_cast(glm::angleAxis(angle, glm::cross(up, towards)));
    std::vector<float> heights;
    for (std::size_t index = 0; index < pose.positions.size(); ++index) {
        pose.positions[index] =
            turn * pose.positions[index] - towards * (topple_tuning.slip * height * std::sin(angle));
        pose.normals[index] = turn * pose.normals[index];
        heights.push_back(pose.positions[index].z);
    }
    const float lowest = *std::min_element(heights.begin(), heights.end());
    const auto contact = heights.begin() + static_cast<std::ptrdiff_t>(topple_tuning.crushed *
                                                                       static_cast<float>(heights.size()));
    std::nth_element(heights.begin(), contact, heights.end());
    const float ground = glm::mix(lowest, *contact, share * share);
    for (glm::vec3& position : pose.positions) {
        // Not quite flat, so that what is crushed keeps its order in depth.
        position.z = std::max(position.z - ground, 0.0F) + 0.1F * (std::min(position.z, ground) - lowest);
    }
    return pose;
}

}  // namespace

FigureClip topple(const FigureClip& standing) {
    const glm::vec3 size = bounds_of(standing.pose_at(0.0F).positions).size();
    const int axis = size.x > 1.1F * size.z && size.x > size.y ? 1 : 0;
    glm::vec3 towards(0.0F);
    towards[axis] = -1.0F;
    const auto pose = std::make_shared<const FigurePose>(thinnest_pose(standing, axis));
    return {
        .name = "topple", .seconds = topple_tuning.seconds, .loops = false, .pose_at = [=](float seconds) {
            const float share = std::clamp(seconds / topple_tuning.seconds, 0.0F, 1.0F);
            return tipped(*pose, towards, size.z, share * share);  // Ever faster, as a real fall is.
        }};
}

}  // namespace shamble::bake
