#include <algorithm>
#include <set>

#include "core/geometry.hpp"
#include "level/osm/tagging.hpp"
#include "level/osm/town_parts.hpp"

namespace shamble::osm {
namespace {

using Surface = GroundShape::Kind;

/// Metres, unless they are shares.
struct GroundRules {
    double neighbourhood = 60.0;
    double built_share_of_a_city = 0.16;
    double city_apron = 36.0;  ///< the width of the paving along a building's outline
    double apron = 4.0;
    double paved_square = 16.0;
    double pavement = 2.4;
    double railway = 4.4;
    double tramway = 2.0;
    double pier = 3.5;
    double crossing = 3.0;
};
constexpr GroundRules ground_rules;

std::optional<Surface> surface_of_area(const Figure& figure) {
    const Tags& tags = figure.tags();
    if (tags.has("building") || is_underground(tags) || tags.has("tunnel") || tags.has("indoor")) {
        return std::nullopt;
    }
    if (is_square(figure) || tags["place"] == "square" || tags["amenity"] == "marketplace") {
        return tags.is_any("surface", {"cobblestone", "sett"}) ? Surface::cobbles : Surface::slabs;
    }
    if (tags["amenity"] == "parking" && !tags.is_any("parking", {"rooftop", "multi-storey"})) {
        return Surface::asphalt;
    }
    if (tags.is_any("natural", {"beach", "sand"}) || tags["leisure"] == "playground") {
        return Surface::sand;
    }
    if (tags.is_any("landuse", {"railway", "construction", "brownfield", "quarry"}) ||
        tags.is_any("natural", {"bare_rock", "shingle"})) {
        return Surface::gravel;
    }
    if (tags.is_any("leisure", {"park", "garden", "pitch", "common", "golf_course", "dog_park"}) ||
        tags.is_any("natural", {"wood", "scrub", "grassland", "heath", "wetland"}) ||
        tags.is_any("landuse", {"grass", "forest", "meadow", "cemetery", "flowerbed", "village_green",
                                "allotments", "recreation_ground", "orchard"})) {
        return Surface::grass;
    }
    if (tags.is_any("landuse", {"commercial", "retail", "industrial", "garages"}) ||
        (tags["railway"] == "platform" && is_closed(*figure.feature))) {
        return Surface::slabs;
    }
    return std::nullopt;
}

class GroundLayer {
public:
    explicit GroundLayer(Town& town) : town_(town), shapes_(town.plan.ground_shapes) {}

    /// Paving round each building: a path in a suburb, and all the ground between them in a city.
    void lay_aprons() {
        Buckets middles(ground_rules.neighbourhood);
        for (std::size_t index = 0; index < town_.buildings.size(); ++index) {
            middles.add(town_.buildings[index].middle, index);
        }
        constexpr double searched_side = 4.5 * ground_rules.neighbourhood;
        std::set<std::pair<int, int>> paved;
        for (const Building& building : town_.buildings) {
            const glm::ivec2 square(glm::floor(building.middle / ground_rules.paved_square));
            const bool is_small = building.area < ground_rules.paved_square * ground_rules.paved_square;
            if (is_small && paved.contains({square.x, square.y})) {
                continue;
            }
            double built = 0.0;
            for (const std::size_t index : middles.around(building.middle)) {
                built += town_.buildings[index].area;
            }
            const bool in_city = built > ground_rules.built_share_of_a_city * searched_side * searched_side;
            const double width = in_city ? ground_rules.city_apron : ground_rules.apron;
            if (in_city && is_small) {  // One stroke serves it and its small neighbours.
                paved.emplace(square.x, square.y);
                lay_line({.kind = Surface::slabs, .width = width + ground_rules.paved_square},
                         {building.outline[0], building.outline[1]});
                continue;
            }
            for (const Line& ring : building.figure->lines) {
                lay_line({.kind = Surface::slabs, .width = width}, simplified(ring, 0.1 * width));
            }
        }
    }

    /// The larger first, so that a lawn shows in its square.
    void lay_areas() {
        std::vector<std::pair<double, GroundShape>> areas;
        for (const Figure& figure : town_.figures) {
            const std::optional<Surface> surface = surface_of_area(figure);
            if (Line polygon = surface ? land_of(figure, town_) : Line(); surface && !polygon.empty()) {
                const bool is_a_place = !figure.tags().has("landuse") && *surface != Surface::asphalt;
                areas.emplace_back(area_of(*std::ranges::max_element(figure.lines, {}, area_of)),
                                   GroundShape{.kind = *surface,
                                               .points = std::move(polygon),
                                               .name = is_a_place ? name_of(figure.tags()) : ""});
            }
        }
        std::ranges::stable_sort(areas, std::greater(), [](const auto& area) { return area.first; });
        for (auto& [area, shape] : areas) {
            shapes_.push_back(std::move(shape));
        }
    }

