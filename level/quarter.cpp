#include "level/quarter.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/trace.hpp"
#include "level/siege/gateways.hpp"
#include "level/siege/sites.hpp"

namespace shamble {
namespace {

// Metres and square metres.
constexpr float outer_gateway_width = 7.0F;
constexpr float least_inner_side = 12.0F;
constexpr float least_between_lines = 6.0F;
constexpr float least_ground_for_horde = 100.0F;

/// The level's own, if that is on the street there.
glm::ivec2 landing_within(const Level& level, const Lot& lot) {
    if (level.rescue && metres_of(level, lot).contains(*level.rescue) &&
        is_street(level, level.cell_at(*level.rescue))) {
        return level.cell_at(*level.rescue);
    }
    const std::optional<glm::ivec2> cell = landing_cell(level, lot);
    if (!cell) {
        throw InputError("the inner line has no open ground for the helicopter to land on");
    }
    return *cell;
}

/// In a real town they may stand so thick that the horde would not be seen.
void fell_trees_before_start(Level& level, const Rectangle& quarter) {
    constexpr float field_of_fire = 60.0F;
    std::erase_if(level.props, [&](const Prop& prop) {
        return !level.ground_shapes.empty() && prop.model == "tree" && !prop.blocks_crowd &&
               !quarter.contains(prop.position) &&
               glm::distance(glm::vec2(prop.position), level.player_start) < field_of_fire;
    });
}

void raise_walls(Level& level, const Quarter& quarter, const SiegeMeasures& measures) {
    const DefenceLine outer = outer_line(level, cells_in(level, quarter.outer), measures);
    const DefenceLine inner = inner_line(level, cells_in(level, quarter.inner));
    if (outer.box.size() == level.cells) {
        throw InputError("there is no room for a horde outside the quarter, which covers the level");
    }
    const std::vector<LineSpan> outer_gaps = possible_gateways(level, outer, outer_gateway_width);
    const std::vector<LineSpan> inner_gaps = possible_gateways(level, inner, inner_gateway_width);
    Ramparts ramparts(level);
    ramparts.raise(inner);
    ramparts.raise(outer);
    const glm::ivec2 landing = landing_within(level, inner.box.inset(inner.thickness + 1));
    ramparts.add_helipad(landing);

    StreetParts streets(level);
    const auto outside = [](const LineSpan& gap) { return gap.side.cell(gap.middle(), -1); };
    const auto widest = std::ranges::max_element(
        outer_gaps, {}, [&](const LineSpan& gap) { return streets.area_round(outside(gap)); });
    for (const LineSpan& gap : streets.choose(inner, inner_gaps, 3, 3)) {
        ramparts.open_gateway(inner, gap);
    }
    for (const LineSpan& gap :
         streets.choose(outer, outer_gaps, measures.outer_gateways(), measures.outer_gateways() + 2)) {
        ramparts.open_gateway(outer, gap);
    }
    if (widest == outer_gaps.end() || !streets.are_joined(landing, outside(*widest))) {
        throw InputError("no street leads from outside the quarter through both lines to the landing place");
    }
    std::vector<WallStretch> stretches = ramparts.add_stairs(outer);
    std::erase_if(stretches,
                  [&](const WallStretch& stretch) { return !streets.are_joined(landing, stretch.foot); });
    if (stretches.empty()) {
        throw InputError("there is no room for stairs on the inside of the outer line");
    }
    ramparts.add_stairs(inner);
    ramparts.clear_props();
    level.player_start = widest_view(level, outer, stretches);
    fell_trees_before_start(level, metres_of(level, outer.box));
    ramparts.add_floodlights(outer);
    level.properties.quarter = Quarter{metres_of(level, outer.box), metres_of(level, inner.box), true};
}

/// What is left of the areas beyond a hole.
std::vector<Rectangle> without(const std::vector<Rectangle>& areas, const Rectangle& hole) {
    std::vector<Rectangle> left;
    for (const Rectangle& area : areas) {
        const glm::vec2 low = area.nearest_to(hole.low);
        const glm::vec2 high = area.nearest_to(hole.high);
        if (low.x == high.x || low.y == high.y) {
            left.push_back(area);
            continue;
        }
        for (const Rectangle& part :
             {Rectangle{area.low, {area.high.x, low.y}}, Rectangle{{area.low.x, low.y}, {low.x, high.y}},
              Rectangle{{high.x, low.y}, {area.high.x, high.y}},
              Rectangle{{area.low.x, high.y}, area.high}}) {
            if (part.size().x > 0.0F && part.size().y > 0.0F) {
                left.push_back(part);
            }
        }
    }
    return left;
}

/// Keeps the horde's start out of the quarter, and as far from it as leaves room.
void move_spawn_areas_out(Level& level, const Rectangle& outer, std::uint32_t zombies) {
    const Regions regions(level.cells, level.walls);
    const std::optional<std::uint32_t> home = regions.at(level.cell_at(level.player_start));
    const auto ground_in = [&](const std::vector<Rectangle>& areas) {
        std::int64_t cells = 0;
        for (const Rectangle& area : areas) {
            const Lot lot = cells_in(level, area);
            for (int row = lot.low.y; row < lot.high.y; ++row) {
                for (const Regions::Run& run : regions.runs_of_row(row)) {
                    const int shared =
                        std::min<int>(run.end, lot.high.x) - std::max<int>(run.begin, lot.low.x);
                    cells += run.region == home ? std::max(shared, 0) : 0;
                }
            }
        }
        return static_cast<float>(cells) * level.cell_size * level.cell_size;
    };
    std::vector<Rectangle> areas = without(level.spawn_areas, outer);
    if (ground_in(areas) < least_ground_for_horde) {
        areas = without({{glm::vec2(0.0F), level.size()}}, outer);
    }
    if (ground_in(areas) < least_ground_for_horde) {
        throw InputError(
            "there is no room for a horde outside the quarter: it needs {} square metres from which the "
            "player can be reached",
            least_ground_for_horde);
    }
    if (areas == level.spawn_areas) {
        return;
    }
    for (const float margin : {60.0F, 30.0F, 15.0F, 5.0F}) {
        std::vector<Rectangle> farther = without(areas, {outer.low - margin, outer.high + margin});
        if (ground_in(farther) >= std::max(static_cast<float>(zombies), least_ground_for_horde)) {
            areas = std::move(farther);
            break;
        }
    }
    level.spawn_areas = std::move(areas);
}

/// The level as it is with that quarter.
Level fortified(Level level, const Quarter& quarter, std::uint32_t zombies) {
    if (quarter.outer.empty() || quarter.inner.empty()) {
        throw InputError("the quarter has no {} line", quarter.outer.empty() ? "outer" : "inner");
    }
    const Lot outer = cells_in(level, quarter.outer);
    const Lot inner = cells_in(level, quarter.inner);
    if (std::min(inner.size().x, inner.size().y) < cells_for(level, least_inner_side)) {
        throw InputError("the inner line has no room: it must be at least {:g} m each way, within the level",
                         static_cast<float>(cells_for(level, least_inner_side)) * level.cell_size);
    }
    if (!outer.area().encloses(inner.area())) {
        throw InputError("the inner line is not within the outer line");
    }
    if (const glm::ivec2 spare = outer.size() - inner.size();
        std::max(spare.x, spare.y) < cells_for(level, least_between_lines)) {
        throw InputError("there is no room between the two lines");
    }
    if (!quarter.has_walls) {
        raise_walls(level, quarter, siege_measures(zombies));
    } else if (!level.rescue || !quarter.inner.contains(*level.rescue)) {
        const glm::vec2 landing = level.centre_of(landing_within(level, inner));
        if (level.why_not_open(landing)) {
            throw InputError(
                "a prop stands where the helicopter would land: give the level a rescue place within the "
                "inner line");
        }
        level.rescue = landing;
    }
    move_spawn_areas_out(level, metres_of(level, outer), zombies);
    return level;
}

}  // namespace

void fortify(Level& level, std::uint32_t zombies) {
    const trace::Scope scope("fortify");
    if (const std::optional<Quarter> own = level.properties.quarter) {
        level = fortified(level, *own, zombies);
        return;
    }
    std::string cause = fmt::format("at {:g} by {:g} m, it is too small", level.size().x, level.size().y);
    for (const Quarter& quarter : possible_quarters(level, siege_measures(zombies))) {
        try {
            level = fortified(level, quarter, zombies);
            return;
        } catch (const InputError& error) {
            cause = error.what();
        }
    }
    throw InputError("the level has no room for a walled quarter near its start: {}", cause);
}

}  // namespace shamble
