// Changes to a plan. Places are rounded to millimetres, so that a file stays tidy.
#pragma once

#include "editor/model/footprint.hpp"

namespace shamble::editor {

/// What places and headings are rounded to. 0 is free.
struct Snap {
    float metres = 0.0F;
    float degrees = 0.0F;

    glm::vec2 place(glm::vec2 point) const;
    /// Of the way from one point to another, in [0, 360).
    float heading(glm::vec2 from, glm::vec2 to) const;
};

/// The least side of a box, in metres.
inline constexpr float smallest_box = 0.1F;

/// A point or a box brought within what a file may state.
glm::vec3 storable(glm::vec3 point);
Rectangle storable(const Rectangle& box);

void move_parts(Plan& plan, const Selection& parts, glm::vec3 by);

/// False if there is a box or a door among them: those turn only by right angles.
bool turn_freely(const Plan& plan, const Selection& parts);
/// Anticlockwise about their middle, which is snapped so that what was on the grid stays on it.
void turn_parts(Plan& plan, const Selection& parts, float degrees, const Snap& snap);

struct DragHandle {
    glm::vec2 place{0.0F};
    bool turns = false;  ///< it sets the heading; otherwise it is a corner, a side or a point
};

std::vector<DragHandle> handles_of(const Plan& plan, PartRef part, const ModelBounds& models = {});
void drag_handle(Plan& plan, PartRef part, std::size_t handle, glm::vec2 to, const Snap& snap);

void erase_parts(Plan& plan, const Selection& parts);

/// Exchanges two of one kind. A later wall or floor covers an earlier one, and objectives come in order.
void swap_parts(Plan& plan, PartRef one, PartRef other);

/// The south-west corner stays where it is. Throws InputError beyond a level's limits.
void resize_plan(Plan& plan, glm::vec2 metres);

}  // namespace shamble::editor
