#include "level/osm/town.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "content/polygon.hpp"
#include "content/regions.hpp"
#include "core/error.hpp"
#include "core/trace.hpp"
#include "level/level_defaults.hpp"
#include "level/osm/tagging.hpp"
#include "level/osm/town_parts.hpp"

namespace shamble::osm {
namespace {

/// Near the middle, and on a road if one is not much farther off than a path.
std::optional<glm::vec2> start_on_street(const Town& town, const std::function<bool(glm::dvec2)>& is_home) {
    constexpr double stride = 4.0;  // metres
    constexpr double room = 2.5;
    constexpr double worth_of_a_road = 80.0;
    constexpr double worth_of_a_name = 40.0;
    constexpr double cost_of_a_prop = 40.0;  // so near that it would be in the camera's way
    Buckets props(2.0 * room);
    for (const Prop& prop : town.plan.props) {
        props.add(prop.position, 0);
    }
    std::optional<glm::vec2> start;
    double least_cost = std::numeric_limits<double>::max();
    const auto has_room = [&](glm::dvec2 point) {
        return std::ranges::all_of(std::array<glm::dvec2, 5>{{{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}}},
                                   [&](glm::dvec2 way) { return is_home(point + room * way); });
    };
    for (const auto& [shape, figure] : town.streets) {
        const double worth =
            (shape.lanes > 0 ? worth_of_a_road : 0.0) + (shape.name.empty() ? 0.0 : worth_of_a_name);
        for (std::size_t index = 1; index < shape.points.size() && !shape.covered; ++index) {
            const glm::dvec2 run = shape.points[index] - shape.points[index - 1];
            const int steps = 1 + static_cast<int>(glm::length(run) / stride);
            for (int step = 0; step < steps; ++step) {
                const glm::dvec2 point =
                    glm::floor(shape.points[index - 1] + run * ((step + 0.5) / steps)) + 0.5;
                double cost = glm::distance(point, 0.5 * town.frame.size) - worth;
                cost += cost < least_cost && !props.around(point).empty() ? cost_of_a_prop : 0.0;
                if (cost < least_cost && has_room(point)) {
                    least_cost = cost;
                    start = point;
                }
            }
        }
    }
    return start;
}

void remark_on_buildings(Town& town, const Extract& extract, bool is_cropped) {
    const auto is_broken = [](const Feature& feature) {
        const bool is_node = feature.is_whole && feature.lines[0].size() == 1;
        return is_building(feature.tags) && !is_node && !is_closed(feature);
    };
    const auto is_cut = [&town](const Building& building) {
        const auto inside = std::ranges::count_if(
            building.outline, [&](glm::dvec2 point) { return town.frame.is_in_level(point); });
        return inside > 0 && inside < std::ssize(building.outline);
    };
    const auto remark = [&town](std::ptrdiff_t count, std::string_view fate) {
        if (count > 0) {
            town.remarks.insert(fmt::format("{} building{} {}", count, count == 1 ? " is" : "s are", fate));
        }
    };
    remark(is_cropped ? std::ranges::count_if(
                            town.figures, [&](const Figure& figure) { return is_broken(*figure.feature); })
                      : std::ranges::count_if(extract.features, is_broken),
           "left out for lack of nodes in the file");
    remark(std::ranges::count_if(town.buildings, is_cut), "cut by the level's edge, and closed there");
}

/// Of what it has so far.
Level built_within_limits(const Plan& plan) {
    constexpr std::string_view advice = "choose a smaller square with --centre and --side";
    if (constexpr std::size_t most = most_level_shapes - most_shop_signs;
        std::max({plan.walls.size(), plan.openings.size(), plan.ground_shapes.size()}) > most) {
        throw InputError("it has more than the limit of {} buildings or pieces of ground; {}", most, advice);
    }
    try {
        return build_level(plan);
    } catch (const InputError& error) {
        throw InputError("it is too much for one level, so {} ({})", advice, error.what());
    }
}

}  // namespace

double share_of_buildings_in(const Line& polygon, const Town& town) {
    constexpr std::size_t most_asked = 500;
    double asked = 0.0;
    double within = 0.0;
    for (std::size_t index = 0; index < town.buildings.size();
         index += 1 + town.buildings.size() / most_asked) {
        asked += 1.0;
        within += polygon_holds(polygon, town.buildings[index].middle) ? 1.0 : 0.0;
    }
    return within / std::max(asked, 1.0);
}

Line land_of(const Figure& figure, const Town& town) {
    const Line polygon = town.frame.clip_rings(figure.lines);
    return figure.feature->is_whole || share_of_buildings_in(polygon, town) <= 0.5 ? polygon : Line();
}

Prop prop_at(std::string_view model, glm::dvec2 place, glm::dvec2 facing) {
    // The C libraries differ only in the last bits, which the rounding drops.
    const double heading = std::round(2.0 * glm::degrees(std::atan2(facing.y, facing.x))) / 2.0;
    return shipped_prop(model, {to_centimetres(place), 0.0}, static_cast<float>(heading + 0.0));
}

Plan plan_of_town(const Extract& extract, const Crop& crop, float cell_size, std::vector<Problem>& warnings) {
    const trace::Scope scope("build town");
    Site site = choose_site(extract, crop, std::min(largest_world_side, cell_size * most_level_cells_a_side));
    const glm::ivec2 cells =
        open_level(glm::ceil(site.size / double{cell_size} - 1e-3), cell_size, "the town").cells;
    site.size = glm::vec2(cells) * cell_size;
    Town town{.frame = {site.size},
              .figures = figures_in(extract, site),
              .plan = {.properties = {.credit = std::string(credit), .dress = true},
                       .cells = cells,
                       .cell_size = cell_size}};
    add_buildings(town);
    add_streets(town);
    add_ground(town, waters_of(town, extract, site));
    add_barriers(town);

    const Level level = built_within_limits(town.plan);
    const Regions regions(level.cells, level.walls);
    const auto is_home = [&, home = regions.largest()](glm::dvec2 point) {
        return regions.at(level.cell_at(point)) == home;
    };
    add_furniture(town, level);
    add_shops(town, level, is_home);
    town.plan.player_start = start_on_street(town, is_home);

    remark_on_buildings(town, extract, crop != Crop() || !site.remark.empty());
    for (const std::string& remark : {site.remark, fmt::format("{}", fmt::join(town.remarks, "; "))}) {
        if (!remark.empty()) {
            warnings.push_back({.list = "level", .cause = remark, .fatal = false});
        }
    }
    return std::move(town.plan);
}

}  // namespace shamble::osm
