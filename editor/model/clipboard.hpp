// Parts on their way into a plan, whether copied or newly drawn, are held in a plan of their own: a clip.
#pragma once

#include "editor/model/part.hpp"

namespace shamble::editor {

Selection all_parts(const Plan& plan);

Plan clip_of(const Plan& plan, const Selection& parts);

/// An objective, a dialogue or a wave to start from.
Plan blank_story_part(PartKind kind);

/// Adds a clip's parts and returns them. One whose id is taken gets another, and the clip's references follow
/// it. Throws InputError, and changes nothing, if a list would pass its limit.
Selection paste(Plan& plan, Plan clip);

}  // namespace shamble::editor
