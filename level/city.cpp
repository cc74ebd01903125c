// Four avenues leave the start square like a windmill's sails. The quarters between them are cut in two by
// a street, and so on, until the pieces are blocks.
#include "level/city.hpp"

#include <algorithm>
#include <cassert>

#include "core/trace.hpp"
#include "level/city/blocks.hpp"
#include "level/city/level_probe.hpp"
#include "level/dressing.hpp"
#include "level/level_defaults.hpp"

namespace shamble {
namespace {

/// Metres; roads from kerb to kerb.
struct CityRules {
    int outer_houses = 12;
    int avenue = 14;
    int street = 8;
    int start_square = 60;
    int longest_without_avenue = 330;
    int smallest_block = 34;
    int longest_block = 96;
    int widest_block = 64;
    /// Along the axes. The way by road is a little shorter, since it cuts corners.
    int nearest_rescue = 365;
    int farthest_rescue = 395;
    int road_to_a_barricade = 170;
    int road_to_a_barrel_store = 220;
    int barricade_gap = 4;
    float barricades_clear_of_start = 50.0F;
};

constexpr CityRules city_rules;

class CityPlanner {
public:
    CityPlanner(Level& level, std::uint64_t seed) : level_(level), random_(seed), builder_(level, random_) {}

    void build() {
        const Lot inner = enclose({{0, 0}, level_.cells});
        const glm::ivec2 middle = level_.cells / 2;
        const Lot square{middle - city_rules.start_square / 2, middle + city_rules.start_square / 2};
        level_.player_start = middle;
        lay_quarters(inner, square);

        builder_.start_square(square);
        const std::size_t rescue = choose_rescue_block();
        for (std::size_t index = 0; index < blocks_.size(); ++index) {
            index == rescue ? builder_.rescue_square(blocks_[index]) : builder_.any_block(blocks_[index]);
        }
        const LevelProbe probe(level_);
        for (const Lot& road : roads_) {
            obstruct(road, probe);
        }
    }

private:
    /// The four strips that lie round `inner` within `outer`, each running past one of its corners.
    static std::array<Lot, 4> windmill(const Lot& outer, const Lot& inner) {
        return {{{{inner.low.x, outer.low.y}, {outer.high.x, inner.low.y}},
                 {{inner.high.x, inner.low.y}, outer.high},
                 {{outer.low.x, inner.high.y}, {inner.high.x, outer.high.y}},
                 {outer.low, {inner.low.x, inner.high.y}}}};
    }

    /// Houses along the edge, with a ring road. Returns what is left.
    Lot enclose(const Lot& whole) {
        const Lot fronts = whole.inset(city_rules.outer_houses);
        const Lot kerb = fronts.inset(city_pavement);
        const Lot inner = kerb.inset(city_rules.street);
        level_.ground.push_back({GroundPatch::Kind::slabs, whole.area()});
        for (const Lot& side : windmill(whole, fronts)) {
            builder_.terrace(side, 5);
        }
        for (const Lot& side : windmill(kerb, inner)) {
            add_road(side);
        }
        return inner;
    }

    void lay_quarters(const Lot& inner, const Lot& square) {
        const std::array<Lot, 4> quarters = windmill(inner, square);
        for (int index = 0; index < 4; ++index) {
            // The avenue runs along the quarter's side that passes the square.
            const Lot& quarter = quarters[index];
            const int axis = 1 - index % 2;
            const bool on_high_side = index == 0 || index == 3;
            const int at = on_high_side ? quarter.high[axis] - city_rules.avenue : quarter.low[axis];
            split(quarter, axis, at, city_rules.avenue);
        }
    }

    void split(const Lot& lot, int axis, int at, int road_width) {
        add_road(lot.slice(axis, at, at + road_width));
        divide(lot.slice(axis, lot.low[axis], at));
        divide(lot.slice(axis, at + road_width, lot.high[axis]));
    }

