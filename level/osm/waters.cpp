// A coast is a line with no area, and an extract often holds only some of a river's banks. Such lines are
// closed along the level's frame, and the water is the side with fewer buildings.
#include <algorithm>

#include "content/polygon.hpp"
#include "core/geometry.hpp"
#include "level/osm/tagging.hpp"
#include "level/osm/town_parts.hpp"

namespace shamble::osm {
namespace {

/// Metres, unless they are shares.
struct WaterRules {
    double narrowest = 2.5;  ///< so that it stops a body at any angle
    double river = 14.0;
    double canal = 8.0;
    double farthest_bank_end =
        150.0;  ///< within the built-up part; a bank that ends sooner is closed straight
    double most_flooded_share = 0.2;  ///< of the buildings; with more, the banks make no sense
};
constexpr WaterRules water_rules;

std::array<glm::dvec2, 4> corners_of_frame(const Frame& frame) {
    return {frame.low(), {frame.high().x, frame.low().y}, frame.high(), {frame.low().x, frame.high().y}};
}

Rectangle bounds_of_line(const Line& line) {
    Rectangle bounds;
    for (const glm::dvec2 point : line) {
        bounds.include(point);
    }
    return bounds;
}

/// The number of the nearest side, which leads from the corner of that number, and the metres within it.
std::pair<std::size_t, double> nearest_side(const Rectangle& box, glm::dvec2 point) {
    const std::array distances{point.y - box.low.y, box.high.x - point.x, box.high.y - point.y,
                               point.x - box.low.x};
    const auto* const nearest = std::ranges::min_element(distances);
    return {nearest - distances.begin(), *nearest};
}

class BankCloser {
public:
    explicit BankCloser(Town& town) : town_(town), corners_(corners_of_frame(town.frame)) {
        for (const Building& building : town.buildings) {
            built_up_.include_all(bounds_of_line(building.outline));
        }
    }

    /// Empty if there is none, or its banks make no sense.
    Line water_within(const std::vector<Line>& banks, bool is_coast) {
        std::vector<Line> rings;
        bool has_loose_bank = false;
        for (const Line& bank : banks) {
            if (bank.front() == bank.back() || (!is_coast && ends_in_town(bank))) {
                rings.push_back(bank);
                continue;
            }
            for (Line& piece : town_.frame.clip_line(bank)) {
                rings.push_back(closed_along_frame(std::move(piece)));
                has_loose_bank = true;
            }
        }
        const double flooded = share_of_buildings_in(town_.frame.clip_rings(rings), town_);
        if (flooded > 0.5) {
            rings.emplace(rings.begin(), corners_.begin(), corners_.end());
        } else if (is_coast && !has_loose_bank) {
            return {};  // Islands say nothing of the land on which the town is.
        }
        if (std::min(flooded, 1.0 - flooded) > water_rules.most_flooded_share) {
            town_.remarks.emplace("some water is left out, since the file has too little of its banks");
            return {};
        }
        return town_.frame.clip_rings(rings);
    }

private:
    bool ends_in_town(const Line& bank) const {
        return std::max(nearest_side(built_up_, bank.front()).second,
                        nearest_side(built_up_, bank.back()).second) > water_rules.farthest_bank_end;
    }

    /// A line that ends short of the frame has met the extract's edge, for which the built-up part's stands.
    std::size_t side_beyond(glm::dvec2 end) const {
        const auto [side, metres] = nearest_side({town_.frame.low(), town_.frame.high()}, end);
        return metres < 2.0 * Frame::margin ? side : nearest_side(built_up_, end).first;
    }

    /// From its end straight to the frame, along that anticlockwise, and back to its start.
    Line closed_along_frame(Line bank) const {
        const auto on_side = [this](glm::dvec2 point, std::size_t side) {
            const int axis = side % 2 == 0 ? 1 : 0;
            point[axis] = corners_[side][axis];
            return point;
        };
        const std::size_t first = side_beyond(bank.back());
        const std::size_t last = side_beyond(bank.front());
        bank.push_back(on_side(bank.back(), first));
        for (std::size_t side = first; side != last;) {
            side = (side + 1) % corners_.size();
            bank.push_back(corners_[side]);
        }
        bank.push_back(on_side(bank.front(), last));
        return bank;
    }

    Town& town_;
    std::array<glm::dvec2, 4> corners_;
    Rectangle built_up_;
};

bool is_open_water(const Tags& tags) {
    return !tags.has("tunnel") && !tags.has("covered") && !tags.has("intermittent") &&
           !tags.is_any("basin", {"infiltration", "detention"}) && !tags.has("indoor") &&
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

std::vector<GroundShape> waters_of(Town& town, const Extract& extract, const Site& site) {
    std::vector<GroundShape> waters;
    std::vector<Rectangle> bounds;  // of the areas
    const auto add_area = [&](Line water) {
        if (!water.empty()) {
            bounds.push_back(bounds_of_line(water));
            waters.push_back({GroundShape::Kind::water, std::move(water)});
        }
    };
    BankCloser closer(town);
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
    add_area(closer.water_within(shores, true));

    for (const Figure& figure : town.figures) {
        const Tags& tags = figure.tags();
        if (!figure.is_point() && is_open_water(tags) &&
            (tags["natural"] == "water" || tags.is_any("waterway", {"riverbank", "dock"}) ||
             tags.is_any("landuse", {"basin", "reservoir", "pond"}) || tags["leisure"] == "swimming_pool")) {
            add_area(is_closed(*figure.feature) ? town.frame.clip_rings(figure.lines)
                                                : closer.water_within(figure.lines, false));
        }
    }
    // A river whose banks are mapped needs no guess at its width.
    const auto has_banks = [&](const Line& line) {
        const auto is_in_area = [&](glm::dvec2 point) {
            return std::ranges::any_of(bounds, [&](const Rectangle& area) {
                return area.contains(point) && polygon_holds(waters[&area - bounds.data()].points, point);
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
                    {GroundShape::Kind::water, piece,
                     *width > water_rules.narrowest && has_banks(piece) ? water_rules.narrowest : *width});
            }
        }
    }
    return waters;
}

}  // namespace shamble::osm
