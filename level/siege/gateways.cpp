#include "level/siege/gateways.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "level/quarter.hpp"
#include "level/story/doorway.hpp"

namespace shamble {
namespace {

/// Metres and square metres.
struct GatewayRules {
    float narrowest = 1.0F;
    float open_ground_to_one = 24.0F;
    float far_apart = 60.0F;
    float smallest_part = 40.0F;  ///< no gateway leads into less
    float large_part = 2000.0F;
    float thickest_wall = 8.0F;
};

constexpr GatewayRules gateway_rules;

Regions regions_of_streets(const Level& level) {
    std::vector<std::uint8_t> closed(level.walls.size());
    for (std::size_t index = 0; index < closed.size(); ++index) {
        closed[index] =
            level.walls[index] > under_prop || level.traits[index].floor > 0 || level.traits[index].water ? 1
                                                                                                          : 0;
    }
    return {level.cells, closed};
}

}  // namespace

std::vector<Gateway> gateways_of(const Level& level, const Rectangle& line) {
    std::set<std::size_t> shut;
    for (const Door& door : level.story->doors) {
        if (const Doorway doorway(door, level.grid()); !door.open) {
            Lot{doorway.first_cell, doorway.first_cell + doorway.cells}.for_each(
                [&](glm::ivec2 cell) { shut.insert(level.index_of(cell)); });
        }
    }
    const auto is_open = [&](glm::ivec2 cell) {
        return !level.is_wall(cell) && level.traits_at(cell).floor <= highest_stair &&
               !shut.contains(level.index_of(cell));
    };
    const Lot box = cells_in(level, line);
    std::vector<Gateway> gateways;
    for (const LineSide& side : sides_of(box)) {
        for (const glm::ivec2 run :
             runs_where(0, side.length, [&](int at) { return is_open(side.cell(at, 0)); })) {
            const auto is_shut_at = [&](int depth) {
                return side.lot(run.x, run.y, depth, depth + 1).all_of(std::not_fn(is_open));
            };
            // Between houses, a street could go on for ever.
            const bool in_rampart = level.traits_at(side.cell(run.x - 1, 0)).floor > 0 ||
                                    level.traits_at(side.cell(run.y, 0)).floor > 0;
            const int deepest =
                cells_for(level, in_rampart ? gateway_rules.thickest_wall : outer_wall_thickness);
            int depth = 1;
            while (depth < deepest && !is_open(side.cell(run.x - 1, depth)) &&
                   !is_open(side.cell(run.y, depth)) &&
                   side.lot(run.x, run.y, depth, depth + 1).all_of(is_open)) {
                ++depth;
            }
            if (!is_shut_at(-1) && !is_shut_at(depth)) {
                gateways.push_back(
                    {metres_of(level, side.lot(run.x, run.y, 0, depth)), glm::vec2(-side.inwards)});
            }
        }
    }
    return gateways;
}

std::vector<LineSpan> possible_gateways(const Level& level, const DefenceLine& line, float width) {
    std::vector<LineSpan> gaps;
    for (const LineSide& side : sides_of(line.box)) {
        const auto crosses = [&](int at) {
            return side.lot(at, at + 1, -1, line.thickness + 1).all_of([&level](glm::ivec2 cell) {
                return is_street(level, cell);
            });
        };
        for (const glm::ivec2 run : runs_where(line.thickness, side.length - line.thickness, crosses)) {
            const int length = run.y - run.x;
            const int count = std::max(length / cells_for(level, gateway_rules.open_ground_to_one), 1);
            const int wide = std::min(cells_for(level, width), length);
            for (int index = 0; index < count && wide >= cells_for(level, gateway_rules.narrowest); ++index) {
                const int from = run.x + (length * (2 * index + 1) / count - wide) / 2;
                gaps.push_back({side, from, from + wide});
            }
        }
    }
    return gaps;
}

StreetParts::StreetParts(const Level& level)
    : metre_(static_cast<float>(cells_for(level, 100.0F)) / 100.0F), regions_(regions_of_streets(level)) {
    for (std::uint32_t region = 0; region < regions_.size(); ++region) {
        joined_to_.push_back(region);
        cell_counts_.push_back(regions_[region].cell_count);
    }
}

std::vector<LineSpan> StreetParts::choose(const DefenceLine& line, std::vector<LineSpan> possible, int usual,
                                          int most) {
    const auto outside = [](const LineSpan& gap) { return gap.side.cell(gap.middle(), -1); };
    const auto inside = [&line](const LineSpan& gap) { return gap.side.cell(gap.middle(), line.thickness); };
    const auto lesser_area = [&](const LineSpan& gap) {
        return std::min(area_round(outside(gap)), area_round(inside(gap)));
    };
    std::erase_if(possible,
                  [&](const LineSpan& gap) { return lesser_area(gap) < gateway_rules.smallest_part; });
    std::vector<LineSpan> chosen;
    // In metres: a wide one is better, as is one far from the others, but joining more streets comes first.
    const auto worth = [&](const LineSpan& gap) {
        float apart = gateway_rules.far_apart;
        for (const LineSpan& other : chosen) {
            apart =
                std::min(apart, glm::distance(glm::vec2(outside(gap)), glm::vec2(outside(other))) / metre_);
        }
        const float joining = are_joined(outside(gap), inside(gap))
                                  ? 0.0F
                                  : 200.0F + 0.1F * std::min(lesser_area(gap), gateway_rules.large_part);
        return joining + apart + 10.0F * static_cast<float>(gap.to - gap.from) / metre_;
    };
    while (!possible.empty() && std::ssize(chosen) < most) {
        const auto best = std::ranges::max_element(possible, {}, worth);
        const std::uint32_t one = part_at(inside(*best)).value_or(0);
        const std::uint32_t other = part_at(outside(*best)).value_or(0);
        if (one != other) {
            joined_to_[one] = other;
            cell_counts_[other] += cell_counts_[one];
        } else if (std::ssize(chosen) >= usual) {
            break;
        }
        chosen.push_back(*best);
        possible.erase(best);
    }
    return chosen;
}

bool StreetParts::are_joined(glm::ivec2 one, glm::ivec2 other) const {
    return part_at(one) && part_at(one) == part_at(other);
}

float StreetParts::area_round(glm::ivec2 cell) const {
    const std::optional<std::uint32_t> part = part_at(cell);
    return part ? static_cast<float>(cell_counts_[*part]) / (metre_ * metre_) : 0.0F;
}

std::optional<std::uint32_t> StreetParts::part_at(glm::ivec2 cell) const {
    std::optional<std::uint32_t> part = regions_.at(cell);
    while (part && joined_to_[*part] != *part) {
        part = joined_to_[*part];
    }
    return part;
}

}  // namespace shamble
