#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "content/terrain.hpp"
#include "sim/archive.hpp"
#include "sim/census.hpp"
#include "sim/nodes.hpp"

namespace shamble::sim {

/// The heights and barriers of a crowd that follows them: the last layer of shaders/shared/sim_ground.h.
///
/// Breakable cells are gathered in sections, each of which breaks as a whole. So a gate opens at once, and a
/// wall takes the same time on cells of any size.
class Relief {
public:
    static constexpr float section_side = 3.0F;  ///< metres, at most

    /// What it takes to go from one node to the next.
    struct Crossing {
        float toll = 0.0F;  ///< metres of plain route that are as dear
        float pile = 0.0F;  ///< metres that the pile must be high
    };

    /// `horde` is how many could pile up until they are counted. Throws InputError for too many sections.
    Relief(const Terrain& terrain, const Nodes& nodes, std::uint32_t horde);

    /// Outside the terrain it is solid.
    std::uint32_t texel(glm::ivec2 node) const;
    /// Row by row.
    std::span<const std::uint32_t> texels() const { return texels_; }
    /// Metres.
    float floor_at(glm::vec2 point) const;
    /// Between two texels; nothing if there is no way.
    std::optional<Crossing> crossing(std::uint32_t from, std::uint32_t to, Assaults assaults) const;
    /// How many could pile up. Returns whether that has changed enough to matter.
    bool count_climbers(std::uint32_t alive);

    /// Throws InputError if these might need more sections than are left.
    void require_room(std::span<const CellChange> changes) const;
    /// The change must lie within the terrain. Returns whether any cell was different, or is mended.
    bool change(const CellChange& change);
    /// Adds the damage of a new census, and tells of it. The caller makes the changes to broken cells.
    void wear(const Census& census, Events& events);

    void transfer(Archive& archive);

private:
    struct Section {
        glm::ivec2 first{0};
        glm::ivec2 last{0};
        std::uint32_t cells = 0;  ///< 0 once it is gone
        /// Censuses that may yet tell of clawing at it, once it is gone.
        std::uint32_t lingers = 0;
        float strength = 0.0F;  ///< seconds
        float damage = 0.0F;
        int floor = 0;  ///< once it is broken

        bool is_free() const { return cells == 0 && lingers == 0; }
    };

    bool gather_sections(glm::ivec2 first, glm::ivec2 count);
    void fill_section(std::uint16_t number, glm::ivec2 seed);
    void list_cells(std::uint16_t number, std::vector<CellChange>& changes) const;
    void mark_nodes(glm::ivec2 first, glm::ivec2 count);

    CellGrid grid_;
    int span_;
    std::uint32_t horde_;
    std::vector<Cell> cells_;
    std::vector<std::uint16_t> section_numbers_;  ///< of the cells
    std::vector<Section> sections_;               ///< number 0 stands for none
    std::vector<std::uint32_t> texels_;
};

}  // namespace shamble::sim
