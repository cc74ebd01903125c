#pragma once

#include <cstdint>
#include <glm/gtc/type_precision.hpp>
#include <optional>
#include <span>
#include <vector>

namespace shamble {

/// The connected parts of a level's open ground, or of its walls. Cells connect across their sides, since
/// no body fits between two corners that touch. Memory follows the number of runs, not of cells.
class Regions {
public:
    enum class Of : std::uint8_t { open_ground, walls };

    /// Neighbouring cells of one row.
    struct Run {
        std::uint16_t begin;
        std::uint16_t end;  ///< one past the last column
        std::uint32_t region;
    };

    struct Region {
        std::uint32_t cell_count = 0;
        glm::u16vec2 begin;  ///< the lowest column and row
        glm::u16vec2 end;    ///< one past the highest
    };

    /// `walls` has an entry for each cell, row by row, which is 0 for open ground.
    Regions(glm::ivec2 cells, std::span<const std::uint8_t> walls, Of kind = Of::open_ground);

    std::size_t size() const { return regions_.size(); }
    const Region& operator[](std::uint32_t region) const { return regions_[region]; }

    /// Nothing for a cell of the other kind, or outside the level.
    std::optional<std::uint32_t> at(glm::ivec2 cell) const;

    /// The one with most cells; nothing if there are none.
    std::optional<std::uint32_t> largest() const;

    /// From west to east.
    std::span<const Run> runs_of_row(int row) const {
        return std::span(runs_).subspan(row_starts_[row], row_starts_[row + 1] - row_starts_[row]);
    }

private:
    void add_row(std::span<const std::uint8_t> cells, Of kind);
    void join_to_row_below(int row);
    std::uint32_t root_of(std::uint32_t run);
    void number_regions();

    std::vector<Run> runs_;
    std::vector<std::uint32_t> row_starts_{0};
    std::vector<Region> regions_;
};

}  // namespace shamble
