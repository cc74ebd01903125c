#include "level/osm/extract.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <tuple>

#include "core/text.hpp"

namespace shamble::osm {
namespace {

constexpr std::size_t subject_keys = 16;
constexpr std::size_t name_keys = 4;
/// The subjects come first, and the names last.
// clang-format off
constexpr auto tag_keys = std::to_array<std::string_view>({
    "building", "building:part", "highway", "railway", "waterway", "natural", "landuse", "leisure", "amenity",
    "shop", "craft", "tourism", "barrier", "man_made", "place", "historic",
    "height", "building:height", "est_height", "building:levels", "roof:levels", "min_height",
    "building:min_level", "layer", "level", "location", "tunnel", "covered", "bridge", "indoor", "footway",
    "wall", "basin", "levels", "crossing", "crossing:markings", "lanes", "width", "oneway", "sidewalk",
    "surface", "area", "parking", "intermittent",
    "name", "name:en", "int_name", "brand",
});
// clang-format on

/// A place as one number, in the order of longitude and then latitude.
std::int64_t rank_of(Place place) {
    return std::int64_t{place.x} * (std::int64_t{1} << 32U) + place.y;
}

struct LineStep {
    std::int64_t from_rank;
    std::int64_t to_rank;
    Place from;
    Place to;
    bool is_taken = false;

    std::pair<std::int64_t, std::int64_t> key() const { return {from_rank, to_rank}; }
};

/// Each in both directions, sorted, and without those that occur an even number of times.
std::vector<LineStep> steps_of(const std::vector<std::vector<Place>>& lines) {
    std::vector<LineStep> all;
    for (const std::vector<Place>& line : lines) {
        for (std::size_t index = 1; index < line.size(); ++index) {
            const Place from = line[index - 1];
            const Place to = line[index];
            all.push_back({rank_of(from), rank_of(to), from, to});
            all.push_back({rank_of(to), rank_of(from), to, from});
        }
    }
    std::ranges::sort(all, {}, &LineStep::key);
    std::vector<LineStep> steps;
    for (const LineStep& step : all) {
        if (!steps.empty() && steps.back().key() == step.key()) {
            steps.pop_back();
        } else {
            steps.push_back(step);
        }
    }
    return steps;
}

bool precedes(const Feature& one, const Feature& other) {
    const auto line_precedes = [](const std::vector<Place>& left, const std::vector<Place>& right) {
        return std::ranges::lexicographical_compare(left, right, {}, rank_of, rank_of);
    };
    return one.lines != other.lines
               ? std::ranges::lexicographical_compare(one.lines, other.lines, line_precedes)
               : std::tie(one.tags, one.is_whole) < std::tie(other.tags, other.is_whole);
}

}  // namespace

void Tags::add(std::string_view key, std::string_view value) {
    const auto number = static_cast<std::uint8_t>(std::ranges::find(tag_keys, key) - tag_keys.begin());
    if (number < tag_keys.size()) {
        const bool is_name = number >= tag_keys.size() - name_keys;
        std::pair entry(number, is_name ? std::string(value) : lower_case(trimmed(value)));
        const auto place = std::ranges::lower_bound(entries_, entry);
        entries_.insert(place, std::move(entry));
    }
}

std::string_view Tags::operator[](std::string_view key) const {
    for (const auto& [number, value] : entries_) {
        if (tag_keys[number] == key) {
            return value;
        }
    }
    return {};
}

bool Tags::is_any(std::string_view key, std::initializer_list<std::string_view> values) const {
    return std::ranges::count(values, (*this)[key]) > 0;
}

bool Tags::has_subject() const {
    return !entries_.empty() && entries_.front().first < subject_keys;
}

std::vector<std::vector<Place>> joined(const std::vector<std::vector<Place>>& lines) {
    std::vector<LineStep> steps = steps_of(lines);
    const auto steps_from = [&steps](std::int64_t rank) {
        return std::span(std::ranges::lower_bound(steps, rank, {}, &LineStep::from_rank),
                         std::ranges::upper_bound(steps, rank, {}, &LineStep::from_rank));
    };
    std::vector<std::vector<Place>> result;
    // Loose ends first, so that what is left closes.
    for (const bool only_loose_ends : {true, false}) {
        for (LineStep& first : steps) {
            if (first.is_taken ||
                (only_loose_ends &&
                 std::ranges::count(steps_from(first.from_rank), false, &LineStep::is_taken) % 2 == 0)) {
                continue;
            }
            std::vector<Place>& line = result.emplace_back(1, first.from);
            for (LineStep* step = &first; step != nullptr;) {
                step->is_taken = true;
                std::ranges::lower_bound(steps, std::pair(step->to_rank, step->from_rank), {}, &LineStep::key)
                    ->is_taken = true;
                line.push_back(step->to);
                const auto onwards = steps_from(step->to_rank);
                const auto next = std::ranges::find(onwards, false, &LineStep::is_taken);
                step = next == onwards.end() ? nullptr : &*next;
            }
        }
    }
    return result;
}

void normalise(Extract& extract) {
    std::vector<Feature>& features = extract.features;
    for (Feature& feature : features) {
        if (feature.lines.size() != 1 || feature.lines[0].size() != 1 || !feature.is_whole) {
            feature.lines = joined(feature.lines);
        }
    }
    std::erase_if(features, [](const Feature& feature) { return feature.lines.empty() && feature.is_whole; });
    std::ranges::sort(features, precedes);
    const auto is_repeat = [](const Feature& one, const Feature& other) {
        return one.is_whole && !precedes(one, other);
    };
    features.erase(std::unique(features.begin(), features.end(), is_repeat), features.end());
}

}  // namespace shamble::osm
