#include "level/osm/tagging.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace shamble::osm {
namespace {

constexpr std::string_view digits = "0123456789";

/// Without their signs, and with a point or a comma before their decimals.
std::vector<double> numbers_in(std::string_view text) {
    std::vector<double> numbers;
    for (std::size_t begin = 0, end = 0;
         (begin = text.find_first_of(digits, end)) != std::string_view::npos;) {
        end = text.find_first_not_of(digits, begin);
        if (end != std::string_view::npos && (text[end] == '.' || text[end] == ',')) {
            end = text.find_first_not_of(digits, end + 1);
        }
        std::string number(text.substr(begin, end - begin));
        std::ranges::replace(number, ',', '.');
        numbers.push_back(parse_number(number).value_or(0.0));
    }
    return numbers;
}

bool mentions(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(
        words, [text](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

/// Latin, Greek and Cyrillic letters, and punctuation.
bool is_in_typeface(std::string_view character) {
    return character < "\u0530" || (character >= "\u1E00" && character < "\u2200");
}

}  // namespace

std::optional<double> number_in(std::string_view text) {
    const std::vector<double> numbers = numbers_in(text);
    const double greatest = numbers.empty() || text.starts_with('-') ? 0.0 : std::ranges::max(numbers);
    return greatest > 0.0 ? std::optional(greatest) : std::nullopt;
}

std::optional<double> metres_in(std::string_view text) {
    constexpr double foot = 0.3048;
    text = text.substr(0, text.find('('));  // What follows is the same in another unit.
    const std::optional<double> number = number_in(text);
    if (!number || !mentions(text, {"'", "ft", "feet", "foot", "’", "′"})) {
        return number && mentions(text, {"cm"}) ? 0.01 * *number : number;
    }
    const std::vector<double> numbers = numbers_in(text);
    const bool has_inches =
        numbers.size() == 2 && (mentions(text, {"\"", "″", "in"}) || !mentions(text, {"-", ";", "–"}));
    return foot * (has_inches ? numbers[0] + numbers[1] / 12.0 : *number);
}

double lowest_of(const Tags& tags, std::string_view key) {
    const std::vector<double> numbers = numbers_in(tags[key]);
    return numbers.empty() ? 0.0 : tags[key].starts_with('-') ? -numbers[0] : numbers[0];
}

bool is_underground(const Tags& tags) {
    // Such as "-1" or "-2;-1", but not "-1,0" or "-1-4": no number but a negative one begins.
    const std::string_view levels = tags["level"];
    bool are_all_below = levels.starts_with('-');
    for (std::size_t index = 2; are_all_below && index < levels.size(); ++index) {
        const auto is_digit = [levels](std::size_t at) {
            return digits.find(levels[at]) != std::string_view::npos;
        };
        are_all_below = !is_digit(index) || is_digit(index - 1) || levels[index - 1] == '.' ||
                        (levels[index - 1] == '-' && !is_digit(index - 2));
    }
    return tags.is_any("location", {"underground", "underwater"}) || tags["parking"] == "underground" ||
           are_all_below;
}

bool is_raised(const Tags& tags) {
    constexpr double headroom = 2.0;  // metres
    return tags.is_any("building", {"roof", "carport", "canopy", "bridge"}) ||
           tags["building:part"] == "roof" || tags["man_made"] == "canopy" || tags["wall"] == "no" ||
           tags["amenity"] == "shelter" || tags.is_any("location", {"roof", "rooftop"}) ||
           tags.has("bridge") || metres_in(tags["min_height"]) >= headroom ||
           number_in(tags["building:min_level"]) >= 1.0;
}

bool is_building(const Tags& tags) {
    // Mappers also put a building on a lower layer to say that something passes over it.
    const bool has_storeys = number_in(tags["building:levels"]) || metres_in(tags["height"]);
    return tags.has("building") && !is_raised(tags) && !is_underground(tags) && !tags.has("tunnel") &&
           (lowest_of(tags, "layer") >= 0.0 || has_storeys) &&
           !tags.is_any("building", {"demolished", "proposed"});
}

bool is_closed(const Feature& feature) {
    const auto is_ring = [](const std::vector<Place>& line) {
        return line.size() > 3 && line.front() == line.back();
    };
    return feature.is_whole && !feature.lines.empty() && std::ranges::all_of(feature.lines, is_ring);
}

std::string name_of(const Tags& tags) {
    constexpr std::size_t longest = 200;  // bytes
    std::string first;
    for (const std::string_view key : {"name", "name:en", "int_name", "brand"}) {
        const std::string text = as_utf8(trimmed(tags[key]));
        std::string name;
        bool is_legible = true;
        for (std::string_view rest = text; !rest.empty() && name.size() < longest;) {
            const std::string_view character = first_character(rest);
            name += character < " " || character == "\x7F" ? " " : character;
            is_legible = is_legible && is_in_typeface(character);
            rest.remove_prefix(character.size());
        }
        if (is_legible && !name.empty()) {
            return name;
        }
        first = first.empty() ? name : first;
    }
    return first;
}

}  // namespace shamble::osm
