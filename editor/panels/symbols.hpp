#pragma once

#include "editor/panels/widgets.hpp"
#include "editor/scene/tools.hpp"

namespace shamble::editor {

ImU32 colour_of(PartKind kind);

/// The tool that makes a kind of part, whose symbol also stands for it.
Tool tool_for(PartKind kind);

/// `radius` is half its width.
void draw_symbol(ImDrawList& list, Tool tool, glm::vec2 centre, float radius, ImU32 colour);
void draw_warning(ImDrawList& list, glm::vec2 centre, float radius, bool fatal);

}  // namespace shamble::editor
