#include "level/siege/town_blocks.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "level/city/placer.hpp"
#include "level/level_defaults.hpp"

namespace shamble {
namespace {

/// Metres.
struct TownBlockRules {
    int least_to_build_on = 5;
    int least_for_a_city_block = 30;
    int house_depth = 10;
    int least_yard = 9;
    float yard_wall = 2.0F;
    int yard_gate = 4;
    int parking_row = 16;
    int parking_bay = 7;
    int ground_to_a_tree = 1400;  ///< square metres
};

constexpr TownBlockRules town_block_rules;

int shorter_side_of(const Lot& lot) {
    return std::min(lot.size().x, lot.size().y);
}

void park_cars(const Lot& lot, Placer& placer, Random& random) {
    constexpr std::array<std::string_view, 5> models{"car", "car", "car", "van", "car_wreck"};
    for (glm::ivec2 bay = lot.low + 5; bay.y < lot.high.y - 4; bay.y += town_block_rules.parking_row) {
        for (bay.x = lot.low.x + 5; bay.x < lot.high.x - 4; bay.x += town_block_rules.parking_bay) {
            if (random.below(2) == 0) {
                const std::string_view model = models.at(random.below(models.size()));
                placer.try_to_add(shipped_prop(model, {bay, 0.0F}, random.below(2) == 0 ? 90.0F : 270.0F));
            }
        }
    }
}

void scatter_trees(const Lot& lot, Placer& placer, Random& random) {
    for (int count = lot.size().x * lot.size().y / town_block_rules.ground_to_a_tree; count > 0; --count) {
        const glm::ivec2 spot{whole_between(random, lot.low.x, lot.high.x),
                              whole_between(random, lot.low.y, lot.high.y)};
        const std::string_view model = random.below(2) == 0 ? "tree" : "tree_bare";
        placer.try_to_add(shipped_prop(model, {spot, 0.0F}, random.between(0.0F, 360.0F)));
    }
}

/// Sandbags and a burning tanker, at its far end.
void abandon_post(const Lot& lot, Placer& placer, Random& random) {
    const Rectangle area = lot.area();
    const float side = random.below(2) == 0 ? 1.0F : -1.0F;
    Prop tanker = shipped_prop("tanker_wreck",
                               {area.centre().x + 0.3F * side * area.size().x, area.high.y - 5.0F, 0.0F},
                               random.between(60.0F, 120.0F));
    tanker.burns = true;
    tanker.light = LevelLight{
        .position = {0.0F, 0.0F, 4.2F}, .colour = {60.0F, 20.0F, 5.0F}, .range = 20.0F, .flicker = 0.45F};
    placer.try_to_add(tanker);
    for (int x = lot.low.x + 3; x < lot.high.x - 2; x += 6) {
        const float y = area.high.y - random.between(10.0F, 14.0F);
        placer.try_to_add(shipped_prop("sandbags", {x, y, 0.0F}, random.between(75.0F, 105.0F)));
    }
}

}  // namespace

void TownBlocks::low_block(const Lot& block) {
    blocks_.cover(block, GroundPatch::Kind::pavement);
    const Lot lot = block.inset(2);
    if (shorter_side_of(lot) < town_block_rules.least_to_build_on) {
        return;
    }
    // Houses stand at both ends, with a yard between them if there is room.
    const int axis = lot.longer_axis();
    const int from = lot.low[axis] + town_block_rules.house_depth;
    const int to = lot.high[axis] - town_block_rules.house_depth;
    if (to - from < town_block_rules.least_yard || shorter_side_of(lot) < town_block_rules.least_yard) {
        low_houses(lot.slice(axis, lot.low[axis], lot.centre()[axis]));
        low_houses(lot.slice(axis, lot.centre()[axis], lot.high[axis]));
        return;
    }
    low_houses(lot.slice(axis, lot.low[axis], from));
    low_houses(lot.slice(axis, to, lot.high[axis]));
    const Lot between = lot.slice(axis, from, to);
    const int across = 1 - axis;
    const int gate = whole_between(random_, from + 1, to - 1 - town_block_rules.yard_gate);
    const bool gate_is_low = random_.below(2) == 0;
    for (const bool is_low : {true, false}) {
        const int at = is_low ? lot.low[across] : lot.high[across] - 1;
        const Lot wall = between.slice(across, at, at + 1);
        blocks_.raise(wall, wall_steps(town_block_rules.yard_wall));
        if (is_low == gate_is_low) {
            blocks_.raise(wall.slice(axis, gate, gate + town_block_rules.yard_gate), 0);
        }
    }
    blocks_.cover(between, random_.below(2) == 0 ? GroundPatch::Kind::cobbles : GroundPatch::Kind::grass);
}

void TownBlocks::forecourt(const Lot& block) {
    blocks_.cover(block, GroundPatch::Kind::pavement);
    blocks_.cover(block.inset(2),
                  random_.below(2) == 0 ? GroundPatch::Kind::cobbles : GroundPatch::Kind::slabs);
    blocks_.barrels(block.centre());
    forecourts_.push_back(block);
}

void TownBlocks::open_block(const Lot& block) {
    open_blocks_.push_back(block);
    const Lot lot = block.inset(city_pavement);
    if (shorter_side_of(lot) < town_block_rules.least_for_a_city_block) {
        return;
    }
    const auto at_a_corner = [&](glm::ivec2 size) {
        const glm::ivec2 corner{random_.below(2), random_.below(2)};
        const glm::ivec2 low = lot.low + corner * (lot.size() - size);
        return Lot{low, low + size};
    };
    // What is tall shows the bastion its narrow end.
    if (const std::uint32_t kind = random_.below(10); kind < 3) {
        low_houses(at_a_corner({whole_between(random_, 8, 18), town_block_rules.house_depth}));
    } else if (kind == 3) {
        blocks_.terrace(at_a_corner({town_block_rules.house_depth, 20}), 2);
    } else if (kind == 4) {
        const Lot hall = at_a_corner({9, 18});
        blocks_.raise(hall, blocks_.height_of(1));
        blocks_.raise({hall.low + glm::ivec2(2, 0), hall.low + glm::ivec2(7, 5)},
                      blocks_.height_of(whole_between(random_, 4, 6)));
    }
}

void TownBlocks::tall_block(const Lot& block) {
    if (shorter_side_of(block) >= town_block_rules.least_for_a_city_block) {
        blocks_.any_block(block);
        return;
    }
    blocks_.cover(block, GroundPatch::Kind::pavement);
    if (const Lot lot = block.inset(city_pavement);
        shorter_side_of(lot) >= town_block_rules.least_to_build_on) {
        blocks_.terrace(lot, 3);
    }
}

void TownBlocks::finish() {
    const LevelProbe probe(level_);
    Placer placer(level_, probe, Dressing::solid);
    for (const Lot& block : forecourts_) {
        abandon_post(block, placer, random_);
    }
    for (const Lot& block : open_blocks_) {
        blocks_.cover(block, GroundPatch::Kind::pavement);
        const Lot lot = block.inset(city_pavement);
        if (shorter_side_of(lot) < town_block_rules.least_yard) {
            continue;
        }
        const std::uint32_t kind = random_.below(10);
        if (kind < 2) {
            blocks_.cover(lot, GroundPatch::Kind::asphalt);
            park_cars(lot, placer, random_);
        } else if (kind < 4) {
            blocks_.cover(lot, kind == 2 ? GroundPatch::Kind::cobbles : GroundPatch::Kind::slabs);
        } else {
            const bool has_paths =
                kind < 7 && shorter_side_of(lot) >= town_block_rules.least_for_a_city_block;
            has_paths ? blocks_.park(lot) : blocks_.cover(lot, GroundPatch::Kind::grass);
            scatter_trees(lot, placer, random_);
        }
    }
}

void TownBlocks::low_houses(const Lot& lot) {
    const int axis = lot.longer_axis();
    const int count = std::max(lot.size()[axis] / 8, 1);
    // A building takes its look from its height, so neighbours differ.
    int kind = whole_between(random_, 0, 4);
    for (int index = 0; index < count; ++index) {
        kind = (kind + whole_between(random_, 1, 4)) % 5;
        blocks_.raise(lot.slice(axis, lot.low[axis] + lot.size()[axis] * index / count,
                                lot.low[axis] + lot.size()[axis] * (index + 1) / count),
                      wall_steps(3.75F) + kind);
    }
}

}  // namespace shamble