    void divide(const Lot& lot) {
        const int axis = lot.longer_axis();
        const int length = lot.size()[axis];
        const int width = lot.size()[1 - axis];
        if (width == 0) {
            return;
        }
        const int road = length > city_rules.longest_without_avenue ? city_rules.avenue : city_rules.street;
        const int least = std::max(city_rules.smallest_block, length / 3);
        const bool small_enough = length <= city_rules.longest_block && width <= city_rules.widest_block;
        if (small_enough || length < 2 * least + road) {
            blocks_.push_back(lot);
        } else {
            split(lot, axis, lot.low[axis] + whole_between(random_, least, length - least - road), road);
        }
    }

    void add_road(const Lot& road) {
        level_.ground.push_back({GroundPatch::Kind::road, road.area()});
        roads_.push_back(road);
    }

    std::size_t choose_rescue_block() {
        // How far each is from the wanted distance, and then a random number that breaks ties.
        std::vector<std::pair<int, std::uint32_t>> misses;
        for (const Lot& block : blocks_) {
            const glm::ivec2 way = glm::abs(block.centre() - glm::ivec2(level_.player_start));
            const int distance = way.x + way.y;
            misses.emplace_back(
                std::max({city_rules.nearest_rescue - distance, distance - city_rules.farthest_rescue, 0}),
                random_.next());
        }
        return std::ranges::min_element(misses) - misses.begin();
    }

    /// Gives each stretch of a road its chance of a barricade, and of barrels by the kerb.
    void obstruct(const Lot& road, const LevelProbe& probe) {
        constexpr int stretch = 24;
        const int axis = road.longer_axis();
        for (int at = road.low[axis] + stretch / 2; at + stretch / 2 < road.high[axis]; at += stretch) {
            glm::vec2 middle = road.centre();
            middle[axis] = static_cast<float>(at) + 0.5F;
            if (glm::distance(middle, level_.player_start) < city_rules.barricades_clear_of_start) {
                continue;
            }
            if (random_.below(city_rules.road_to_a_barricade) < stretch) {
                barricade(middle, axis, road.size()[1 - axis] / 2 + city_pavement, probe);
            } else if (random_.below(city_rules.road_to_a_barrel_store) < stretch) {
                middle[1 - axis] =
                    static_cast<float>(random_.below(2) == 0 ? road.low[1 - axis] : road.high[1 - axis]);
                builder_.barrels(middle);
                middle[axis] += 4.0F;
                builder_.barrels(middle);
            }
        }
    }

    /// From wall to wall, but for one gap, with barrels before and behind it.
    void barricade(glm::vec2 middle, int axis, int half_width, const LevelProbe& probe) {
        const glm::vec2 along(1 - axis, axis);
        const glm::vec2 across(axis, 1 - axis);
        const auto reach = static_cast<float>(half_width);
        if (probe.room_towards(middle, across, reach + 1) != reach ||
            probe.room_towards(middle, -across, reach + 1) != reach) {
            return;
        }
        const int gap = 2 * whole_between(random_, 1, half_width - 3) - half_width;
        for (int from = -half_width; from < half_width; from += 2) {
            if (from < gap || from >= gap + city_rules.barricade_gap) {
                const float heading = 90.0F * static_cast<float>(axis) + random_.between(-5.0F, 5.0F);
                level_.add_prop(shipped_prop(
                    "barricade", {middle + static_cast<float>(from + 1) * across, 0.0F}, heading));
            }
        }
        builder_.barrels(middle + static_cast<float>(gap) * across + 3.0F * along);
        builder_.barrels(middle + static_cast<float>(gap + city_rules.barricade_gap) * across - 3.0F * along);
    }

    Level& level_;
    Random random_;
    BlockBuilder builder_;
    std::vector<Lot> roads_;
    std::vector<Lot> blocks_;
};

}  // namespace

Level generate_city(std::uint64_t seed, int side) {
    const trace::Scope scope("generate city");
    assert(side >= 256);
    Level level = open_level(glm::dvec2(side), 1.0F, "the city");
    level.name = "City";
    level.spawn_areas.push_back({glm::vec2(0.0F), level.size()});
    CityPlanner(level, seed).build();
    dress_level(level, seed);
    return level;
}

}  // namespace shamble
