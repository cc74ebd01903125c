#pragma once

#include "game/input/input_mapper.hpp"

namespace shamble::input {

/// What a frame's input means to the view from above, from whichever device.
struct OverheadInput {
    glm::vec2 pan{0.0F};    ///< heights of the picture, to its right and up it
    float turn = 0.0F;      ///< radians, anticlockwise
    float zoom = 0.0F;      ///< notches of a wheel, inwards
    bool dragging = false;  ///< the ground is to follow the pointer

    int tool_step = 0;                ///< along the toolbar
    std::optional<std::size_t> tool;  ///< a place on it
    bool use = false;                 ///< in the frame of the press
    bool keep_using = false;
};

OverheadInput read_overhead(const Devices& devices, const Bindings& bindings, float seconds);

}  // namespace shamble::input
