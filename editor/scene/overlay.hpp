#pragma once

#include "editor/bench.hpp"

namespace shamble::editor {

/// Draws over the picture, in the current ImGui window: areas, badges, problems, the selection and the ghost.
void draw_overlay(const Bench& bench);

/// The handles of the selection, if it is one part.
std::vector<Handle> selection_handles(const Bench& bench);

}  // namespace shamble::editor
