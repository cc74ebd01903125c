#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "content/terrain.hpp"

namespace shamble {

inline constexpr std::size_t most_ground_patches = 4096;

/// Metres from a wall to the kerb, where no ground patch says otherwise.
inline constexpr float usual_pavement_width = 2.5F;

/// Which of a level's ground patches lies on top at each place, on a grid of its own.
struct GroundMap {
    GroundMap(const CellGrid& grid, std::span<const GroundPatch> patches);

    /// Into `numbers`, of the cell nearest to a point.
    std::size_t index_at(glm::vec2 point) const;
    /// The index among the patches; nothing where there is no patch.
    std::optional<std::size_t> patch_at(glm::vec2 point) const;

    float cell_size = 1.0F;  ///< metres
    glm::ivec2 cells{1};
    std::vector<std::uint16_t> numbers;  ///< row by row: a patch's index plus one, or 0
};

}  // namespace shamble
