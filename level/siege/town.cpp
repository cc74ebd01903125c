// A town that is laid out for the view from its quarter's bastion. An avenue runs north from each gateway,
// through a belt of low houses and then over open ground, which widens as the view does. Tall blocks fill the
// corners beside that wedge, and close it at the far end.
#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/trace.hpp"
#include "level/dressing.hpp"
#include "level/level_defaults.hpp"
#include "level/quarter.hpp"
#include "level/siege/town_blocks.hpp"
#include "level/siege/town_quarter.hpp"

namespace shamble {
namespace {

/// Metres, unless they are counts or shares; roads from kerb to kerb.
struct TownRules {
    int side_houses = 12;
    int skyline = 28;
    int avenue = 14;
    int street = 8;
    int before_wall = 10;  ///< a pavement and a street
    int belt = 60;         ///< from the walls to the horde
    int least_depth = 210;
    int deepest_for_a_million = 720;
    float spread = 1.3F;       ///< how much wider the horde's ground is to each side, for each metre north
    float open_share = 0.92F;  ///< of that ground, at least
    int low_block = 44;
    int open_block = 84;
    int most_blocks_a_side = 14;  ///< of a square as large as the town, which bounds its patches of ground
    int lamp_spacing = 26;
    std::uint32_t trees_to_one_in_view = 4;
};

constexpr TownRules town_rules;

/// Bands that widen northwards, about x = 0 and from y = 0 at the quarter's north wall.
std::vector<Lot> horde_bands(glm::ivec2 ground, int quarter_width) {
    std::vector<Lot> bands;
    const int depth = ground.y - town_rules.belt;
    const int count = std::clamp(depth / 20, 1, 24);
    // Ground that can grow no deeper opens out faster than the view.
    const float spread = std::max(town_rules.spread, static_cast<float>(ground.x - quarter_width) /
                                                         (1.2F * static_cast<float>(ground.y)));
    for (int index = 0; index < count; ++index) {
        const int from = town_rules.belt + depth * index / count;
        const int to = town_rules.belt + depth * (index + 1) / count;
        const int half =
            std::min(quarter_width / 2 + static_cast<int>(spread * static_cast<float>(from)), ground.x / 2);
        if (!bands.empty() && bands.back().high.x == half) {
            bands.back().high.y = to;
        } else {
            bands.push_back({{-half, from}, {half, to}});
        }
    }
    return bands;
}

/// The width and depth of the least ground north of the quarter that holds the horde.
glm::ivec2 ground_for(std::uint32_t zombies, const SiegeMeasures& measures) {
    const auto width = static_cast<int>(measures.width);
    const float needed = static_cast<float>(zombies) / (measures.density * town_rules.open_share);
    const float deepest = static_cast<float>(town_rules.deepest_for_a_million) *
                          std::sqrt(std::max(static_cast<float>(zombies) / 1e6F, 1.0F));
    glm::ivec2 ground(width + 2 * town_rules.belt + 40, town_rules.least_depth);
    for (;; ground += glm::ivec2(6, static_cast<float>(ground.y) < deepest ? 4 : 0)) {
        float area = 0.0F;
        for (const Lot& band : horde_bands(ground, width)) {
            area += static_cast<float>(band.size().x) * static_cast<float>(band.size().y);
        }
        if (ground.x + 2 * town_rules.side_houses > most_level_cells_a_side) {
            throw InputError("a siege's town for {} zombies would be wider than the limit of {} m", zombies,
                             most_level_cells_a_side);
        }
        if (area >= needed) {
            return ground / 2 * 2;
        }
    }
}

class TownPlanner {
public:
    TownPlanner(Level& level, std::uint64_t seed, const SiegeMeasures& measures)
        : level_(level),
          measures_(measures),
          random_(seed),
          layout_(lay_out_quarter(level.cells.x / 2, measures, random_)),
          town_{{town_rules.side_houses, layout_.flank_end},
                level.cells - glm::ivec2(town_rules.side_houses, town_rules.skyline)},
          open_block_(std::max(
              town_rules.open_block,
              static_cast<int>(std::sqrt(level.size().x * level.size().y)) / town_rules.most_blocks_a_side)),
          builder_(level, random_),
          blocks_(level, random_) {}

