// Assimp keeps neither the names of Collada's clips nor the stretches of the timeline that they cover.
#include <algorithm>
#include <pugixml.hpp>
#include <set>
#include <sstream>

#include "core/error.hpp"
#include "core/text.hpp"
#include "impostor_bake/import/assimp_scene.hpp"

namespace shamble::model {
namespace {

std::vector<pugi::xml_node> clip_tags(const pugi::xml_document& document) {
    std::vector<pugi::xml_node> tags;
    for (const pugi::xml_node library : document.child("COLLADA").children("library_animation_clips")) {
        const auto clips = library.children("animation_clip");
        tags.insert(tags.end(), clips.begin(), clips.end());
    }
    return tags;
}

pugi::xml_document parse_xml(std::string_view text) {
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(
        text.data(), text.size(), pugi::parse_default | pugi::parse_trim_pcdata, pugi::encoding_utf8);
    if (result.status == pugi::status_out_of_memory) {
        throw std::bad_alloc();
    }
    if (!result) {
        throw InputError("line {}: not valid XML: {}",
                         1 + std::ranges::count(text.substr(0, result.offset), '\n'),
                         lower_case(result.description()));
    }
    return document;
}

/// Keys outside the stretch are dropped, but for the nearest on each side, which move onto its ends.
void crop_track(AnimationTrack& track, float start, float end) {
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
        for (const AnimationTrack& track : clip.tracks) {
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

std::string tidy_collada(std::string_view xml) {
    std::ostringstream tidy;
    parse_xml(xml).save(tidy, "", pugi::format_raw | pugi::format_no_declaration);
    return std::move(tidy).str();
}

void restore_collada_clips(std::string_view xml, std::vector<Animation>& clips) {
    const pugi::xml_document document = parse_xml(xml);
    const std::vector<pugi::xml_node> tags = clip_tags(document);
    if (tags.size() != clips.size()) {
        merge_if_disjoint(clips);
        if (tags.empty() || clips.size() != 1) {
            return;
        }
        clips = std::vector(tags.size(), clips[0]);  // Assimp joins clips that play the same animations.
    }
    for (std::size_t index = 0; index < tags.size(); ++index) {
        const std::string_view name = tags[index].attribute("name").value();
        clips[index].name = name.empty() ? tags[index].attribute("id").value() : name;
        const auto start =
            static_cast<float>(parse_number(tags[index].attribute("start").value()).value_or(0.0));
        const auto end = static_cast<float>(parse_number(tags[index].attribute("end").value()).value_or(0.0));
        for (AnimationTrack& track : clips[index].tracks) {
            if (end > start) {
                crop_track(track, start, end);
            }
        }
    }
}

}  // namespace shamble::model