    void lay_pavements(bool of_bridges) {
        for (const auto& [shape, figure] : town_.streets) {
            const Tags& tags = figure->tags();
            if (shape.lanes > 0 && tags.has("bridge") == of_bridges &&
                !tags.is_any("sidewalk", {"no", "none"}) && !tags["highway"].starts_with("motorway")) {
                shapes_.push_back(
                    {Surface::pavement, shape.points, std::round(shape.width + 2.0 * ground_rules.pavement)});
            }
        }
    }

    void lay_piers_and_railways() {
        for (const Figure& figure : town_.figures) {
            const Tags& tags = figure.tags();
            if (!tags.is_any("man_made", {"pier", "bridge", "breakwater", "quay"}) &&
                !(is_square(figure) && tags.has("bridge"))) {
                continue;
            }
            if (!is_closed(*figure.feature)) {
                lay_lines({.kind = Surface::slabs, .width = ground_rules.pier}, figure);
            } else if (Line deck = town_.frame.clip_rings(figure.lines); !deck.empty()) {
                shapes_.push_back({.kind = Surface::slabs, .points = std::move(deck), .name = name_of(tags)});
            }
        }
        for (const Figure& figure : town_.figures) {
            if (is_track(figure, {"rail", "light_rail", "narrow_gauge", "subway", "disused", "preserved"}) ||
                (is_track(figure, {"tram"}) && figure.tags().has("bridge"))) {
                lay_lines({.kind = Surface::railway, .width = ground_rules.railway}, figure);
            }
        }
    }

    void lay_streets() {
        std::ranges::transform(town_.streets, std::back_inserter(shapes_), &Street::shape);
        for (const Figure& figure : town_.figures) {
            if (is_track(figure, {"tram"})) {
                lay_lines({.kind = Surface::tramway, .width = ground_rules.tramway}, figure);
            }
        }
    }

    /// Along the paths that are crossings, and across the road at each such node that has none.
    void lay_crossings() {
        std::set<std::pair<double, double>> nodes;
        for (const Figure& figure : town_.figures) {
            if (figure.is_point() && figure.tags()["highway"] == "crossing" && is_marked(figure.tags())) {
                nodes.emplace(figure.lines[0][0].x, figure.lines[0][0].y);
            }
        }
        for (const auto& [shape, figure] : town_.streets) {
            if (figure->tags()["footway"] == "crossing") {
                for (const glm::dvec2 point : figure->lines[0]) {
                    nodes.erase({point.x, point.y});
                }
                if (is_marked(figure->tags())) {
                    shapes_.push_back({Surface::crossing, shape.points, ground_rules.crossing});
                }
            }
        }
        for (const auto& [shape, figure] : town_.streets) {
            const Line& line = figure->lines[0];
            for (std::size_t index = 0; shape.lanes > 0 && index < line.size(); ++index) {
                const glm::dvec2 run =
                    line[std::min(index + 1, line.size() - 1)] - line[index > 0 ? index - 1 : 0];
                if (run != glm::dvec2(0.0) && nodes.erase({line[index].x, line[index].y}) > 0) {
                    const glm::dvec2 half = 0.5 * shape.width * left_of(glm::normalize(run));
                    lay_line({.kind = Surface::crossing, .width = ground_rules.crossing},
                             {to_centimetres(line[index] - half), to_centimetres(line[index] + half)});
                }
            }
        }
    }

private:
    static bool is_marked(const Tags& tags) {
        return !tags.is_any("crossing", {"unmarked", "no", "informal"}) && tags["crossing:markings"] != "no";
    }

    static bool is_track(const Figure& figure, std::initializer_list<std::string_view> railways) {
        return figure.tags().is_any("railway", railways) && !figure.tags().has("tunnel") &&
               !is_underground(figure.tags());
    }

    void lay_line(GroundShape like, const Line& line) {
        for (Line& piece : town_.frame.clip_line(line)) {
            like.points = std::move(piece);
            shapes_.push_back(like);
        }
    }

    void lay_lines(const GroundShape& like, const Figure& figure) {
        for (const Line& line : figure.lines) {
            lay_line(like, line);
        }
    }

    const Town& town_;
    std::vector<GroundShape>& shapes_;
};

}  // namespace

void add_ground(Town& town, std::vector<GroundShape> waters) {
    GroundLayer layer(town);
    layer.lay_aprons();
    layer.lay_areas();
    layer.lay_pavements(false);
    std::ranges::move(waters, std::back_inserter(town.plan.ground_shapes));
    layer.lay_piers_and_railways();
    layer.lay_pavements(true);
    layer.lay_streets();
    layer.lay_crossings();
}

}  // namespace shamble::osm
