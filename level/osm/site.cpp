#include "level/osm/site.hpp"

#include <algorithm>
#include <map>

#include "core/error.hpp"
#include "core/geometry.hpp"
#include "core/text.hpp"
#include "level/osm/tagging.hpp"

namespace shamble::osm {
namespace {

/// Metres, unless they are counts of squares.
struct BuiltUpRules {
    double square = 250.0;
    int squares_apart = 2;  ///< at most, in one town
    float margin = 10.0F;
    float least_side = 120.0F;
    std::size_t most_buildings = 100'000;  ///< that are taken unasked
};
constexpr BuiltUpRules built_up_rules;

constexpr std::string_view how_to_crop = "Choose another place with --centre LAT,LON --side M";

using Buildings = std::vector<const Feature*>;
using Squares = std::map<std::pair<int, int>, Buildings>;

Place median_place(const Buildings& buildings) {
    Place median;
    for (const int axis : {0, 1}) {
        std::vector<int> values;
        for (const Feature* building : buildings) {
            values.push_back(building->lines[0][0][axis]);
        }
        std::ranges::nth_element(values, values.begin() + std::ssize(values) / 2);
        median[axis] = values[values.size() / 2];
    }
    return median;
}

Squares squares_of(const Buildings& buildings) {
    const Projection projection(median_place(buildings));
    Squares squares;
    for (const Feature* building : buildings) {
        const glm::ivec2 square(glm::floor(projection(building->lines[0][0]) / built_up_rules.square));
        squares[{square.x, square.y}].push_back(building);
    }
    return squares;
}

template <typename Visit>
void visit_squares_round(std::pair<int, int> square, const Visit& visit) {
    for (int x = -built_up_rules.squares_apart; x <= built_up_rules.squares_apart; ++x) {
        for (int y = -built_up_rules.squares_apart; y <= built_up_rules.squares_apart; ++y) {
            visit(std::pair(square.first + x, square.second + y));
        }
    }
}

Buildings largest_town(Squares squares) {
    Buildings largest;
    while (!squares.empty()) {
        Buildings town;
        for (std::vector front{squares.begin()->first}; !front.empty();) {
            const std::pair square = front.back();
            front.pop_back();
            visit_squares_round(square, [&](std::pair<int, int> other) {
                if (const auto taken = squares.extract(other)) {
                    town.insert(town.end(), taken.mapped().begin(), taken.mapped().end());
                    front.push_back(other);
                }
            });
        }
        if (town.size() > largest.size()) {
            largest = std::move(town);
        }
    }
    return largest;
}

Place densest_place(const Buildings& buildings) {
    const Squares squares = squares_of(buildings);
    const auto buildings_round = [&squares](const Squares::value_type& square) {
        std::size_t count = 0;
        visit_squares_round(square.first, [&](std::pair<int, int> other) {
            const auto found = squares.find(other);
            count += found == squares.end() ? 0 : found->second.size();
        });
        return count;
    };
    // A building's own place, since the median of some may be none of them.
    const Buildings& densest = std::ranges::max_element(squares, {}, buildings_round)->second;
    return densest[densest.size() / 2]->lines[0][0];
}

Rectangle bounds_of(const Buildings& buildings, const Projection& projection) {
    Rectangle bounds;
    for (const Feature* building : buildings) {
        for (const std::vector<Place>& line : building->lines) {
            for (const Place place : line) {
                bounds.include(projection(place));
            }
        }
    }
    return bounds;
}

Site built_up_site(const Buildings& town) {
    const Projection roughly(median_place(town));
    const Projection projection(roughly.place_at(bounds_of(town, roughly).centre()));
    const Rectangle bounds = bounds_of(town, projection);
    return {projection, glm::max(2.0F * (glm::max(-bounds.low, bounds.high) + built_up_rules.margin),
                                 built_up_rules.least_side)};
}

}  // namespace

Site choose_site(const Extract& extract, const Crop& crop, float largest_side) {
    Buildings buildings;
    for (const Feature& feature : extract.features) {
        if (is_building(feature.tags) && is_closed(feature)) {
            buildings.push_back(&feature);
        }
    }
    const glm::dvec2 cropped(crop.side.value_or(std::min(usual_crop_side, largest_side)));
    if (crop.centre) {
        Site site{Projection(*crop.centre), cropped};
        const auto is_in_site = [&](const Feature* building) {
            const Rectangle bounds = bounds_of({building}, site.projection);
            return Rectangle{-0.5 * cropped, 0.5 * cropped}.contains(bounds.nearest_to(glm::vec2(0.0F)));
        };
        if (std::ranges::any_of(buildings, is_in_site)) {
            return site;
        }
        throw InputError("it has no buildings in the {:g} m round {}{}; --centre takes the latitude first",
                         cropped.x, latitude_and_longitude(*crop.centre),
                         buildings.empty()
                             ? ""
                             : ", but it has round " + latitude_and_longitude(densest_place(buildings)));
    }
    if (buildings.empty()) {
        throw InputError(
            "it has no buildings with outlines; export a built-up place, with its ways and their nodes");
    }
    const Buildings town = largest_town(squares_of(buildings));
    Site site = built_up_site(town);
    if (std::max(site.size.x, site.size.y) > crop.side.value_or(largest_side) ||
        town.size() > built_up_rules.most_buildings) {
        site = {Projection(densest_place(town)), cropped};
    } else if (crop.side) {
        site.size = cropped;
    } else if (town.size() == buildings.size() && !extract.is_part_of_file) {
        return site;
    }
    site.remark = fmt::format("it is cropped to the {:.0f} by {:.0f} m round {}, where most is built. {}",
                              std::ceil(site.size.x), std::ceil(site.size.y),
                              latitude_and_longitude(site.projection.origin()), how_to_crop);
    return site;
}

Place parse_centre(std::string_view text) {
    const std::size_t mark = text.find_first_of(",/");
    const std::optional latitude = parse_number(text.substr(0, mark));
    const std::optional longitude =
        mark == std::string_view::npos ? std::nullopt : parse_number(text.substr(mark + 1));
    if (!latitude || !longitude || std::abs(*latitude) > 90.0 || std::abs(*longitude) > 180.0) {
        throw InputError(
            "--centre {}: it must be LAT,LON in degrees with decimal points, like 60.1699,24.9384; south and "
            "west are negative",
            in_quotes(text));
    }
    return {glm::round(units_a_degree * glm::dvec2(*longitude, *latitude))};
}

}  // namespace shamble::osm
