#include <algorithm>

#include "content/polygon.hpp"
#include "core/random.hpp"
#include "level/level_defaults.hpp"
#include "level/osm/tagging.hpp"
#include "level/osm/town_parts.hpp"

namespace shamble::osm {
namespace {

/// Metres and square metres.
struct HeightRules {
    double storey = 3.2;
    double parapet = 0.8;
    double roof_storey = 1.6;
    double lowest = 2.0;
    double neighbourhood = 100.0;
    double largest_shed = 40.0;
    double largest_house = 250.0;
    double unevenness = 0.75;  ///< of a guess, either way, so that neighbours can be told apart
};
constexpr HeightRules height_rules;

std::optional<double> stated_height(const Tags& tags) {
    for (const std::string_view key : {"height", "building:height", "est_height"}) {
        if (const std::optional<double> metres = metres_in(tags[key])) {
            return metres;
        }
    }
    const std::optional<double> storeys =
        number_in(tags[tags.has("building:levels") ? "building:levels" : "levels"]);
    return storeys ? std::optional(*storeys * height_rules.storey + height_rules.parapet +
                                   number_in(tags["roof:levels"]).value_or(0.0) * height_rules.roof_storey)
                   : std::nullopt;
}

/// Nothing for a type that comes in any height.
std::optional<double> height_of_type(const Building& building) {
    const auto is = [&](std::initializer_list<std::string_view> types) {
        return building.figure->tags().is_any("building", types);
    };
    if (is({"garage", "garages", "shed", "hut", "kiosk", "service", "toilets", "greenhouse", "container",
            "ruins", "static_caravan"})) {
        return 2.75;
    }
    if (is({"bungalow", "cabin", "farm_auxiliary", "stable"})) {
        return 4.5;
    }
    if (is({"house", "detached", "semidetached_house", "terrace", "farm", "barn", "warehouse", "industrial",
            "supermarket", "hangar"})) {
        return 7.25;
    }
    if (is({"church", "cathedral", "mosque", "temple", "synagogue", "stadium", "tower"})) {
        return is({"cathedral", "tower"}) ? 30.0 : 18.0;
    }
    return building.area < height_rules.largest_shed ? std::optional(3.0) : std::nullopt;
}

double height_without_neighbours(const Building& building) {
    if (building.figure->tags().is_any("building",
                                       {"apartments", "office", "hotel", "hospital", "dormitory"})) {
        return 13.5;
    }
    return building.area < height_rules.largest_house ? 6.0 : 8.5;
}

/// Gives a height to each building that has none.
void guess_heights(std::vector<Building>& buildings) {
    Buckets measured(height_rules.neighbourhood);
    for (std::size_t index = 0; index < buildings.size(); ++index) {
        if (buildings[index].height > 0.0 && buildings[index].area >= height_rules.largest_shed) {
            measured.add(buildings[index].middle, index);
        }
    }
    for (Building& building : buildings) {
        if (building.height > 0.0) {
            continue;
        }
        std::vector<double> heights;
        if (const std::optional<double> own = height_of_type(building)) {
            heights = {*own};
        } else {
            std::ranges::transform(measured.around(building.middle), std::back_inserter(heights),
                                   [&buildings](std::size_t index) { return buildings[index].height; });
            std::ranges::sort(heights);
        }
        const double guess =
            heights.empty() ? height_without_neighbours(building) : heights[(heights.size() - 1) / 2];
        building.height = guess + std::min(height_rules.unevenness, 0.1 * guess) *
                                      Random(seed_at(building.middle)).between(-1.0F, 1.0F);
    }
}

std::optional<Building> outlined(const Figure& figure, const Frame& frame) {
    Line outline = is_closed(*figure.feature) ? frame.clip_rings(figure.lines) : Line();
    if (outline.empty()) {
        return std::nullopt;
    }
    const glm::dvec2 middle = mean_of(outline);
    return Building{&figure, std::move(outline), middle,
                    area_of(*std::ranges::max_element(figure.lines, {}, area_of)),
                    stated_height(figure.tags()).value_or(0.0)};
}

/// Those that state a height, the lowest first. One that begins in the air needs a building under it.
std::vector<Building> parts_of_buildings(Town& town) {
    Buckets outlines(height_rules.neighbourhood);
    for (std::size_t index = 0; index < town.buildings.size(); ++index) {
        for (const glm::dvec2 corner : town.buildings[index].outline) {
            outlines.add(corner, index);
        }
    }
    std::vector<Building> parts;
    for (const Figure& figure : town.figures) {
        const Tags& tags = figure.tags();
        if (!tags.has("building:part") || tags.has("building") || is_underground(tags)) {
            continue;
        }
        const std::optional<Building> part = outlined(figure, town.frame);
        if (!part || part->height < height_rules.storey) {
            continue;
        }
        const std::vector<std::size_t> neighbours = outlines.around(part->middle);
        const auto is_built_under = [&](glm::dvec2 corner) {
            // A little inwards, since a part often shares its corners with its building.
            const glm::dvec2 point = corner + 0.1 * (part->middle - corner);
            return std::ranges::any_of(neighbours, [&](std::size_t index) {
                // A canopy must not take the place of the storeys over it.
                const Building& under = town.buildings[index];
                return polygon_holds(under.outline, point) &&
                       (tags["building:part"] != "roof" || under.height <= part->height);
            });
        };
        if (is_raised(tags) ? std::ranges::all_of(part->outline, is_built_under)
                            : std::ranges::any_of(part->outline, is_built_under)) {
            parts.push_back(*part);
        }
        if (is_raised(tags)) {
            town.overhead.push_back(part->outline);
        }
    }
    std::ranges::stable_sort(parts, {}, &Building::height);
    return parts;
}

}  // namespace

void add_buildings(Town& town) {
    for (const Figure& figure : town.figures) {
        if (std::optional<Building> building =
                is_building(figure.tags()) ? outlined(figure, town.frame) : std::nullopt) {
            town.buildings.push_back(std::move(*building));
        }
    }
    for (const Building& building : town.buildings) {
        if (lowest_of(building.figure->tags(), "layer") > 0.0) {
            town.overhead.push_back(building.outline);
        }
    }
    guess_heights(town.buildings);
    // One that lies within another then shows.
    std::ranges::stable_sort(town.buildings, std::greater(), &Building::area);
    const auto raise = [&town](const Building& building) {
        const double height = std::clamp<double>(building.height, height_rules.lowest, tallest_wall);
        town.plan.walls.push_back({.kind = WallShape::Kind::polygon,
                                   .points = building.outline,
                                   .height = wall_height_step * std::round(height / wall_height_step)});
    };
    std::ranges::for_each(town.buildings, raise);
    std::ranges::for_each(parts_of_buildings(town), raise);
}

}  // namespace shamble::osm