    void build() {
        builder_.cover({{0, 0}, level_.cells}, GroundPatch::Kind::slabs);
        Ramparts ramparts(level_);
        build_quarter(level_, layout_, measures_, ramparts, random_);
        const Lot north = town_.slice(1, layout_.outer.high.y, town_.high.y);
        const glm::ivec2 origin(level_.cells.x / 2, north.low.y);
        for (const Lot& band : horde_bands(north.size(), static_cast<int>(measures_.width))) {
            level_.spawn_areas.push_back(Lot{origin + band.low, origin + band.high}.area());
        }
        enclose();
        lay_flank(0);
        lay_flank(1);
        lay_north();
        for (const Lot& road : roads_) {
            light(road);
        }
        // The dresser takes ground without a patch for waste land, and puts little there.
        const GroundPatch under_all = level_.ground.front();
        level_.ground.erase(level_.ground.begin());
        dress_level(level_, random_.next());
        level_.ground.insert(level_.ground.begin(), under_all);
        thin_out_trees();
        blocks_.finish();
        ramparts.clear_props();
        ramparts.add_floodlights(outer_line(level_, layout_.outer, measures_));
    }

private:
    void enclose() {
        const Lot whole{{0, town_.low.y}, level_.cells};
        builder_.terrace(whole.slice(0, 0, town_.low.x), 5);
        builder_.terrace(whole.slice(0, town_.high.x, whole.high.x), 5);
        const int middle = town_.high.y + town_rules.skyline / 2;
        builder_.terrace(whole.slice(1, town_.high.y, middle), 4);
        for (int x = 0; x < whole.high.x;) {
            const int end = std::min(x + whole_between(random_, 16, 34), whole.high.x);
            const int storeys =
                random_.below(3) == 0 ? whole_between(random_, 9, 16) : whole_between(random_, 4, 7);
            builder_.raise({{x, middle}, {end, whole.high.y}}, builder_.height_of(storeys));
            x = end;
        }
    }

    /// Beside the quarter: a street along its wall, and an avenue to the gateway.
    void lay_flank(int side) {
        const Lot& outer = layout_.outer;
        const Lot beside =
            town_.slice(1, town_.low.y, outer.high.y + town_rules.before_wall - town_rules.street);
        const int street = side == 0 ? outer.low.x - town_rules.before_wall
                                     : outer.high.x + town_rules.before_wall - town_rules.street;
        add_road(beside.slice(0, street, street + town_rules.street));
        const Lot flank = side == 0 ? beside.slice(0, beside.low.x, street)
                                    : beside.slice(0, street + town_rules.street, beside.high.x);
        if (layout_.has_flank_gateway.at(side)) {
            split(flank, 1, layout_.flank_gateway - town_rules.avenue / 2, town_rules.avenue);
        } else {
            divide(flank);
        }
    }

    void lay_north() {
        const Lot& outer = layout_.outer;
        const int from = outer.high.y + town_rules.before_wall;
        add_road(town_.slice(1, from - town_rules.street, from));
        const Lot north = town_.slice(1, from, town_.high.y);
        std::vector<int> avenues = layout_.north_gateways;
        avenues.insert(avenues.begin(), outer.low.x - whole_between(random_, 38, 50));
        avenues.push_back(outer.high.x + whole_between(random_, 38, 50));
        int west = north.low.x;
        for (const int middle : avenues) {
            const Lot strip = north.slice(0, west, middle - town_rules.avenue / 2);
            west == north.low.x
                ? divide(strip)
                : split(strip, 1,
                        outer.high.y + town_rules.belt - town_rules.street - whole_between(random_, 0, 8),
                        town_rules.street);
            west = strip.high.x + town_rules.avenue;
            add_road(north.slice(0, strip.high.x, west));
        }
        divide(north.slice(0, west, north.high.x));
    }

