// A coast is a line with no area, and an extract often holds only some of a river's banks. Such lines are
// closed along the level's frame, and the water is the side with fewer buildings.
#include <algorithm>

#include "content/polygon.hpp"
#include "level/osm/tagging.hpp"
#include "level/osm/town_parts.hpp"

namespace shamble::osm {
namespace {

/// Metres, unless they are shares or counts.
struct WaterRules {
    double narrowest = 2.5;  ///< so that it stops a body at any angle
    double river = 14.0;
    double canal = 8.0;
    double farthest_bank_end = 150.0;  ///< from the frame; a bank that ends sooner is closed straight
    double most_flooded_share = 0.2;   ///< of the buildings; with more, the banks make no sense
    std::size_t most_buildings_asked = 500;
};
constexpr WaterRules water_rules;

std::array<glm::dvec2, 4> corners_of_frame(const Frame& frame) {
    return {frame.low(), {frame.high().x, frame.low().y}, frame.high(), {frame.low().x, frame.high().y}};
}

/// The number of the nearest side, which leads from the corner of that number, and the metres to it.
std::pair<std::size_t, double> nearest_side(const Frame& frame, glm::dvec2 point) {
    const std::array distances{point.y - frame.low().y, frame.high().x - point.x, frame.high().y - point.y,
                               point.x - frame.low().x};
    const auto* const nearest = std::ranges::min_element(distances);
    return {nearest - distances.begin(), *nearest};
}

/// From its end straight to the frame, along that anticlockwise, and back to its start.
Line closed_along_frame(Line bank, const Frame& frame) {
    const std::array corners = corners_of_frame(frame);
    const auto on_side = [&corners](glm::dvec2 point, std::size_t side) {
        const int axis = side % 2 == 0 ? 1 : 0;
        point[axis] = corners[side][axis];
        return point;
    };
    const std::size_t first = nearest_side(frame, bank.back()).first;
    const std::size_t last = nearest_side(frame, bank.front()).first;
    bank.push_back(on_side(bank.back(), first));
    for (std::size_t side = first; side != last;) {
        side = (side + 1) % corners.size();
        bank.push_back(corners[side]);
    }
    bank.push_back(on_side(bank.front(), last));
    return bank;
}

double flooded_share(const Line& water, const std::vector<Building>& buildings) {
    double asked = 0.0;
    double flooded = 0.0;
    for (std::size_t index = 0; index < buildings.size();
         index += 1 + buildings.size() / water_rules.most_buildings_asked) {
        asked += 1.0;
        flooded += polygon_holds(water, buildings[index].middle) ? 1.0 : 0.0;
    }
    return flooded / std::max(asked, 1.0);
}

/// Empty if there is none, or its banks make no sense.
Line water_within(const std::vector<Line>& banks, const Town& town, bool is_coast) {
    const Frame& frame = town.frame;
    std::vector<Line> rings;
    bool has_loose_bank = false;
    for (const Line& bank : banks) {
        const double farther_end =
            std::max(nearest_side(frame, bank.front()).second, nearest_side(frame, bank.back()).second);
        if (bank.front() == bank.back() || (!is_coast && farther_end > water_rules.farthest_bank_end)) {
            rings.push_back(bank);
            continue;
        }
        for (Line& piece : frame.clip_line(bank)) {
            rings.push_back(closed_along_frame(std::move(piece), frame));
            has_loose_bank = true;
        }
    }
    Line water = frame.clip_rings(rings);
    if (!has_loose_bank && !is_coast) {
        return water;
    }
    const double flooded = flooded_share(water, town.buildings);
    if (flooded > 0.5) {
        const std::array corners = corners_of_frame(frame);
        rings.emplace(rings.begin(), corners.begin(), corners.end());
        water = frame.clip_rings(rings);
    }
    // A ring of coast is an island, so it says nothing of the land on which the town is.
    const bool is_told = flooded > 0.5 || has_loose_bank;
    return is_told && std::min(flooded, 1.0 - flooded) <= water_rules.most_flooded_share ? water : Line();
}

bool is_open_water(const Tags& tags) {
    return !tags.has("tunnel") && !tags.has("covered") && !tags.has("intermittent") && !tags.has("indoor") &&
           !is_underground(tags) && !is_raised(tags);
}

std::optional<double> width_of_waterway(const Tags& tags) {
    const std::optional<double> stated = metres_in(tags["width"]);
    if (tags.is_any("waterway", {"river", "canal", "stream"})) {
        const double usual = tags["waterway"] == "river"   ? water_rules.river
                             : tags["waterway"] == "canal" ? water_rules.canal
                                                           : 0.0;
        return std::clamp(stated.value_or(usual), water_rules.narrowest, widest_ground_line);
    }
    return std::nullopt;
}

}  // namespace

std::vector<GroundShape> waters_of(const Town& town, const Extract& extract, const Site& site) {
    std::vector<GroundShape> waters;
    const auto add_area = [&](const std::vector<Line>& banks, bool is_coast) {
        if (Line water = water_within(banks, town, is_coast); !water.empty()) {
            waters.push_back({GroundShape::Kind::water, std::move(water)});
        }
    };
    std::vector<std::vector<Place>> coast;
    for (const Feature& feature : extract.features) {
        if (feature.tags["natural"] == "coastline") {
            coast.insert(coast.end(), feature.lines.begin(), feature.lines.end());
        }
    }
    std::vector<Line> shores;
    for (const std::vector<Place>& shore : joined(coast)) {
        shores.push_back(line_in_level(shore, site));
    }
    add_area(shores, true);

    for (const Figure& figure : town.figures) {
        const Tags& tags = figure.tags();
        if (!figure.is_point() && is_open_water(tags) &&
            (tags["natural"] == "water" || tags.is_any("waterway", {"riverbank", "dock"}) ||
             tags.is_any("landuse", {"basin", "reservoir", "pond"}) || tags["leisure"] == "swimming_pool")) {
            add_area(figure.lines, false);
        }
    }
    // A river whose banks are mapped needs no guess at its width.
    const std::size_t areas = waters.size();
    const auto has_banks = [&](const Line& line) {
        const auto is_in_area = [&](glm::dvec2 point) {
            return std::ranges::any_of(std::span(waters).first(areas), [&](const GroundShape& area) {
                return polygon_holds(area.points, point);
            });
        };
        return 2 * std::ranges::count_if(line, is_in_area) > std::ssize(line);
    };
    for (const Figure& figure : town.figures) {
        const std::optional<double> width =
            is_open_water(figure.tags()) ? width_of_waterway(figure.tags()) : std::nullopt;
        for (std::size_t index = 0; width && index < figure.lines.size(); ++index) {
            for (const Line& piece : town.frame.clip_line(figure.lines[index])) {
                waters.push_back(
                    {GroundShape::Kind::water, piece, has_banks(piece) ? water_rules.narrowest : *width});
            }
        }
    }
    return waters;
}

}  // namespace shamble::osm
