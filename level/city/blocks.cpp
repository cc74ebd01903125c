#include "level/city/blocks.hpp"

#include <algorithm>

#include "level/level_defaults.hpp"
#include "level/wall_painter.hpp"

namespace shamble {
namespace {

/// Metres, unless they are counts.
struct BlockRules {
    int narrowest_house = 8;
    int widest_house = 16;
    int house_depth = 11;
    int alley = 4;
    int path = 4;
    int smallest_courtyard = 12;
    float storey = 3.25F;
    float parapet = 1.0F;
    int helipad = 18;
    float built_up_round_start = 70.0F;
    // Of a hundred blocks:
    std::uint32_t parks = 9;
    std::uint32_t squares = 8;
    std::uint32_t tower_blocks = 9;
    std::uint32_t courtyards = 32;
};

constexpr BlockRules block_rules;

}  // namespace

void BlockBuilder::any_block(const Lot& block) {
    cover(block, GroundPatch::Kind::pavement);
    const Lot lot = block.inset(city_pavement);
    const int storeys = whole_between(random_, 2, 4);
    const int shorter_side = lot.size()[1 - lot.longer_axis()];
    const bool has_room_for_yard =
        shorter_side >= 2 * block_rules.house_depth + block_rules.smallest_courtyard;
    auto is_next = [roll = random_.below(100), passed = 0U](std::uint32_t share) mutable {
        passed += share;
        return roll < passed;
    };
    // Buildings enclose the start square.
    const glm::vec2 start = level_.player_start;
    const bool may_be_open =
        glm::distance(start, glm::clamp(start, glm::vec2(block.low), glm::vec2(block.high))) >
        block_rules.built_up_round_start;
    if (is_next(block_rules.parks) && may_be_open) {
        park(lot);
    } else if (is_next(block_rules.squares) && may_be_open) {
        square(lot);
    } else if (is_next(block_rules.tower_blocks)) {
        towers(lot);
    } else if (is_next(block_rules.courtyards) && has_room_for_yard) {
        courtyard(lot, storeys);
    } else {
        terraces(lot, storeys);
    }
}

void BlockBuilder::start_square(const Lot& block) {
    cover(block, GroundPatch::Kind::pavement);
    const Lot lot = block.inset(city_pavement);
    cover(lot, GroundPatch::Kind::cobbles);
    const int lawn = lot.size().x / 5;
    for (const int x : {lot.low.x + 2, lot.high.x - 2 - lawn}) {
        for (const int y : {lot.low.y + 2, lot.high.y - 2 - lawn}) {
            cover({{x, y}, {x + lawn, y + lawn}}, GroundPatch::Kind::grass);
        }
    }
    for (const float heading : {0.0F, 90.0F, 180.0F, 270.0F}) {
        const glm::vec2 way = direction_of_degrees(heading);
        const glm::vec2 middle(lot.centre());
        lamp(middle + 11.0F * direction_of_degrees(heading + 45.0F));
        const glm::vec2 bench = middle + 11.0F * direction_of_degrees(heading + 58.0F);
        level_.add_prop(shipped_prop("bench", {bench, 0.0F}, heading + 238.0F));
        barrels(middle + 0.42F * static_cast<float>(lot.size().x) * way);
    }
}

void BlockBuilder::rescue_square(const Lot& block) {
    cover(block, GroundPatch::Kind::pavement);
    cover(block.inset(city_pavement), GroundPatch::Kind::slabs);
    const glm::ivec2 middle = block.centre();
    const int half = block_rules.helipad / 2;
    cover({middle - half, middle + half}, GroundPatch::Kind::helipad);
    level_.rescue = middle;
    for (const float heading : {45.0F, 135.0F, 225.0F, 315.0F}) {
        lamp(glm::vec2(middle) + 1.5F * static_cast<float>(half) * direction_of_degrees(heading));
    }
    level_.lights.push_back({.position = {middle, 7.0F}, .colour = {10.0F, 42.0F, 18.0F}, .range = 20.0F});
}

void BlockBuilder::terrace(const Lot& lot, int storeys) {
    const int axis = lot.longer_axis();
    for (int from = lot.low[axis]; from < lot.high[axis];) {
        int to = from + whole_between(random_, block_rules.narrowest_house, block_rules.widest_house);
        to = lot.high[axis] - to < block_rules.narrowest_house ? lot.high[axis] : to;
        raise(lot.slice(axis, from, to), height_of(std::max(storeys + whole_between(random_, -1, 1), 2)));
        from = to;
    }
}

void BlockBuilder::barrels(glm::vec2 middle) {
    const float turn = random_.between(0.0F, 360.0F);
    const int count = whole_between(random_, 3, 6);
    for (int index = 0; index < count; ++index) {
        // A sunflower's spiral keeps them evenly close.
        const auto place = static_cast<float>(index);
        const glm::vec2 spot =
            middle + 0.75F * glm::sqrt(place) * direction_of_degrees(turn + 137.5F * place);
        if (!level_.is_wall(level_.cell_at(spot))) {
            level_.add_prop(shipped_prop("barrel", {spot, 0.0F}, turn * place));
        }
    }
}

void BlockBuilder::lamp(glm::vec2 place) {
    level_.add_prop(shipped_prop("street_lamp", {place, 0.0F}));
}

void BlockBuilder::cover(const Lot& lot, GroundPatch::Kind kind) {
    level_.ground.push_back({kind, lot.area()});
}

void BlockBuilder::raise(const Lot& lot, std::uint8_t steps) {
    WallPainter(level_).box(lot.low, lot.high, steps);
}

/// A building is told from its neighbour, and takes its look, by its height.
std::uint8_t BlockBuilder::height_of(int storeys) {
    const float metres = static_cast<float>(storeys) * block_rules.storey + block_rules.parapet;
    const std::uint8_t steps = wall_steps(metres + random_.between(-0.5F, 2.0F));
    last_height_ = steps == last_height_ ? steps - 1 : steps;
    return last_height_;
}

/// Rows of houses, with an alley behind the first and then behind every second.
void BlockBuilder::terraces(const Lot& lot, int storeys) {
    const int across = 1 - lot.longer_axis();
    const int depth = lot.size()[across];
    const int rows = std::max(depth / (block_rules.house_depth + block_rules.alley / 2), 1);
    for (int row = 0; row < rows; ++row) {
        const bool alley_follows = row + 1 < rows && row % 2 == 0;
        const int from = lot.low[across] + depth * row / rows;
        const int to = lot.low[across] + depth * (row + 1) / rows;
        terrace(lot.slice(across, from, alley_follows ? to - block_rules.alley : to), storeys);
    }
}

void BlockBuilder::courtyard(const Lot& lot, int storeys) {
    const Lot yard = lot.inset(block_rules.house_depth);
    const int along = lot.longer_axis();
    const int across = 1 - along;
    const Lot middle = lot.slice(across, yard.low[across], yard.high[across]);
    terrace(middle.slice(along, lot.low[along], yard.low[along]), storeys);
    terrace(middle.slice(along, yard.high[along], lot.high[along]), storeys);
    for (const Lot& side : {lot.slice(across, lot.low[across], yard.low[across]),
                            lot.slice(across, yard.high[across], lot.high[across])}) {
        const int gate = whole_between(random_, yard.low[along], yard.high[along] - block_rules.alley);
        terrace(side.slice(along, side.low[along], gate), storeys);
        terrace(side.slice(along, gate + block_rules.alley, side.high[along]), storeys);
    }
    cover(yard, GroundPatch::Kind::cobbles);
    if (random_.below(2) == 0) {
        cover(yard.inset(3), GroundPatch::Kind::grass);
    } else {
        barrels(yard.centre());
    }
}

/// Each stands on a low base of shops.
void BlockBuilder::towers(const Lot& lot) {
    cover(lot, GroundPatch::Kind::slabs);
    const int axis = lot.longer_axis();
    const int middle = lot.centre()[axis];
    for (const Lot& base : {lot.slice(axis, lot.low[axis], middle - block_rules.alley),
                            lot.slice(axis, middle + block_rules.alley, lot.high[axis])}) {
        const int step_back = std::min(base.size().x, base.size().y) / 6;
        raise(base, height_of(2));
        raise(base.inset(step_back), height_of(whole_between(random_, 8, 15)));
    }
}

void BlockBuilder::square(const Lot& lot) {
    cover(lot, random_.below(2) == 0 ? GroundPatch::Kind::cobbles : GroundPatch::Kind::slabs);
    const glm::ivec2 middle = lot.centre();
    raise({middle - glm::ivec2(4, 3), middle + glm::ivec2(4, 3)}, height_of(1));
    for (const glm::ivec2 way : {glm::ivec2(1, 1), {-1, 1}, {-1, -1}, {1, -1}}) {
        lamp(middle + way * lot.size() * 3 / 10);
    }
    for (const float offset : {-4.0F, 0.0F, 4.0F}) {
        barrels(glm::vec2(middle) + glm::vec2(offset, 7.0F));
    }
}

/// Four lawns, between two paths that cross.
void BlockBuilder::park(const Lot& lot) {
    cover(lot, GroundPatch::Kind::cobbles);
    const glm::ivec2 crossing =
        lot.centre() + glm::ivec2{whole_between(random_, -5, 5), whole_between(random_, -5, 5)};
    const int half_path = block_rules.path / 2;
    for (const int way : {-1, 1}) {
        glm::vec2 beside_path =
            glm::vec2(crossing) + static_cast<float>(way) * (static_cast<float>(half_path) - 0.5F);
        const int axis = lot.longer_axis();
        beside_path[axis] =
            static_cast<float>(lot.centre()[axis]) + static_cast<float>(way * lot.size()[axis]) / 4.0F;
        lamp(beside_path);
    }
    for (const Lot& half : {lot.slice(0, lot.low.x, crossing.x - half_path),
                            lot.slice(0, crossing.x + half_path, lot.high.x)}) {
        cover(half.slice(1, lot.low.y, crossing.y - half_path), GroundPatch::Kind::grass);
        cover(half.slice(1, crossing.y + half_path, lot.high.y), GroundPatch::Kind::grass);
    }
}

}  // namespace shamble