    void split(const Lot& lot, int axis, int at, int road_width) {
        add_road(lot.slice(axis, at, at + road_width));
        divide(lot.slice(axis, lot.low[axis], at));
        divide(lot.slice(axis, at + road_width, lot.high[axis]));
    }

    void divide(const Lot& lot) {
        const int axis = lot.longer_axis();
        const int length = lot.size()[axis];
        const bool in_belt = lot.overlaps(layout_.outer.inset(-town_rules.belt / 2));
        if (length > (in_belt ? town_rules.low_block : open_block_)) {
            const int road = length > 4 * open_block_ ? town_rules.avenue : town_rules.street;
            split(lot, axis, lot.low[axis] + whole_between(random_, length / 3, length - length / 3 - road),
                  road);
        } else if (in_belt && lot.low.x < layout_.bastion && layout_.bastion < lot.high.x) {
            blocks_.forecourt(lot);
        } else if (in_belt) {
            blocks_.low_block(lot);
        } else if (std::ranges::any_of(level_.spawn_areas, [&](const Rectangle& area) {
                       return cells_in(level_, area)
                           .overlaps(lot.inset(std::min(lot.size().x, lot.size().y) / 5));
                   })) {
            blocks_.open_block(lot);
        } else {
            is_in_view(lot.centre()) ? blocks_.low_block(lot) : blocks_.tall_block(lot);
        }
    }

    bool is_in_view(glm::vec2 point) const {
        const glm::vec2 way = point - level_.player_start;
        return std::abs(way.x) < town_rules.spread * way.y + 20.0F;
    }

    void add_road(const Lot& road) {
        builder_.cover(road, GroundPatch::Kind::road);
        roads_.push_back(road);
    }

    /// An avenue has lamps on both sides, and a street on each in turn.
    void light(const Lot& road) {
        const int axis = road.longer_axis();
        const int across = 1 - axis;
        const int spacing = town_rules.lamp_spacing * open_block_ / town_rules.open_block *
                            (road.size()[across] < town_rules.avenue ? 3 : 1) / 2;
        bool on_low_side = true;
        for (int at = road.low[axis] + 10; at < road.high[axis] - 4;
             at += spacing, on_low_side = !on_low_side) {
            glm::vec2 spot(static_cast<float>(at));
            spot[across] = on_low_side ? static_cast<float>(road.low[across]) - 0.6F
                                       : static_cast<float>(road.high[across]) + 0.6F;
            const auto is_on = [spot](const Lot& other) { return other.area().contains(spot); };
            if (is_street(level_, level_.cell_at(spot)) && std::ranges::none_of(roads_, is_on)) {
                builder_.lamp(spot);
            }
        }
    }

    void thin_out_trees() {
        std::uint32_t count = 0;
        std::erase_if(level_.props, [&](const Prop& prop) {
            const bool is_tall = prop.model.starts_with("tree") || prop.model == "water_tank";
            const bool is_near = layout_.outer.inset(-town_rules.belt).area().contains(prop.position);
            return is_tall && is_in_view(prop.position) &&
                   (is_near || ++count % town_rules.trees_to_one_in_view != 0);
        });
    }

    Level& level_;
    SiegeMeasures measures_;
    Random random_;
    QuarterLayout layout_;
    Lot town_;        ///< within the houses along the level's edges
    int open_block_;  ///< the longest side of one
    BlockBuilder builder_;
    TownBlocks blocks_;
    std::vector<Lot> roads_;
};

}  // namespace

Level generate_siege_town(std::uint64_t seed, std::uint32_t zombies) {
    const trace::Scope scope("generate siege town");
    const SiegeMeasures measures = siege_measures(zombies);
    const glm::ivec2 round_it(2 * town_rules.side_houses,
                              static_cast<int>(std::round(measures.outer_size().y)) + town_rules.skyline);
    Level level = open_level(ground_for(zombies, measures) + round_it, 1.0F, "the siege's town");
    level.name = "Siege";
    TownPlanner(level, seed, measures).build();
    return level;
}

}  // namespace shamble
