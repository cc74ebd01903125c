#include "level/siege/town_quarter.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "level/city/placer.hpp"

namespace shamble {
namespace {

/// Metres, unless they are counts.
struct QuarterRules {
    int back_houses = 8;
    int gateway_to_corner = 14;
    int street = 6;
    int way_round = 3;
    int ground_to_a_house = 800;  ///< square metres
    int ground_to_a_tent = 800;
    int tries_a_lot = 80;
    int lamp_spacing = 17;
};

constexpr QuarterRules quarter_rules;

class QuarterBuilder {
public:
    QuarterBuilder(Level& level, const QuarterLayout& layout, Ramparts& ramparts, Random& random)
        : level_(level), layout_(layout), ramparts_(ramparts), random_(random), blocks_(level, random) {}

    void build(const SiegeMeasures& measures) {
        close_the_back();
        lay_streets();
        const DefenceLine outer = outer_line(level_, layout_.outer, measures);
        const DefenceLine inner = inner_line(level_, layout_.inner);
        ramparts_.raise(outer);
        ramparts_.raise(inner);
        open_gateways(outer, inner);
        level_.player_start =
            ramparts_.add_bastion(outer, sides_of(outer.box)[2], layout_.bastion - outer.box.low.x);
        ramparts_.add_helipad(layout_.inner.centre() - glm::ivec2(0, 1));
        ramparts_.add_stairs(outer);
        ramparts_.add_stairs(inner);
        add_houses();
        add_lamps();
        pitch_tents();
        level_.properties.quarter = Quarter{layout_.outer.area(), layout_.inner.area(), true};
    }

private:
    void close_the_back() {
        const Lot& outer = layout_.outer;
        const auto thickness = static_cast<int>(outer_wall_thickness);
        blocks_.terrace(outer.slice(1, 0, quarter_rules.back_houses), 4);
        for (const Lot& side : {Lot{{0, 0}, {outer.low.x + thickness, layout_.flank_end}},
                                Lot{{outer.high.x - thickness, 0}, {level_.cells.x, layout_.flank_end}}}) {
            const int rows = std::max(layout_.flank_end / 14, 1);
            for (int row = 0; row < rows; ++row) {
                blocks_.terrace(side.slice(1, side.high.y * row / rows, side.high.y * (row + 1) / rows), 5);
            }
        }
    }

    void add_street(const Lot& street) {
        blocks_.cover(street, GroundPatch::Kind::road);
        streets_.push_back(street);
    }

    /// One runs across from flank to flank, and the others lead to it from the gateways.
    void lay_streets() {
        const Lot& outer = layout_.outer;
        const int half = quarter_rules.street / 2;
        const int across = layout_.flank_gateway;
        blocks_.cover(outer, random_.below(2) == 0 ? GroundPatch::Kind::cobbles : GroundPatch::Kind::slabs);
        blocks_.cover(layout_.inner, GroundPatch::Kind::slabs);
        add_street(outer.slice(1, across - half, across + half));
        for (const int x : layout_.north_gateways) {
            add_street({{x - half, across + half}, {x + half, outer.high.y}});
        }
        const int middle = layout_.inner.centre().x;
        add_street({{middle - half, layout_.inner.high.y}, {middle + half, across - half}});
    }

    void open_gateways(const DefenceLine& outer, const DefenceLine& inner) {
        const auto open = [this](const DefenceLine& line, const LineSide& side, int middle, int width) {
            ramparts_.open_gateway(line, {side, middle - width / 2, middle + width / 2});
        };
        const auto [south, east, north, west] = sides_of(outer.box);
        for (const int x : layout_.north_gateways) {
            open(outer, north, x - outer.box.low.x, random_.below(2) == 0 ? 6 : 8);
        }
        for (const int flank : {0, 1}) {
            if (layout_.has_flank_gateway.at(flank)) {
                open(outer, flank == 0 ? west : east, layout_.flank_gateway, 6);
            }
        }
        for (const LineSide& side : sides_of(inner.box)) {
            if (side.inwards.y <= 0) {
                open(inner, side, side.length / 2, static_cast<int>(inner_gateway_width));
            }
        }
    }

