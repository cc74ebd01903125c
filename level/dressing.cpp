// Walks over the level a metre at a time, in tiles that spread from the player's start. The foot of a wall
// gets what stands along streets; a coarser lattice gets what stands in the open or on a roof.
#include "level/dressing.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/random.hpp"
#include "core/trace.hpp"
#include "level/city/placer.hpp"

namespace shamble {
namespace {

/// Lengths are metres. A chance is one in so many: of the metres of wall, or of the lattice's places.
struct DressingRules {
    int tile = 48;
    int lattice = 6;
    float lamp_spacing = 21.0F;  ///< at least; they end up about 25 apart
    float tree_spacing = 9.0F;
    float tree_to_lamp = 7.0F;  ///< a nearer crown would glare
    float narrowest_lit_street = 2.0F;
    float narrowest_road_with_cars = 6.0F;
    float narrowest_avenue = 18.0F;
    float smallest_square = 7.0F;  ///< from its middle to a wall
    float unplanned_road = 15.0F;  ///< from a wall
    float wilderness = 36.0F;      ///< this far from any wall there is next to nothing
    float lowest_roof = 4.0F;
    std::uint32_t broken_lamp = 12;
    std::uint32_t flickering_lamp = 9;
    std::uint32_t car = 40;
    std::uint32_t crashed_car = 16;
    std::uint32_t burning_wreck = 5;
    std::uint32_t kerbside_thing = 36;
    std::uint32_t wallside_thing = 40;
    std::uint32_t dumpster = 90;
    std::uint32_t alley_dumpster = 22;
    std::uint32_t park_tree = 2;
    std::uint32_t square_tree = 5;
    std::uint32_t avenue_tree = 10;
    std::uint32_t planned_square_tree = 20;
    std::uint32_t square_thing = 16;
    std::uint32_t anything_unplanned = 5;
    std::uint32_t anything_in_wilderness = 12;
    std::uint32_t roof_thing = 4;
};

constexpr DressingRules dressing_rules;
constexpr LevelLight wreck_fire{
    .position = {1.2F, 0.0F, 2.6F}, .colour = {22.0F, 7.5F, 1.8F}, .range = 13.0F, .flicker = 0.45F};

class Dresser {
public:
    Dresser(Level& level, std::uint64_t seed, Dressing dressing)
        : level_(level), probe_(level), placer_(level, probe_, dressing), random_(seed) {
        for (const Prop& prop : level.props) {
            if (prop.model == "street_lamp") {
                lamps_.add(prop.position, dressing_rules.lamp_spacing / 2.0F);
            }
        }
    }

    void add_camp_fire() {
        for (const float distance : {3.2F, 1.6F}) {
            for (int eighth = 0; eighth < 8; ++eighth) {
                // Ahead and to one side of a player who faces +X.
                const glm::vec2 way = direction_of_degrees(35.0F + 45.0F * static_cast<float>(eighth));
                const glm::vec2 spot = level_.player_start + distance * way;
                if (probe_.room_towards(level_.player_start, way, distance) >= distance &&
                    probe_.is_all_open({spot - 0.7F, spot + 0.7F})) {
                    placer_.add(shipped_prop("camp_fire", {spot, 0.0F}));
                    return;
                }
            }
        }
    }

    void dress_tile(glm::ivec2 corner) {
        const glm::ivec2 end = glm::min(corner + dressing_rules.tile, glm::ivec2(level_.size()));
        for (glm::ivec2 metre = corner; metre.y < end.y; ++metre.y) {
            for (metre.x = corner.x; metre.x < end.x; ++metre.x) {
                if (const std::optional<Frontage> frontage = probe_.frontage_at(glm::vec2(metre) + 0.5F)) {
                    dress_frontage(*frontage);
                }
                if (metre % dressing_rules.lattice == glm::ivec2(0)) {
                    const glm::vec2 point = glm::vec2(metre) + glm::vec2{between(0, 3), between(0, 3)};
                    probe_.is_built(point) ? dress_roof(point) : dress_open_ground(point);
                }
            }
        }
    }

