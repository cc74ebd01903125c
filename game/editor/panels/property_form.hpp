#pragma once

#include "game/editor/bench.hpp"

namespace shamble::editor {

/// The fields of one or more parts of a kind. It shows the first's, and a change goes to them all.
void show_properties(Bench& bench, const Selection& parts);

/// The fields of what the tool makes next.
void show_brush(Bench& bench);

/// Starts a row with a field's name. The next widget fills the rest of it.
void begin_row(std::string_view key, std::string_view help = {});

/// A dialogue, a wave or an objective to start from, as a clip.
Plan blank_story_part(Kind kind);

}  // namespace shamble::editor