    /// Offers `take` lots off the streets until it has taken one for each `ground` square metres. Each has a
    /// way all round it, so none parts any two places.
    void scatter(int ground, glm::ivec2 least, glm::ivec2 most, const std::function<bool(const Lot&)>& take) {
        const Lot& outer = layout_.outer;
        int wanted = outer.size().x * outer.size().y / ground;
        for (int tries = quarter_rules.tries_a_lot * wanted; tries > 0 && wanted > 0; --tries) {
            const glm::ivec2 low{whole_between(random_, outer.low.x, outer.high.x),
                                 whole_between(random_, 0, outer.high.y)};
            const Lot lot{low, low + glm::ivec2{whole_between(random_, least.x, most.x),
                                                whole_between(random_, least.y, most.y)}};
            const Lot plot = lot.inset(-quarter_rules.way_round);
            if (outer.area().encloses(plot.area()) && !is_on_street(lot.inset(-1)) &&
                ramparts_.is_free(plot) && take(lot)) {
                --wanted;
            }
        }
    }

    bool is_on_street(const Lot& lot) const {
        return std::ranges::any_of(streets_, [&lot](const Lot& street) { return street.overlaps(lot); });
    }

    void add_houses() {
        scatter(quarter_rules.ground_to_a_house, {6, 6}, {11, 9}, [this](const Lot& house) {
            if (house.overlaps(layout_.inner)) {
                return false;
            }
            // Those by the wall would stand before the player's camera.
            const int storeys = house.high.y > layout_.flank_gateway ? 1 : whole_between(random_, 1, 2);
            blocks_.cover(house.inset(-2), GroundPatch::Kind::grass);
            blocks_.raise(house, blocks_.height_of(storeys));
            return true;
        });
    }

    void pitch_tents() {
        const LevelProbe probe(level_);
        Placer placer(level_, probe, Dressing::solid);
        scatter(quarter_rules.ground_to_a_tent, {5, 4}, {5, 4}, [&](const Lot& lot) {
            const float heading = lot.centre().x < layout_.inner.centre().x ? 0.0F : 180.0F;
            return placer.try_to_add(shipped_prop("tent", {lot.area().centre(), 0.0F}, heading));
        });
    }

    /// In rows, one of which is beside the street across.
    void add_lamps() {
        const Lot& outer = layout_.outer;
        const int spacing = quarter_rules.lamp_spacing;
        const int first_row = (layout_.flank_gateway + quarter_rules.street / 2 + 1) % spacing;
        for (glm::ivec2 spot(0, first_row); spot.y < outer.high.y; spot.y += spacing) {
            for (spot.x = outer.low.x + spacing / 2; spot.x < outer.high.x; spot.x += spacing) {
                if (const Lot foot{spot - 1, spot + 1}; ramparts_.is_free(foot) && !is_on_street(foot)) {
                    blocks_.lamp(spot);
                }
            }
        }
    }

    Level& level_;
    const QuarterLayout& layout_;
    Ramparts& ramparts_;
    Random& random_;
    BlockBuilder blocks_;
    std::vector<Lot> streets_;
};

}  // namespace

QuarterLayout lay_out_quarter(int middle, const SiegeMeasures& measures, Random& random) {
    const glm::ivec2 size(glm::round(measures.outer_size()));
    const glm::ivec2 inner_size(glm::round(measures.inner_size()));
    QuarterLayout layout{.outer = {{middle - size.x / 2, 0}, {middle + size.x / 2, size.y}}};
    const glm::ivec2 inner_low(middle - inner_size.x / 2 + whole_between(random, -size.x / 20, size.x / 20),
                               quarter_rules.back_houses - static_cast<int>(inner_wall_thickness));
    layout.inner = {inner_low, inner_low + inner_size};
    layout.flank_end = size.y / 2;
    layout.flank_gateway = size.y * 73 / 100;

    const int flanks = measures.outer_gateways() > 3 ? 2 : 1;
    const bool in_west = random.below(2) == 0;
    layout.has_flank_gateway = {flanks == 2 || in_west, flanks == 2 || !in_west};
    const int count = measures.outer_gateways() - flanks;
    const int span = size.x - 2 * quarter_rules.gateway_to_corner;
    for (int index = 0; index < count; ++index) {
        layout.north_gateways.push_back(middle - span / 2 + span * index / (count - 1) +
                                        whole_between(random, -1, 1));
    }
    const int before = (count - 1 - static_cast<int>(random.below(2))) / 2;
    layout.bastion = (layout.north_gateways[before] + layout.north_gateways[before + 1]) / 2;
    return layout;
}

void build_quarter(Level& level, const QuarterLayout& layout, const SiegeMeasures& measures,
                   Ramparts& ramparts, Random& random) {
    QuarterBuilder(level, layout, ramparts, random).build(measures);
}

}  // namespace shamble
