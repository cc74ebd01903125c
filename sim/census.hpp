#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/geometry.hpp"
#include "gpu/readback.hpp"
#include "sim/archive.hpp"
#include "sim/features.hpp"
#include "sim/messages.hpp"

namespace shamble::sim {

/// A coarse count that the step takes over glsl::census_ticks. It gives the game its density map, the
/// routes their jams and enemies, the barriers their damage, and the grid its bounds.
class Census {
public:
    static constexpr std::uint32_t plain_cost = 8;
    static constexpr std::uint32_t most_cost = 128;

    /// Squares are 2 to this power of position units a side.
    static int cell_bits_for(glm::vec2 world);
    static glm::ivec2 cells_for(glm::vec2 world);

    Census(glm::vec2 world, const SteeringTuning& steering, const Features& features);

    void bind() const;
    /// Call after each tick's step. Returns whether a new count has arrived, which the next three tell of.
    bool finish_tick(std::uint64_t tick);
    bool costs_changed() const { return costs_changed_; }
    /// Where one stood in each square that holds any of some sides.
    std::vector<glm::vec2> places_of(Sides sides) const;
    /// In glsl::claw_units, for each section of the barriers.
    std::span<const std::uint32_t> clawing() const;
    /// In the square of a point and those round it.
    std::uint32_t count_round(glm::vec2 point) const;

    /// Tells of zombies that the census has not met yet.
    void expect(const Rectangle& area);
    /// Where the zombies were when last counted.
    Rectangle bounds() const;

    const std::shared_ptr<const DensityMap>& density() const { return density_; }

    /// What a metre of route costs at a point of the level: plain_cost unless there is a jam.
    std::uint32_t cost_at(glm::vec2 point) const {
        const glm::ivec2 cell = glm::min(glm::ivec2(point * cells_a_metre_), cells_ - 1);
        return plain_cost + (jams_[cell.y * cells_.x + cell.x] >> jam_fraction_bits);
    }

    void transfer(Archive& archive);

private:
    static constexpr unsigned jam_fraction_bits = 8;

    void take_in(std::span<const std::uint32_t> words);

    glm::ivec2 cells_;
    std::uint32_t sides_;
    float cells_a_metre_;
    float crowding_;
    float jam_for_a_zombie_;
    std::vector<std::uint16_t> jams_;  ///< extra cost, smoothed over a few censuses
    std::shared_ptr<const DensityMap> density_;
    Rectangle counted_;
    /// Newest first. The third census to arrive after a spawn is the first sure to have counted it.
    std::array<Rectangle, 3> expected_;
    bool costs_changed_ = false;
    gpu::Buffer<std::uint32_t> counts_;  ///< as shaders/sim/records.glsl lays them out
    gpu::Readback<std::uint32_t> readback_;
};

}  // namespace shamble::sim
