#include "level/city/placer.hpp"

#include <algorithm>
#include "core/geometry.hpp"

namespace shamble {
namespace {

/// Metres.
struct PlacingRules {
    float clear_of_start = 9.0F;
    float nothing_solid_by_start = 14.0F;
    float clear_of_rescue = 12.0F;
    float least_claim = 0.6F;
    float largest_claim = 3.0F;
    float way_round = 1.9F;            ///< left open on each side of what blocks the crowd
    float coarsest_solid_cell = 1.0F;  ///< larger cells would fit no car
};

constexpr PlacingRules placing_rules;

float claim_radius(const Prop& prop) {
    return std::clamp(prop.scale * glm::length(prop.shape.half_size), placing_rules.least_claim,
                      placing_rules.largest_claim);
}

}  // namespace

Placer::Placer(Level& level, const LevelProbe& probe, Dressing dressing)
    : level_(level),
      probe_(probe),
      solid_(dressing == Dressing::solid && level.cell_size <= placing_rules.coarsest_solid_cell),
      occupied_(placing_rules.clear_of_rescue + placing_rules.largest_claim) {
    for (const Prop& prop : level.props) {
        occupied_.add(prop.position, claim_radius(prop));
    }
    occupied_.add(level.player_start, placing_rules.clear_of_start);
    if (level.rescue) {
        occupied_.add(*level.rescue, placing_rules.clear_of_rescue);
    }
}

bool Placer::try_to_add(const Prop& prop) {
    const glm::vec2 along = glm::abs(prop.facing());
    const glm::vec2 half = prop.scale * prop.shape.half_size;
    // Blocking cells within a ring of open ones can't part any two places.
    const glm::vec2 reach = half.x * along + half.y * glm::vec2(along.y, along.x) +
                            (prop.blocks_crowd ? placing_rules.way_round : 0.0F);
    const glm::vec2 middle(prop.position);
    const bool fits = is_unoccupied(prop) && probe_.is_all_open({middle - reach, middle + reach});
    if (fits) {
        add(prop);
    }
    return fits;
}

void Placer::try_dumpster(const Frontage& frontage) {
    if (frontage.outward.x * frontage.outward.y != 0.0F) {
        return;
    }
    const glm::vec2 along = left_of(frontage.outward);
    const glm::vec2 foot = frontage.foot + 0.5F * along;
    const Prop dumpster = shipped_prop("dumpster", {foot + 0.6F * frontage.outward, 0.0F}, frontage.heading);
    const glm::vec2 reach = dumpster.shape.half_size * glm::vec2(2.0F, 1.0F) + placing_rules.way_round;
    const auto strip = [&](float from, float to) {
        Rectangle area;
        area.include(foot + from * frontage.outward - reach.y * along);
        area.include(foot + to * frontage.outward + reach.y * along);
        return area;
    };
    // With solid wall behind it and open ground on its other sides, it parts no two places either.
    constexpr float hair = 0.01F;
    if (is_unoccupied(dumpster) && probe_.is_all_built(strip(-hair, -hair)) &&
        probe_.is_all_open(strip(hair, reach.x))) {
        add(dumpster);
    }
}

void Placer::add(Prop prop) {
    if (!is_full()) {
        prop.blocks_crowd = prop.blocks_crowd && solid_;
        occupied_.add(prop.position, claim_radius(prop));
        level_.add_prop(std::move(prop));
        ++added_;
    }
}

bool Placer::is_unoccupied(const Prop& prop) const {
    const float from_start = glm::distance(glm::vec2(prop.position), level_.player_start);
    return occupied_.is_free(prop.position, claim_radius(prop)) &&
           (!prop.blocks_crowd || from_start > placing_rules.nothing_solid_by_start);
}

}  // namespace shamble
