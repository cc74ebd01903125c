#include "sim/relief.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/error.hpp"
#include "shaders/shared/sim_ground.h"
#include "shaders/shared/sim_rules.h"

namespace shamble::sim {
namespace {

static_assert(glsl::height_units_a_step == wall_height_step * glsl::height_units &&
              glsl::stair_height == highest_stair * glsl::height_units_a_step);

/// Metres of plain route that a horde would sooner walk.
struct Tolls {
    float drop = 2.0F;
    float harmful_drop = 150.0F;
    float mantle = 4.0F;
    float a_metre_of_pile = 25.0F;
    float pile_of_too_few = 1500.0F;
    float breach = 3.0F;
    float a_second_of_strength = 0.75F;
};
constexpr Tolls tolls;
constexpr float harmless_drop = 4.75F;      ///< metres
constexpr float highest_pile = 14.0F;       ///< metres
constexpr float zombies_a_pile = 25.0F;     ///< for the square of its height
constexpr float zombies_to_double = 80.0F;  ///< behind a barrier, that double the harm of those at it
constexpr float most_pressure = 6.0F;
constexpr std::uint32_t censuses_under_way = 2;  ///< one is being counted, and one read back

constexpr std::uint32_t outside_texel = glsl::walled_bit | 0xFFFFU;
constexpr std::uint32_t unbreakable_bit = 1U << 8U;  ///< while cells are merged; sight takes its place

std::uint32_t top_in(std::uint32_t texel) {
    return texel & 0xFFU;
}

std::uint32_t relief_of(Cell cell, std::uint32_t section) {
    const bool solid = cell.blocks_walking && !cell.climbable;
    const std::uint32_t top =
        solid ? glsl::solid_top
              : std::min<std::uint32_t>(cell.blocks_walking ? cell.top() : cell.floor, glsl::solid_top - 1);
    return top | (solid && section == 0 ? unbreakable_bit : 0) | (section << glsl::section_shift) |
           (cell.climbable ? glsl::climbable_bit : 0) | (cell.blocks_walking ? glsl::walled_bit : 0);
}

/// The higher of two decides how their node is climbed and broken.
std::uint32_t merged(std::uint32_t one, std::uint32_t other) {
    constexpr std::uint32_t of_either = unbreakable_bit | glsl::walled_bit;
    const bool first = std::pair(top_in(one), one) > std::pair(top_in(other), other);
    return (first ? one : other) | ((one | other) & of_either);
}

std::uint32_t sight_top_of(Cell cell) {
    const bool endless = cell.blocks_sight && cell.wall == 0;
    return endless
               ? glsl::solid_top
               : std::min<std::uint32_t>(cell.blocks_sight ? cell.top() : cell.floor, glsl::solid_top - 1);
}

}  // namespace

Relief::Relief(const Terrain& terrain, const Nodes& nodes, std::uint32_t horde)
    : grid_(terrain),
      span_(nodes.span),
      horde_(horde),
      cells_(terrain.values),
      section_numbers_(cells_.size()),
      sections_(1),
      texels_(cells_.size()) {
    if (!gather_sections({0, 0}, grid_.cells)) {
        throw InputError("the level has too much that can be broken: the limit is {} stretches of up to {} m",
                         glsl::section_limit - 1, section_side);
    }
    mark_nodes({0, 0}, grid_.cells);
}

std::uint32_t Relief::texel(glm::ivec2 node) const {
    return grid_.contains(node) ? texels_[grid_.index_of(node)] : outside_texel;
}

float Relief::floor_at(glm::vec2 point) const {
    const glm::ivec2 cell =
        glm::min(grid_.cell_at(glm::clamp(point, glm::vec2(0.0F), grid_.size())), grid_.cells - 1);
    return wall_height_step * cells_[grid_.index_of(cell)].floor;
}

std::optional<Relief::Crossing> Relief::crossing(std::uint32_t from, std::uint32_t to,
                                                 Assaults assaults) const {
    const auto floor_of = [this](std::uint32_t texel) {
        return top_in(texel) == glsl::solid_top ? sections_[glsl::section_of(texel)].floor
                                                : static_cast<int>(top_in(texel));
    };
    if (top_in(from) == glsl::solid_top && (glsl::section_of(from) == 0 || !assaults.breaks)) {
        return std::nullopt;
    }
    const bool solid = top_in(to) == glsl::solid_top;
    const int steps = floor_of(to) - floor_of(from);
    const float rise = wall_height_step * static_cast<float>(steps);
    if (!solid && std::abs(steps) <= highest_stair) {
        return Crossing{};
    }
    if (!assaults.climbs && !assaults.breaks) {
        return std::nullopt;
    }
    if (!solid && steps < 0) {
        return Crossing{-rise > harmless_drop ? tolls.harmful_drop : tolls.drop};
    }
    std::optional<Crossing> cheapest;
    const float pile = std::max(rise - float{glsl::mantle_height} / glsl::height_units, 0.0F);
    if (assaults.climbs && !solid && (to & glsl::climbable_bit) != 0 && pile <= highest_pile) {
        const bool too_few = static_cast<float>(horde_) < zombies_a_pile * pile * pile;
        cheapest = {tolls.mantle + (too_few ? tolls.pile_of_too_few : tolls.a_metre_of_pile * pile), pile};
    }
    const Section& section = sections_[glsl::section_of(to)];
    if (assaults.breaks && section.cells > 0 && std::abs(section.floor - floor_of(from)) <= highest_stair) {
        const bool within = glsl::section_of(from) == glsl::section_of(to);
        const float toll =
            within ? 0.0F : tolls.breach + tolls.a_second_of_strength * (section.strength - section.damage);
        cheapest = cheapest && cheapest->toll <= toll ? cheapest : Crossing{toll};
    }
    return cheapest;
}

bool Relief::count_climbers(std::uint32_t alive) {
    const bool changed = alive < horde_ - horde_ / 8 || alive > horde_ + horde_ / 8;
    horde_ = changed ? alive : horde_;
    return changed;
}

void Relief::require_room(std::span<const CellChange> changes) const {
    std::size_t needed = 0;
    const int side = std::max(static_cast<int>(section_side / grid_.cell_size), 1);
    for (const CellChange& change : changes) {
        const glm::ivec2 sections = change.within(grid_.cells).cells / side + 1;
        needed += change.value.strength > 0 ? static_cast<std::size_t>(sections.x) * sections.y : 0;
    }
    const auto in_use = [](const Section& section) { return !section.is_free(); };
    if (needed > 0 && needed + std::ranges::count_if(sections_, in_use) >= glsl::section_limit) {
        throw InputError(
            "there would be too much that can be broken: the limit is {} stretches of up to {} m",
            glsl::section_limit - 1, section_side);
    }
}

bool Relief::change(const CellChange& change) {
    bool changed = false;
    for (int y = 0; y < change.cells.y; ++y) {
        for (int x = 0; x < change.cells.x; ++x) {
            const std::size_t index = grid_.index_of(change.first_cell + glm::ivec2(x, y));
            Section& section = sections_[section_numbers_[index]];
            if (std::exchange(cells_[index], change.value) == change.value) {
                changed = std::exchange(section.damage, 0.0F) > 0.0F || changed;  // a repair
                continue;
            }
            if (std::exchange(section_numbers_[index], 0) > 0 && --section.cells == 0) {
                section.lingers = censuses_under_way;
            }
            changed = true;
        }
    }
    if (changed) {
        gather_sections(change.first_cell, change.cells);
        const CellChange touched =
            CellChange{change.first_cell - span_, change.cells + span_}.within(grid_.cells);
        mark_nodes(touched.first_cell, touched.cells);
    }
    return changed;
}

/// Returns false if the numbers ran out.
bool Relief::gather_sections(glm::ivec2 first, glm::ivec2 count) {
    std::size_t number = 1;
    for (glm::ivec2 cell = first; cell.y < first.y + count.y; ++cell.y) {
        for (cell.x = first.x; cell.x < first.x + count.x; ++cell.x) {
            const std::size_t index = grid_.index_of(cell);
            if (cells_[index].strength == 0 || section_numbers_[index] != 0) {
                continue;
            }
            for (; number < sections_.size() && !sections_[number].is_free(); ++number) {
            }
            if (number == glsl::section_limit) {
                return false;
            }
            sections_.resize(std::max(sections_.size(), number + 1));
            fill_section(number, cell);
        }
    }
    return true;
}

void Relief::fill_section(std::uint16_t number, glm::ivec2 seed) {
    const Cell value = cells_[grid_.index_of(seed)];
    const int side = std::max(static_cast<int>(section_side / grid_.cell_size + 0.01F), 1);
    Section& section =
        sections_[number] = {seed, seed, 0, 0, strength_seconds(value.strength), 0.0F, value.broken().floor};
    std::vector<glm::ivec2> reached{seed};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const glm::ivec2 cell = reached[next];
        const glm::ivec2 size = glm::max(section.last, cell) - glm::min(section.first, cell) + 1;
        if (!grid_.contains(cell) || std::max(size.x, size.y) > side ||
            cells_[grid_.index_of(cell)] != value || section_numbers_[grid_.index_of(cell)] != 0) {
            continue;
        }
        section_numbers_[grid_.index_of(cell)] = number;
        section.first = glm::min(section.first, cell);
        section.last = glm::max(section.last, cell);
        ++section.cells;
        for (const glm::ivec2 way : {glm::ivec2(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
            reached.push_back(cell + way);
        }
    }
}

void Relief::mark_nodes(glm::ivec2 first, glm::ivec2 count) {
    const CellGrid rows{{count.x, count.y + span_ - 1}};
    std::vector<std::uint32_t> texels(rows.cell_count());
    const auto of_cell = [this](glm::ivec2 cell) {
        return grid_.contains(cell)
                   ? relief_of(cells_[grid_.index_of(cell)], section_numbers_[grid_.index_of(cell)])
                   : relief_of(Cell::wall_of(1), 0);
    };
    for (glm::ivec2 place(0); place.y < rows.cells.y; ++place.y) {
        for (place.x = 0; place.x < count.x; ++place.x) {
            std::uint32_t& texel = texels[rows.index_of(place)];
            for (int east = 0; east < span_; ++east) {
                texel = merged(texel, of_cell(first + place + glm::ivec2(east, 0)));
            }
        }
    }
    for (glm::ivec2 place(0); place.y < count.y; ++place.y) {
        for (place.x = 0; place.x < count.x; ++place.x) {
            std::uint32_t& texel = texels[rows.index_of(place)];
            for (int north = 1; north < span_; ++north) {
                texel = merged(texel, texels[rows.index_of(place + glm::ivec2(0, north))]);
            }
            const std::size_t index = grid_.index_of(first + place);
            texel = ((texel & unbreakable_bit) != 0 ? glsl::walled_bit | glsl::solid_top : texel) |
                    (sight_top_of(cells_[index]) << 8U);
            texels_[index] = texel;
        }
    }
}

void Relief::wear(const Census& census, Events& events) {
    const std::span<const std::uint32_t> clawing = census.clawing();
    for (std::size_t number = 1; number < sections_.size(); ++number) {
        Section& section = sections_[number];
        section.lingers -= section.lingers > 0 ? 1 : 0;
        if (clawing[number] == 0 || section.cells == 0) {
            continue;
        }
        const Rectangle area{glm::vec2(section.first) * grid_.cell_size,
                             glm::vec2(section.last + 1) * grid_.cell_size};
        const float others = std::max(static_cast<float>(census.count_round(area.centre())) - 1.0F, 0.0F);
        const float pressure = std::min(1.0F + others / zombies_to_double, most_pressure);
        const float seconds = static_cast<float>(clawing[number]) / (glsl::claw_units * ticks_per_second);
        section.damage = std::min(section.damage + pressure * seconds, section.strength);
        events.barriers.push_back({area, section.damage / section.strength});
        if (section.damage == section.strength) {
            list_cells(number, events.broken_cells);
        }
    }
}

/// As runs along the rows, of which those that lie squarely on each other are joined.
void Relief::list_cells(std::uint16_t number, std::vector<CellChange>& changes) const {
    const Section& section = sections_[number];
    const std::size_t earlier = changes.size();
    for (glm::ivec2 cell = section.first; cell.y <= section.last.y; ++cell.y) {
        for (cell.x = section.first.x; cell.x <= section.last.x; ++cell.x) {
            CellChange run{cell, {0, 1}, cells_[grid_.index_of(cell)].broken()};
            for (; cell.x <= section.last.x && section_numbers_[grid_.index_of(cell)] == number; ++cell.x) {
                ++run.cells.x;
            }
            if (changes.size() > earlier && changes.back().cells.x == run.cells.x &&
                changes.back().first_cell + glm::ivec2(0, changes.back().cells.y) == run.first_cell) {
                ++changes.back().cells.y;
            } else if (run.cells.x > 0) {
                changes.push_back(run);
            }
        }
    }
}

void Relief::transfer(Archive& archive) {
    std::vector<std::uint32_t> words(cells_.size());
    std::ranges::transform(cells_, words.begin(), &Cell::packed);
    archive.fixed(std::span(words));
    archive.fixed(std::span(section_numbers_));
    archive.values(horde_);
    archive.list(sections_, glsl::section_limit);
    if (archive.restoring()) {
        archive.require(std::ranges::max(section_numbers_) < sections_.size());
        archive.require(std::ranges::all_of(sections_, [this](const Section& section) {
            return grid_.contains(section.first) && grid_.contains(section.last);
        }));
        std::ranges::transform(words, cells_.begin(), Cell::unpacked);
        mark_nodes({0, 0}, grid_.cells);
    }
}

}  // namespace shamble::sim
