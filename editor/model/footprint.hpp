#pragma once

#include <functional>
#include <map>

#include "editor/model/part.hpp"

namespace shamble::editor {

/// The space that each model takes, in its own axes.
using ModelBounds = std::map<std::string, Box, std::less<>>;

/// Where a part is: a figure on the ground, drawn up between two heights. It is what is outlined and picked.
struct PartFootprint {
    std::vector<glm::vec2>
        points;  ///< none for a part with no place; one for a part that is shown by a badge
    bool closed = false;
    float radius = 0.0F;  ///< by which it is thicker than its points
    float bottom = 0.0F;
    float top = 0.0F;

    Rectangle bounds() const;
};

/// Metres above the street.
using FloorHeights = std::function<float(glm::vec2)>;

PartFootprint footprint_of(const Plan& plan, PartRef part, const ModelBounds& models = {});
/// The same, but what stands on a floor is lifted onto it, as in the game. `floors` may be empty.
PartFootprint standing_footprint_of(const Plan& plan, PartRef part, const ModelBounds& models,
                                    const FloorHeights& floors);

/// Empty if none of them has a place.
Rectangle bounds_of(const Plan& plan, const Selection& parts, const ModelBounds& models = {});

/// Anticlockwise from the south-west.
std::vector<glm::vec2> corners_of(const Rectangle& box);

}  // namespace shamble::editor
