#pragma once

#include <bitset>
#include <functional>

#include "editor/model/footprint.hpp"

namespace shamble::editor {

using PartKinds = std::bitset<kind_count>;

/// The line of sight through the pointer. It falls.
struct PickRay {
    glm::vec3 eye{0.0F};
    glm::vec3 direction{0.0F, 0.0F, -1.0F};
    float pixel = 0.01F;  ///< metres, where it meets the ground

    /// Where it passes a height; under the eye for one above that.
    glm::vec2 at_height(float height) const {
        return glm::vec2(eye) + glm::vec2(direction) * std::max(eye.z - height, 0.0F) / -direction.z;
    }
};

struct PickHit {
    PartRef part;
    /// Otherwise the pointer is in the middle of a room or an area, where a drag starts a marquee.
    bool grips = true;
};

/// The smallest thing under the pointer, and failing that, the smallest area.
std::optional<PickHit> pick(const Plan& plan, const PickRay& ray, const ModelBounds& models,
                            PartKinds ignored = {}, const FloorHeights& floors = {});

/// Where a ray first meets the ground, raised or not.
glm::vec2 ground_on(const PickRay& ray, const FloorHeights& floors);

/// The parts that lie wholly inside a region. A prop needs only its position there.
Selection parts_within(const Plan& plan, const std::function<bool(glm::vec3)>& inside,
                       PartKinds ignored = {});

/// A door in the wall that is nearest to a point, facing through it. Nothing if no wall is near.
std::optional<Door> door_in_wall(const Level& level, glm::vec2 point);

}  // namespace shamble::editor