    bool is_full() const { return placer_.is_full(); }

private:
    bool one_in(std::uint32_t count) { return random_.below(count) == 0; }
    float between(float low, float high) { return random_.between(low, high); }
    float any_heading() { return static_cast<float>(random_.below(360)); }
    std::string_view one_of(std::initializer_list<std::string_view> names) {
        return *(names.begin() + random_.below(names.size()));
    }

    bool try_lamp(glm::vec2 spot, float heading) {
        const float radius = dressing_rules.lamp_spacing / 2.0F;
        if (!lamps_.is_free(spot, radius) || (!level_.ground_shapes.empty() && probe_.is_roadway(spot)) ||
            !trees_.is_free(spot, dressing_rules.tree_to_lamp - dressing_rules.tree_spacing / 2.0F)) {
            return false;
        }
        Prop lamp = shipped_prop("street_lamp", {spot, 0.0F}, heading);
        if (one_in(dressing_rules.flickering_lamp) && lamp.light) {
            lamp.light->flicker = 0.8F;
        }
        const bool stands = one_in(dressing_rules.broken_lamp)
                                ? placer_.try_to_add(shipped_prop("rubble", {spot, 0.0F}))
                                : placer_.try_to_add(lamp);
        if (stands) {
            lamps_.add(spot, radius);
        }
        return stands;
    }

    void try_tree(glm::vec2 spot, float spacing, float scale) {
        if (!level_.ground_shapes.empty()) {
            return;  // A real place has its own.
        }
        Prop tree = shipped_prop(one_of({"tree", "tree", "tree", "tree_bare"}), {spot, 0.0F});
        tree.heading = any_heading();
        tree.scale = scale * between(0.8F, 1.2F);
        if (trees_.is_free(spot, spacing / 2.0F) &&
            lamps_.is_free(spot, dressing_rules.tree_to_lamp - dressing_rules.lamp_spacing / 2.0F) &&
            placer_.try_to_add(tree)) {
            trees_.add(spot, spacing / 2.0F);
        }
    }

    void try_car(glm::vec2 spot, float heading, bool crashed) {
        // From a corner of cells, it covers them best.
        Prop car = shipped_prop(crashed ? one_of({"car_wreck", "car_wreck", "car", "police_car"})
                                        : one_of({"car", "car", "car", "van", "car_wreck"}),
                                {glm::round(spot), 0.0F});
        car.heading = heading + (crashed ? between(-22, 22) : between(-3, 3));
        if (car.model == "car_wreck" && one_in(dressing_rules.burning_wreck)) {
            car.burns = true;
            car.light = wreck_fire;
        }
        if (!probe_.ground_at(spot) || probe_.is_roadway(spot)) {
            placer_.try_to_add(car);
        }
    }

    void dress_frontage(const Frontage& frontage) {
        const DressingRules& rules = dressing_rules;
        const float kerb = frontage.kerb.value_or(0.0F);
        const glm::vec2 kerbside = frontage.out(std::max(kerb - 0.55F, 0.6F));
        if (frontage.street_width >= rules.narrowest_lit_street) {
            try_lamp(kerbside, frontage.heading);
        }
        if (frontage.kerb && frontage.street_width - 2.0F * kerb >= rules.narrowest_road_with_cars) {
            if (one_in(rules.car)) {
                try_car(frontage.out(kerb + 1.0F), frontage.heading + 90.0F, false);
            } else if (one_in(rules.kerbside_thing)) {
                placer_.try_to_add(
                    shipped_prop(one_of({"bin", "hydrant"}), {kerbside, 0.0F}, frontage.heading));
            } else if (frontage.street_width >= rules.narrowest_avenue && one_in(rules.avenue_tree)) {
                try_tree(kerbside, rules.tree_spacing, 0.8F);
            }
        }
        if (frontage.street_width >= 2.0F * rules.narrowest_lit_street) {
            if (one_in(frontage.kerb ? rules.dumpster : rules.alley_dumpster)) {
                placer_.try_dumpster(frontage);
            } else if (one_in(rules.wallside_thing)) {
                const std::string_view name =
                    one_of({frontage.kerb ? "bench" : "crate", "crate", "rubble", "bin"});
                placer_.try_to_add(shipped_prop(name, {frontage.out(0.75F), 0.0F}, frontage.heading));
            }
        }
    }

