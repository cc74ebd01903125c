#include "render/world/ground_plan.hpp"

#include <algorithm>
#include <limits>
#include <optional>

#include "content/regions.hpp"
#include "core/geometry.hpp"

namespace shamble::render {
namespace {

static_assert(glsl::ground_helipad == 1 + static_cast<unsigned>(GroundPatch::Kind::helipad));

/// Metres, from kerb to kerb.
struct FoundRoadRules {
    float shortest = 9.0F;
    float narrowest = 5.0F;
    float kerb_and_slack = 0.9F;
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
    const glm::vec2 across = left_of(road.along);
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

/// A room or a yard too small for a road would have a scrap of asphalt in its middle.
void pave_yards(const Clearance& clearance, std::uint16_t number, GroundMap& map) {
    constexpr FoundRoadRules rules;
    const auto clearance_at = [&](int column, int row) {
        return clearance.metres_at((glm::vec2(column, row) + 0.5F) * map.cell_size);
    };
    std::vector<std::uint8_t> kerbs;
    for (int row = 0; row < map.cells.y; ++row) {
        for (int column = 0; column < map.cells.x; ++column) {
            kerbs.push_back(clearance_at(column, row) < usual_pavement_width - rules.kerb_and_slack ? 1 : 0);
        }
    }
    const Regions regions(map.cells, kerbs);
    std::vector<bool> has_road(regions.size());
    for (int row = 0; row < map.cells.y; ++row) {
        for (const Regions::Run& run : regions.runs_of_row(row)) {
            for (int column = run.begin; column < run.end && !has_road[run.region]; ++column) {
                has_road[run.region] =
                    clearance_at(column, row) >= usual_pavement_width + rules.narrowest / 2.0F;
            }
        }
    }
    for (int row = 0; row < map.cells.y; ++row) {
        const auto cells = map.numbers.begin() + std::ptrdiff_t{row} * map.cells.x;
        for (const Regions::Run& run : regions.runs_of_row(row)) {
            if (!has_road[run.region]) {
                std::replace(cells + run.begin, cells + run.end, std::uint16_t{0}, number);
            }
        }
    }
}

}  // namespace

GroundPlan::GroundPlan(const Terrain& terrain, const Clearance& clearance)
    : map(terrain, terrain.ground), patches{{.along = {1.0F, 0.0F}, .kind = glsl::ground_unplanned}} {
    for (const GroundPatch& patch : terrain.ground) {
        const glm::vec2 half = patch.area.size() / 2.0F;
        const bool runs_north = half.y > half.x;
        patches.push_back({.centre = patch.area.centre(),
                           .half_size = runs_north ? glm::vec2(half.y, half.x) : half,
                           .along = runs_north ? glm::vec2(0.0F, 1.0F) : glm::vec2(1.0F, 0.0F),
                           .kind = 1 + static_cast<unsigned>(patch.kind)});
    }
    if (!terrain.ground_shapes.empty()) {
        return;
    }
    pave_yards(clearance, patches.size(), map);
    patches.push_back({.along = {1.0F, 0.0F}, .kind = glsl::ground_yard});
    for (const FacingSides& sides : clearance.streets) {
        const std::optional<glsl::Patch> road = road_between(sides);
        if (road && !map.patch_at(road->centre) &&
            patches.size() <= std::numeric_limits<std::uint16_t>::max()) {
            claim_free_cells(*road, patches.size(), map);
            patches.push_back(*road);
        }
    }
}

}  // namespace shamble::render
