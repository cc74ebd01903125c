// Assimp keeps neither the names of Collada's clips nor the stretches of the timeline that they cover.
#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "impostor_bake/import/assimp_scene.hpp"

namespace shamble::model {
namespace {

/// The opening tags of the file's clips.
std::vector<std::string_view> clip_tags(std::string_view xml) {
    constexpr std::string_view opening = "<animation_clip ";
    std::vector<std::string_view> tags;
    for (std::size_t start = xml.find(opening); start != std::string_view::npos;
         start = xml.find(opening, start + 1)) {
        tags.push_back(xml.substr(start, xml.find('>', start) - start));
    }
    return tags;
}

std::string_view xml_attribute(std::string_view tag, const std::string& name) {
    const std::size_t found = tag.find(" " + name + "=");
    const std::size_t quote = found + name.size() + 2;
    if (found == std::string_view::npos || quote >= tag.size()) {
        return {};
    }
    return tag.substr(quote + 1, tag.find(tag[quote], quote + 1) - quote - 1);
}

/// Keys outside the stretch are dropped, but for the nearest on each side, which move onto its ends.
void crop_track(Track& track, float start, float end) {
    constexpr float rounding = 1e-3F;  // seconds
    if (track.times.empty()) {
        return;
    }
    const auto width = static_cast<std::ptrdiff_t>(track.width());
    const auto begin = track.times.begin();
    const auto first =
        std::max<std::ptrdiff_t>(std::upper_bound(begin, track.times.end(), start + rounding) - begin - 1, 0);
    const auto last = std::max(std::lower_bound(begin, track.times.end() - 1, end - rounding) - begin, first);
    track.values =
        std::vector(track.values.begin() + first * width, track.values.begin() + (last + 1) * width);
    track.times = std::vector(begin + first, begin + last + 1);
    for (float& time : track.times) {
        time = std::clamp(time, start, end);
    }
}

/// Without clips, a file has an animation for each node, and they play together.
void merge_if_disjoint(std::vector<Animation>& clips) {
    std::set<std::pair<int, Property>> moved;
    Animation merged;
    for (const Animation& clip : clips) {
        for (const Track& track : clip.tracks) {
            if (!moved.emplace(track.node, track.property).second) {
                return;
            }
            merged.tracks.push_back(track);
        }
    }
    if (clips.size() > 1) {
        clips = {std::move(merged)};
    }
}

}  // namespace

void restore_collada_clips(std::string_view xml, std::vector<Animation>& clips) {
    const std::vector<std::string_view> tags = clip_tags(xml);
    if (tags.size() != clips.size()) {
        merge_if_disjoint(clips);
        if (tags.empty() || clips.size() != 1) {
            return;
        }
        clips = std::vector(tags.size(), clips[0]);  // Assimp joins clips that play the same animations.
    }
    for (std::size_t index = 0; index < tags.size(); ++index) {
        const std::string_view name = xml_attribute(tags[index], "name");
        clips[index].name = name.empty() ? xml_attribute(tags[index], "id") : name;
        const auto start =
            static_cast<float>(parse_number(xml_attribute(tags[index], "start")).value_or(0.0));
        const auto end = static_cast<float>(parse_number(xml_attribute(tags[index], "end")).value_or(0.0));
        for (Track& track : clips[index].tracks) {
            if (end > start) {
                crop_track(track, start, end);
            }
        }
    }
}

}  // namespace shamble::model
