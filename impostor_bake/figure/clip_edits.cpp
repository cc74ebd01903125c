#include "impostor_bake/figure/clip_edits.hpp"

#include <algorithm>
#include <map>

#include "core/error.hpp"
#include "core/text.hpp"

namespace shamble::bake {
namespace {

/// FBX gives every clip a track for every object, moving or not.
bool track_varies(const model::AnimationTrack& track) {
    const std::size_t key_size = track.width() * track.values_a_key();
    for (std::size_t index = key_size; index < track.values.size(); ++index) {
        if (std::abs(track.values[index] - track.values[index % key_size]) > 1e-4F) {
            return true;
        }
    }
    return false;
}

}  // namespace

std::optional<TimeRange> take_time_range(std::string& text) {
    const std::size_t at = text.rfind('@');
    const std::size_t dash = text.find('-', at);
    if (dash == std::string::npos) {
        return std::nullopt;
    }
    const std::optional<double> start = parse_number(text.substr(at + 1, dash - at - 1));
    const std::optional<double> end = parse_number(text.substr(dash + 1));
    if (!start || !end) {
        return std::nullopt;
    }
    text.erase(at);
    return TimeRange{static_cast<float>(*start), static_cast<float>(*end)};
}

model::Animation clip_range(model::Animation clip, TimeRange range) {
    constexpr float rounding = 0.01F;  // `info` prints hundredths of a second
    const float end = std::min(range.end, clip.seconds);
    if (range.start >= end || range.end > clip.seconds + rounding) {
        throw InputError("--clip: {:g}-{:g} is not a range within \"{}\", which runs from 0 to {:.2f} s",
                         range.start, range.end, clip.name, clip.seconds);
    }
    clip.name += fmt::format("@{:g}-{:g}", range.start, range.end);
    clip.seconds = end - range.start;
    for (model::AnimationTrack& track : clip.tracks) {
        for (float& time : track.times) {
            time -= range.start;
        }
    }
    return clip;
}

model::Animation merged_clips(const model::Model& model, std::span<const int> clips) {
    model::Animation merged{.name = model.clips[clips.front()].name};
    for (const int index : clips) {
        const model::Animation& clip = model.clips[index];
        merged.seconds = std::max(merged.seconds, clip.seconds);
        merged.tracks.insert(merged.tracks.end(), clip.tracks.begin(), clip.tracks.end());
    }
    // Of two tracks for one property, the later counts.
    std::stable_partition(merged.tracks.begin(), merged.tracks.end(), std::not_fn(track_varies));
    return merged;
}

bool move_separate_objects(const model::Model& model, std::span<const int> clips) {
    const std::vector<int> bones = model.bones();
    std::map<std::pair<int, bool>, int> mover;
    for (const int clip : clips) {
        for (const model::AnimationTrack& track : model.clips[clip].tracks) {
            const int object = std::ranges::binary_search(bones, track.node) ? model::none : track.node;
            const bool morphs = track.property == model::Property::morph_weights;
            if (track_varies(track) && mover.try_emplace({object, morphs}, clip).first->second != clip) {
                return false;
            }
        }
    }
    return true;
}

}  // namespace shamble::bake
