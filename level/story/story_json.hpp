#pragma once

#include "core/json_reader.hpp"
#include "core/json_writer.hpp"
#include "level/story/story.hpp"

namespace shamble {

/// From the members of a level's root that story_json would write. Throws InputError.
Story read_story(const JsonValue& root);

/// An object with a member for each of the story's lists, even an empty one.
OrderedJson story_json(Story story);

}  // namespace shamble
