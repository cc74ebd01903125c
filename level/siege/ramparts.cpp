#include "level/siege/ramparts.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "content/ground_map.hpp"
#include "level/level_defaults.hpp"

namespace shamble {
namespace {

/// Metres.
struct RampartRules {
    float tread = 1.0F;
    float flight = 2.0F;
    float wall_to_a_flight = 45.0F;
    float before_gateway = 4.0F;
    float way_round = 2.0F;  ///< between a prop and what is built
    float bastion = 7.0F;
    float bastion_rise = 3.0F;
    float start_behind_edge = 1.5F;
    float wall_to_a_floodlight = 24.0F;
    float before_floodlight = 8.0F;  ///< without a house
};

constexpr RampartRules rampart_rules;

int treads_between(int top, int bottom) {
    return (top - bottom - 1) / highest_stair;
}

}  // namespace

DefenceLine outer_line(const Level& level, const Lot& box, const SiegeMeasures& measures) {
    return {box, cells_for(level, outer_wall_thickness), wall_steps(measures.wall_height)};
}

DefenceLine inner_line(const Level& level, const Lot& box) {
    return {box, cells_for(level, inner_wall_thickness), wall_steps(inner_wall_height)};
}

Ramparts::Ramparts(Level& level)
    : level_(level),
      tread_(cells_for(level, rampart_rules.tread)),
      flight_(static_cast<int>(std::ceil(rampart_rules.flight / level.cell_size))) {
    level.traits.resize(level.walls.size());
}

void Ramparts::raise(const DefenceLine& line) {
    for (const LineSide& side : sides_of(line.box)) {
        if (!level_.contains(side.cell(0, -1))) {
            continue;
        }
        built_.push_back(side.lot(0, side.length, 0, line.thickness));
        built_.back().for_each([&](glm::ivec2 cell) {
            const CellTraits traits = level_.traits_at(cell);
            if (!traits.water && (level_.walls[level_.index_of(cell)] <= low_wall || traits.climbable ||
                                  traits.strength != 0)) {
                set_floor({cell, cell + 1}, line.steps);
            }
        });
    }
}

void Ramparts::open_gateway(const DefenceLine& line, const LineSpan& gap) {
    set_floor(gap.side.lot(gap.from, gap.to, 0, line.thickness), 0);
    const int before = cells_for(level_, rampart_rules.before_gateway);
    kept_open_.push_back(gap.side.lot(gap.from - 1, gap.to + 1, -before, line.thickness + before));
}

glm::vec2 Ramparts::add_bastion(const DefenceLine& line, const LineSide& side, int at) {
    const int size = cells_for(level_, rampart_rules.bastion);
    const int top = line.steps + wall_steps(rampart_rules.bastion_rise);
    const int from = at - size / 2;
    built_.push_back(side.lot(from, from + size, 0, size));
    set_floor(built_.back(), top);
    add_steps(side.lot(from - tread_, from, 0, line.thickness), -side.along, top, line.steps);
    add_steps(side.lot(from + size, from + size + tread_, 0, line.thickness), side.along, top, line.steps);
    return level_.centre_of(side.cell(at, 0)) +
           (rampart_rules.start_behind_edge - 0.5F * level_.cell_size) * glm::vec2(side.inwards);
}

void Ramparts::add_helipad(glm::ivec2 cell) {
    const glm::vec2 middle = level_.centre_of(cell);
    level_.rescue = middle;
    const Rectangle pad{middle - clear_round_helipad, middle + clear_round_helipad};
    kept_open_.push_back(cells_in(level_, pad));
    if (level_.ground.size() < most_ground_patches) {
        level_.ground.push_back({GroundPatch::Kind::helipad, pad});
    }
    level_.lights.push_back({.position = {middle, 7.0F}, .colour = {14.0F, 36.0F, 20.0F}, .range = 20.0F});
}

std::vector<WallStretch> Ramparts::add_stairs(const DefenceLine& line) {
    std::vector<WallStretch> stretches;
    for (const LineSide& side : sides_of(line.box)) {
        for (const glm::ivec2 run : tops_of(line, side)) {
            const int length = run.y - run.x;
            const int flights = 1 + length / cells_for(level_, rampart_rules.wall_to_a_flight);
            for (int index = 0; index < flights; ++index) {
                const LineSpan span{side, run.x + length * index / flights,
                                    run.x + length * (index + 1) / flights};
                if (const std::optional<glm::ivec2> foot = add_flight(line, span)) {
                    stretches.push_back({span, *foot});
                }
            }
        }
    }
    return stretches;
}

void Ramparts::clear_props() {
    const auto is_in_the_way = [this](const Prop& prop) {
        const float reach = prop.scale * glm::length(prop.shape.half_size) +
                            (prop.blocks_crowd ? rampart_rules.way_round : 0.0F);
        const glm::vec2 middle(prop.position);
        const Lot taken{level_.cell_at(middle - reach), level_.cell_at(middle + reach) + 1};
        const auto overlaps = [&taken](const Lot& lot) { return lot.overlaps(taken); };
        return std::ranges::any_of(built_, overlaps) || std::ranges::any_of(kept_open_, overlaps);
    };
    std::vector<Prop> props = std::exchange(level_.props, {});
    std::erase_if(props, is_in_the_way);
    for (std::size_t index = 0; index < level_.walls.size(); ++index) {
        if (level_.walls[index] == under_prop && !level_.traits[index].water) {
            level_.walls[index] = 0;
        }
    }
    for (Prop& prop : props) {
        level_.add_prop(std::move(prop));
    }
}

void Ramparts::add_floodlights(const DefenceLine& line) {
    for (const LineSide& side : sides_of(line.box)) {
        for (const glm::ivec2 run : tops_of(line, side)) {
            const int length = run.y - run.x;
            const int count = 1 + length / cells_for(level_, rampart_rules.wall_to_a_floodlight);
            for (int index = 0; index < count; ++index) {
                const int at = run.x + length * (2 * index + 1) / (2 * count);
                const Lot lit = side.lot(at, at + 1, -cells_for(level_, rampart_rules.before_floodlight), 1);
                if (lit.all_of([this](glm::ivec2 cell) { return !level_.is_built(cell); })) {
                    const float heading = side.inwards.y == 0 ? (side.inwards.x > 0 ? 180.0F : 0.0F)
                                                              : (side.inwards.y > 0 ? 270.0F : 90.0F);
                    const glm::vec2 place = level_.centre_of(side.cell(at, 0)) +
                                            (0.5F - 0.5F * level_.cell_size) * glm::vec2(side.inwards);
                    level_.add_prop(shipped_prop("floodlight", {place, 0.0F}, heading));
                }
            }
        }
    }
}

bool Ramparts::is_free(const Lot& lot) const {
    return std::ranges::none_of(kept_open_, [&lot](const Lot& open) { return open.overlaps(lot); }) &&
           lot.all_of([this](glm::ivec2 cell) { return is_street(level_, cell); });
}

void Ramparts::set_floor(const Lot& lot, int steps) {
    lot.for_each([&](glm::ivec2 cell) {
        level_.walls[level_.index_of(cell)] = 0;
        level_.traits[level_.index_of(cell)] = {.floor = static_cast<std::uint8_t>(steps),
                                                .climbable = steps > 0};
    });
}

void Ramparts::add_steps(Lot tread, glm::ivec2 down, int top, int bottom) {
    for (int steps = top - highest_stair; steps > bottom; steps -= highest_stair) {
        set_floor(tread, steps);
        built_.push_back(tread);
        tread = {tread.low + tread_ * down, tread.high + tread_ * down};
    }
}

/// Between the walls of the next sides.
std::vector<glm::ivec2> Ramparts::tops_of(const DefenceLine& line, const LineSide& side) const {
    return runs_where(line.thickness, side.length - line.thickness, [&](int at) {
        const glm::ivec2 cell = side.cell(at, line.thickness - 1);
        return !level_.is_built(cell) && level_.traits_at(cell).floor == line.steps;
    });
}

/// As near the middle as it fits. One along the wall takes less of the street than one across it.
std::optional<glm::ivec2> Ramparts::add_flight(const DefenceLine& line, const LineSpan& span) {
    for (const int way : {1, -1, 0}) {
        for (int tried = 0; tried <= span.to - span.from; ++tried) {
            const int at = span.middle() - flight_ / 2 + (tried % 2 == 0 ? tried / 2 : -1 - tried / 2);
            if (at < span.from || at + flight_ > span.to) {
                continue;
            }
            if (const auto foot = way == 0 ? add_flight_across(line, span.side, at)
                                           : add_flight_along(line, span.side, at, way)) {
                return foot;
            }
        }
    }
    return std::nullopt;
}

std::optional<glm::ivec2> Ramparts::add_flight_along(const DefenceLine& line, const LineSide& side, int at,
                                                     int way) {
    const int back = line.thickness;
    const int length = tread_ * treads_between(line.steps, 0);
    const int from = way > 0 ? at : at - length;
    const int to = from + flight_ + length;
    if (!is_free(side.lot(from, to, back, back + flight_)) ||
        !side.lot(from - tread_, to + tread_, back, back + flight_ + tread_).all_of([this](glm::ivec2 cell) {
            return is_street(level_, cell);
        })) {
        return std::nullopt;
    }
    built_.push_back(side.lot(at, at + flight_, back, back + flight_));
    set_floor(built_.back(), line.steps);
    const int first = way > 0 ? at + flight_ : at - tread_;
    add_steps(side.lot(first, first + tread_, back, back + flight_), way * side.along, line.steps, 0);
    kept_open_.push_back(side.lot(from - tread_, to + tread_, back, back + flight_ + tread_));
    return side.cell(way > 0 ? to : from - 1, back);
}

std::optional<glm::ivec2> Ramparts::add_flight_across(const DefenceLine& line, const LineSide& side, int at) {
    const int back = line.thickness;
    const int end = back + tread_ * treads_between(line.steps, 0);
    const auto is_way_past = [&](int from) {
        return side.lot(from, from + tread_, back, end + tread_).all_of([this](glm::ivec2 cell) {
            return is_street(level_, cell);
        });
    };
    const Lot with_foot = side.lot(at, at + flight_, back, end + tread_);
    if (!is_free(with_foot) || !(is_way_past(at - tread_) || is_way_past(at + flight_))) {
        return std::nullopt;
    }
    add_steps(side.lot(at, at + flight_, back, back + tread_), side.inwards, line.steps, 0);
    kept_open_.push_back(with_foot.inset(-tread_));
    return side.cell(at, end);
}

}  // namespace shamble