    /// Unplanned ground is road near the walls. Beyond that it gets less, and far out next to nothing.
    bool is_in_square(glm::vec2 point, bool is_planned) {
        const DressingRules& rules = dressing_rules;
        if (is_planned) {
            return probe_.room_around(point, rules.smallest_square) >= rules.smallest_square;
        }
        if (!one_in(rules.anything_unplanned)) {
            return false;
        }
        const float room = probe_.room_around(point, rules.wilderness);
        return room > rules.unplanned_road &&
               (room < rules.wilderness || one_in(rules.anything_in_wilderness));
    }

    void dress_open_ground(glm::vec2 point) {
        const DressingRules& rules = dressing_rules;
        const std::optional<GroundPatch::Kind> ground = probe_.ground_at(point);
        if (const std::optional<float> heading = probe_.road_heading_at(point)) {
            if (one_in(rules.crashed_car)) {
                try_car(point, *heading + (one_in(2) ? 0.0F : 180.0F), true);
            }
            return;
        }
        if (!ground && one_in(4 * rules.crashed_car) &&
            probe_.room_around(point, rules.unplanned_road) < rules.unplanned_road) {
            try_car(point, any_heading(), true);
        }
        if (ground == GroundPatch::Kind::tiles || ground == GroundPatch::Kind::helipad) {
            return;
        }
        if (ground == GroundPatch::Kind::grass) {
            if (one_in(rules.park_tree) && probe_.room_around(point, 3.0F) >= 3.0F) {
                try_tree(point, rules.tree_spacing / 2.0F, 1.15F);
            }
            return;
        }
        if (!is_in_square(point, ground.has_value())) {
            return;
        }
        const float heading = 90.0F * static_cast<float>(random_.below(4));
        if (try_lamp(point, heading)) {
            const glm::vec2 beside = point + 2.4F * direction_of_degrees(heading + 90.0F);
            if (!probe_.is_roadway(beside) && one_in(2)) {
                placer_.try_to_add(shipped_prop("bench", {beside, 0.0F}, heading));
            }
        } else if (one_in(ground ? rules.planned_square_tree : rules.square_tree)) {
            try_tree(point, rules.tree_spacing, 1.0F);
        } else if (one_in(rules.square_thing)) {
            const std::string_view name = one_of({"rubble", "rubble", "crate", "bin"});
            placer_.try_to_add(shipped_prop(name, {point, 0.0F}, any_heading()));
        }
    }

    void dress_roof(glm::vec2 point) {
        if (!one_in(dressing_rules.roof_thing)) {
            return;
        }
        const std::optional<float> height = probe_.flat_roof_at(point, 2.2F);
        if (height >= dressing_rules.lowest_roof) {
            const std::string_view name = one_of({"roof_unit", "roof_unit", "roof_unit", "water_tank"});
            const Prop thing =
                shipped_prop(name, {point, *height}, 90.0F * static_cast<float>(random_.below(4)));
            placer_.add(thing);
        }
    }

    Level& level_;
    LevelProbe probe_;
    Placer placer_;
    Random random_;
    DiscSet lamps_{dressing_rules.lamp_spacing};
    DiscSet trees_{dressing_rules.tree_spacing};
};

}  // namespace

void dress_level(Level& level, std::uint64_t seed, Dressing dressing) {
    const trace::Scope scope("dress level");
    Dresser dresser(level, seed, dressing);
    level.properties.dress = false;
    dresser.add_camp_fire();
    const glm::ivec2 home = glm::ivec2(level.player_start) / dressing_rules.tile;
    for (int ring = 0; ring * dressing_rules.tile <= farthest_dressing && !dresser.is_full(); ++ring) {
        for (int y = -ring; y <= ring; ++y) {
            for (int x = -ring; x <= ring; x += std::abs(y) == ring ? 1 : 2 * ring) {
                if (const glm::ivec2 tile = home + glm::ivec2(x, y); tile.x >= 0 && tile.y >= 0) {
                    dresser.dress_tile(tile * dressing_rules.tile);
                }
            }
        }
    }
}

}  // namespace shamble
