#pragma once

#include <span>

#include "impostor_bake/import/model.hpp"

/// Clips made from a model's own: a stretch of one, or several played together.
namespace shamble::bake {

/// Seconds.
struct TimeRange {
    float start = 0.0F;
    float end = 0.0F;
};

/// Takes an ending such as "@1.5-3" off `text`, if it has one.
std::optional<TimeRange> take_time_range(std::string& text);

/// Throws InputError unless the range lies within the clip.
model::Animation clip_range(model::Animation clip, TimeRange range);

/// It has the first one's name and the longest one's length.
model::Animation merged_clips(const model::Model& model, std::span<const int> clips);

/// Whether no two of the clips move one object, as when Blender exports each object's action by itself.
/// All bones count as one object.
bool move_separate_objects(const model::Model& model, std::span<const int> clips);

}  // namespace shamble::bake
