#include "render/world/ground_plan.hpp"

#include <algorithm>
#include <limits>
#include <optional>

namespace shamble::render {
namespace {

static_assert(glsl::ground_helipad == 1 + static_cast<unsigned>(GroundPatch::Kind::helipad));

/// Metres, from kerb to kerb.
struct FoundRoadRules {
    float shortest = 9.0F;
    float narrowest = 5.0F;
    float widest = 2.0F * (glsl::widest_half_street - usual_pavement_width);
};

/// Over the stretch that the two sides have in common.
std::optional<glsl::Patch> road_between(const FacingSides& sides) {
    constexpr FoundRoadRules rules;
    const glm::vec2 along = glm::normalize(sides.one.way() - sides.other.way());
    const float begin = std::max(glm::dot(sides.one.from, along), glm::dot(sides.other.to, along));
    const float end = std::min(glm::dot(sides.one.to, along), glm::dot(sides.other.from, along));
    const auto halfway_along = [&](const Segment& side) {
        return side.from +
               side.way() * (0.5F * (begin + end) - glm::dot(side.from, along)) / glm::dot(side.way(), along);
    };
    const float width =
        glm::distance(halfway_along(sides.one), halfway_along(sides.other)) - 2.0F * usual_pavement_width;
    if (end - begin < rules.shortest || width < rules.narrowest || width > rules.widest) {
        return std::nullopt;
    }
    return glsl::Patch{.centre = 0.5F * (halfway_along(sides.one) + halfway_along(sides.other)),
                       .half_size = 0.5F * glm::vec2(end - begin, width),
                       .along = along,
                       .kind = glsl::ground_found_road};
}

void claim_free_cells(const glsl::Patch& road, std::uint16_t number, GroundMap& map) {
    const glm::vec2 across(-road.along.y, road.along.x);
    const glm::ivec2 steps = 2.0F * road.half_size / map.cell_size;  // of half a cell, which miss none
    for (int x = -steps.x; x <= steps.x; ++x) {
        for (int y = -steps.y; y <= steps.y; ++y) {
            const glm::vec2 offset = 0.5F * map.cell_size * glm::vec2(x, y);
            std::uint16_t& cell =
                map.numbers[map.index_at(road.centre + offset.x * road.along + offset.y * across)];
            cell = cell == 0 ? number : cell;
        }
    }
}

}  // namespace

GroundPlan::GroundPlan(const Level& level, std::span<const FacingSides> streets)
    : map(level), patches{{.along = {1.0F, 0.0F}, .kind = glsl::ground_unplanned}} {
    for (const GroundPatch& patch : level.ground) {
        const glm::vec2 half = patch.area.size() / 2.0F;
        const bool runs_north = half.y > half.x;
        patches.push_back({.centre = patch.area.centre(),
                           .half_size = runs_north ? glm::vec2(half.y, half.x) : half,
                           .along = runs_north ? glm::vec2(0.0F, 1.0F) : glm::vec2(1.0F, 0.0F),
                           .kind = 1 + static_cast<unsigned>(patch.kind)});
    }
    for (const FacingSides& sides : streets) {
        const std::optional<glsl::Patch> road = road_between(sides);
        if (road && !map.patch_at(road->centre) &&
            patches.size() <= std::numeric_limits<std::uint16_t>::max()) {
            claim_free_cells(*road, patches.size(), map);
            patches.push_back(*road);
        }
    }
}

}  // namespace shamble::render
