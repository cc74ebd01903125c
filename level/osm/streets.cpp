#include <algorithm>

#include "content/polygon.hpp"
#include "level/osm/tagging.hpp"
#include "level/osm/town_parts.hpp"
#include "level/siege/measures.hpp"

namespace shamble::osm {
namespace {

/// What a street is like where its tags don't say.
struct StreetType {
    std::string_view highway;
    double width;  ///< metres
    int lanes;     ///< 0 for what has no markings or pavements
    GroundShape::Kind surface = GroundShape::Kind::asphalt;
};

constexpr auto street_types = std::to_array<StreetType>({
    {"motorway", 14.0, 4},
    {"trunk", 13.0, 4},
    {"primary", 10.0, 2},
    {"secondary", 9.0, 2},
    {"tertiary", 8.0, 2},
    {"motorway_link", 7.0, 2},
    {"trunk_link", 7.0, 2},
    {"primary_link", 7.0, 2},
    {"secondary_link", 6.5, 2},
    {"tertiary_link", 6.5, 2},
    {"residential", 6.5, 2},
    {"unclassified", 6.5, 2},
    {"road", 6.5, 2},
    {"busway", 6.5, 2},
    {"living_street", 5.0, 0},
    {"service", 4.0, 0},
    {"raceway", 9.0, 0},
    {"pedestrian", 7.0, 0, GroundShape::Kind::slabs},
    {"footway", 2.2, 0, GroundShape::Kind::pavement},
    {"cycleway", 2.2, 0, GroundShape::Kind::pavement},
    {"steps", 2.2, 0, GroundShape::Kind::pavement},
    {"path", 2.0, 0, GroundShape::Kind::gravel},
    {"bridleway", 2.0, 0, GroundShape::Kind::gravel},
    {"track", 3.0, 0, GroundShape::Kind::gravel},
});

/// Metres.
struct StreetRules {
    double lane = 3.25;
    double one_way_share = 0.65;
    double narrowest = 2.0;
    double widest = 60.0;
    double narrowest_way_through = 3.5;  ///< a bridge or a passage, so that a body fits at any angle
    double widest_passage = 7.0;
    double longest_passage = 80.0;  ///< of a tunnel that names no layer
};
constexpr StreetRules street_rules;

double length_of(const Figure& figure) {
    double length = 0.0;
    for (const Line& line : figure.lines) {
        for (std::size_t index = 1; index < line.size(); ++index) {
            length += glm::distance(line[index - 1], line[index]);
        }
    }
    return length;
}

bool is_passage(const Figure& figure) {
    const Tags& tags = figure.tags();
    const double layer = lowest_of(tags, "layer");
    return tags.is_any("tunnel", {"building_passage", "passage"}) ||
           (tags.has("tunnel") ? layer == 0.0 && length_of(figure) < street_rules.longest_passage
                               : layer <= 0.0 && tags.has("covered"));
}

GroundShape::Kind surface_of(const Tags& tags, const StreetType& type) {
    using enum GroundShape::Kind;
    if (tags.is_any("surface", {"cobblestone", "sett", "unhewn_cobblestone"}) && type.surface != pavement) {
        return cobbles;
    }
    if (tags.is_any("surface",
                    {"gravel", "fine_gravel", "compacted", "unpaved", "dirt", "ground", "earth", "sand"})) {
        return gravel;
    }
    return type.surface == gravel && tags.is_any("surface", {"asphalt", "paved", "paving_stones", "concrete"})
               ? pavement
               : type.surface;
}

/// Without its points.
GroundShape street_like(const Figure& figure, const StreetType& type) {
    const Tags& tags = figure.tags();
    const bool is_one_way = tags.has("oneway") || tags["highway"] == "motorway";
    const std::optional<double> lanes = type.lanes > 0 ? number_in(tags["lanes"]) : std::nullopt;
    double width = type.width * (is_one_way && type.lanes > 0 ? street_rules.one_way_share : 1.0);
    width =
        metres_in(tags["width"]).value_or(lanes ? std::max(*lanes * street_rules.lane, 0.8 * width) : width);
    const bool covered = is_passage(figure);
    width = std::clamp(
        width, covered || tags.has("bridge") ? street_rules.narrowest_way_through : street_rules.narrowest,
        covered ? street_rules.widest_passage : street_rules.widest);
    return {.kind = surface_of(tags, type),
            .width = std::round(100.0 * width) / 100.0,
            .lanes = static_cast<int>(
                std::min<double>(lanes.value_or(is_one_way ? type.lanes / 2 : type.lanes), most_lanes)),
            .covered = covered,
            .name = name_of(tags)};
}

void open_passage(const GroundShape& street, Plan& plan) {
    plan.openings.push_back(
        {.kind = WallShape::Kind::line, .points = street.points, .thickness = street.width});
}

/// Makes a passage wherever a street leads under something without saying so.
void pass_under_buildings(Town& town) {
    const CellGrid grid{glm::ivec2(glm::ceil(town.frame.size)), 1.0F};
    std::vector<bool> is_overhead(grid.cell_count());
    for (const Line& outline : town.overhead) {
        scan_polygon(grid, outline, [&](int row, int begin, int end) {
            std::fill_n(is_overhead.begin() + static_cast<std::ptrdiff_t>(grid.index_of({begin, row})),
                        end - begin, true);
        });
    }
    std::vector<Street> passages;
    for (const auto& [shape, figure] : town.streets) {
        const bool may_pass =
            !shape.covered && !figure->tags().has("bridge") && lowest_of(figure->tags(), "layer") <= 0.0;
        for (std::size_t index = 1; may_pass && index < shape.points.size(); ++index) {
            const glm::dvec2 run = shape.points[index] - shape.points[index - 1];
            const int steps = 1 + static_cast<int>(glm::length(run));
            const auto point_at = [&, from = shape.points[index - 1]](double step) {
                return to_centimetres(from + run * (step / steps));
            };
            const auto is_under = [&](int step) {
                const glm::ivec2 cell = grid.cell_at(point_at(step + 0.5));
                return grid.contains(cell) && is_overhead[grid.index_of(cell)];
            };
            for (const glm::ivec2 under : runs_where(0, steps, is_under)) {
                GroundShape passage = shape;
                passage.points = {point_at(under.x), point_at(under.y)};
                passage.width =
                    std::clamp(shape.width, street_rules.narrowest_way_through, street_rules.widest_passage);
                passage.covered = true;
                open_passage(passage, town.plan);
                passages.push_back({std::move(passage), figure});
            }
        }
    }
    std::ranges::move(passages, std::back_inserter(town.streets));
}

}  // namespace

bool is_square(const Figure& figure) {
    const Tags& tags = figure.tags();
    return tags.has("highway") && (tags.has("area") || (tags["highway"] == "pedestrian" &&
                                                        tags["area"] != "no" && is_closed(*figure.feature)));
}

void add_streets(Town& town) {
    for (const Figure& figure : town.figures) {
        const Tags& tags = figure.tags();
        const auto* const type = std::ranges::find(street_types, tags["highway"], &StreetType::highway);
        const bool is_upstairs =
            !tags.has("bridge") && (tags.has("indoor") || lowest_of(tags, "level") > 1.0);
        if (type == street_types.end() || figure.is_point() || is_square(figure) || is_underground(tags) ||
            is_upstairs || (tags.has("tunnel") && !is_passage(figure))) {
            continue;
        }
        GroundShape shape = street_like(figure, *type);
        for (const Line& line : figure.lines) {
            for (Line& piece : town.frame.clip_line(line)) {
                shape.points = std::move(piece);
                town.streets.push_back({shape, &figure});
                if (shape.covered) {
                    open_passage(shape, town.plan);
                }
            }
        }
    }
    pass_under_buildings(town);
    // Roads lie over paths, and wide ones over narrow ones.
    std::ranges::stable_sort(town.streets, {}, [](const Street& street) {
        return std::tuple(street.shape.lanes > 0, street.shape.kind == GroundShape::Kind::asphalt,
                          street.shape.width);
    });
}

}  // namespace shamble::osm
