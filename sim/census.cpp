#include "sim/census.hpp"

#include <algorithm>

#include "shaders/shared/sim_bindings.h"
#include "shaders/shared/sim_ground.h"
#include "shaders/shared/sim_rules.h"
#include "sim/units.hpp"

namespace shamble::sim {
namespace {

constexpr int finest_census_bits = 18;  // 4 m
constexpr int most_census_cells_a_side = 256;
/// Fewer stalled bodies than this a square metre are in nobody's way.
constexpr float least_jam = 0.25F;
/// More than this are no worse, so that routes run straight inside a pack.
constexpr float fullest_jam = 2.0F;

}  // namespace

int Census::cell_bits_for(glm::vec2 world) {
    const int longest = to_units(glm::vec2(std::max(world.x, world.y))).x - 1;
    int bits = finest_census_bits;
    while (longest >> bits >= most_census_cells_a_side) {
        ++bits;
    }
    return bits;
}

glm::ivec2 Census::cells_for(glm::vec2 world) {
    return ((to_units(world) - 1) >> cell_bits_for(world)) + 1;
}

Census::Census(glm::vec2 world, const SteeringTuning& steering, const Features& features)
    : cells_(cells_for(world)),
      sides_(features.sides),
      cells_a_metre_(metre / static_cast<float>(1 << cell_bits_for(world))),
      crowding_(steering.crowding),
      jam_for_a_zombie_(steering.jam_cost * cells_a_metre_ * cells_a_metre_ *
                        (plain_cost << jam_fraction_bits)),
      jams_(static_cast<std::size_t>(cells_.x) * cells_.y),
      density_(std::make_shared<DensityMap>(
          DensityMap{cells_, 1.0F / cells_a_metre_, std::vector<std::uint32_t>(jams_.size())})),
      counts_("census", (2 + sides_) * jams_.size() + (features.heights ? glsl::section_limit : 0)),
      readback_("census readback", counts_.size()) {
    readback_.request(counts_);
}

void Census::bind() const {
    counts_.bind_storage(glsl::sim_census_block);
}

bool Census::finish_tick(std::uint64_t tick) {
    static_assert(event_delay_ticks < glsl::census_ticks);
    const std::uint64_t since_census = (tick + 1) % glsl::census_ticks;
    if (since_census == 0) {
        readback_.request(counts_);
        counts_.fill(0);
    }
    const bool arrives = since_census == event_delay_ticks && tick >= glsl::census_ticks;
    if (arrives) {
        take_in(readback_.get());
    }
    return arrives;
}

std::vector<glm::vec2> Census::places_of(Sides sides) const {
    std::vector<glm::vec2> places;
    for (std::uint32_t side = 0; side < sides_; ++side) {
        const std::span<const std::uint32_t> words =
            readback_.get().subspan((2 + side) * jams_.size(), jams_.size());
        for (std::size_t cell = 0; cell < ((sides >> side) & 1U) * words.size(); ++cell) {
            if (words[cell] != 0) {
                const glm::vec2 within =
                    glm::vec2(words[cell] & 4095U, (words[cell] >> 12U) & 4095U) / 4096.0F;
                places.push_back((glm::vec2(cell % cells_.x, cell / cells_.x) + within) *
                                 density_->cell_size);
            }
        }
    }
    return places;
}

std::span<const std::uint32_t> Census::clawing() const {
    return readback_.get().subspan((2 + sides_) * jams_.size());
}

std::uint32_t Census::count_round(glm::vec2 point) const {
    const CellChange round = CellChange{glm::ivec2(point * cells_a_metre_) - 1, {3, 3}}.within(cells_);
    std::uint32_t count = 0;
    for (int place = 0; place < round.cells.x * round.cells.y; ++place) {
        const glm::ivec2 cell = round.first_cell + glm::ivec2(place % round.cells.x, place / round.cells.x);
        count += density_->zombies[cell.y * cells_.x + cell.x];
    }
    return count;
}

void Census::take_in(std::span<const std::uint32_t> words) {
    const float cell_size = density_->cell_size;
    const auto harmless = static_cast<std::uint32_t>(least_jam * cell_size * cell_size);
    const auto full = static_cast<std::uint32_t>(fullest_jam * cell_size * cell_size);
    constexpr float worst_jam = (most_cost - plain_cost) << jam_fraction_bits;
    DensityMap density{cells_, cell_size, std::vector<std::uint32_t>(jams_.size())};
    costs_changed_ = false;
    counted_ = {};
    for (int y = 0; y < cells_.y; ++y) {
        for (int x = 0; x < cells_.x; ++x) {
            const std::size_t cell = y * cells_.x + x;
            const glm::uvec2 count(words[2 * cell], words[2 * cell + 1]);
            if (count.x + count.y != 0) {
                density.zombies[cell] = count.x + count.y;
                counted_.include(glm::vec2(x, y));
            }
            const std::uint32_t in_the_way =
                count.y + static_cast<std::uint32_t>(crowding_ * static_cast<float>(count.x));
            if (in_the_way > harmless || jams_[cell] != 0) {
                // A jam that came and went at once would swing the horde to and fro between two streets.
                const auto stalled = static_cast<float>(std::clamp(in_the_way, harmless, full) - harmless);
                const auto now = static_cast<std::uint32_t>(std::min(stalled * jam_for_a_zombie_, worst_jam));
                const std::uint32_t smoothed = (7U * jams_[cell] + now) / 8;
                costs_changed_ = costs_changed_ || (smoothed ^ jams_[cell]) >> jam_fraction_bits != 0;
                jams_[cell] = smoothed;
            }
        }
    }
    density.sides.resize(sides_ > 0 ? jams_.size() : 0);
    for (std::uint32_t side = 0; side < sides_; ++side) {
        for (std::size_t cell = 0; cell < jams_.size(); ++cell) {
            density.sides[cell] |= (words[(2 + side) * jams_.size() + cell] != 0 ? 1U : 0U) << side;
        }
    }
    if (!counted_.empty()) {
        counted_ = {counted_.low * cell_size, (counted_.high + 1.0F) * cell_size};
    }
    expected_ = {Rectangle{}, expected_[0], expected_[1]};
    density_ = std::make_shared<DensityMap>(std::move(density));
}

void Census::expect(const Rectangle& area) {
    expected_[0].include_all(area);
}

Rectangle Census::bounds() const {
    Rectangle whole = counted_;
    for (const Rectangle& area : expected_) {
        whole.include_all(area);
    }
    return whole;
}

void Census::transfer(Archive& archive) {
    DensityMap density = *density_;
    archive.fixed(std::span(density.zombies));
    density_ = std::make_shared<DensityMap>(std::move(density));
    archive.fixed(std::span(jams_));
    archive.values(counted_, expected_);
    std::vector<std::uint32_t> under_way(readback_.get().begin(), readback_.get().end());
    archive.fixed(std::span(under_way));
    if (archive.restoring()) {
        glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
        counts_.write(under_way);
        readback_.request(counts_);
    }
    archive.buffer(counts_);
}

}  // namespace shamble::sim
