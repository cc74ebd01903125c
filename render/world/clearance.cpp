// Each texel takes the nearest of its neighbours' nearest sides, in two sweeps (after Danielsson,
// "Euclidean Distance Mapping", 1980).
#include "render/world/clearance.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/geometry.hpp"
#include "shaders/shared/world.h"

namespace shamble::render {
namespace {

constexpr float most_clearance_texels_a_side = 4096.0F;

constexpr float least_facing_cosine = 0.985F;  ///< of ten degrees
constexpr float least_half_street = 4.0F;      ///< metres

class NearestSides {
public:
    NearestSides(std::vector<Segment> segments, const Clearance& grid)
        : segments_(std::move(segments)),
          size_(grid.size),
          texel_size_(grid.texel_size),
          numbers_(static_cast<std::size_t>(size_.x + 2) * (size_.y + 2)) {
        for (std::size_t index = 0; index < segments_.size(); ++index) {
            seed(index);
        }
        sweep(1);
        sweep(-1);
    }

    glm::vec2 centre_of(glm::ivec2 texel) const { return (glm::vec2(texel) + 0.5F) * texel_size_; }

    /// Null far from every side. A texel may lie one outside the grid.
    const Segment* at(glm::ivec2 texel) const {
        const std::uint32_t number = numbers_[index_of(texel)];
        return number == 0 ? nullptr : &segments_[number - 1];
    }

private:
    std::size_t index_of(glm::ivec2 texel) const {
        return static_cast<std::size_t>(texel.y + 1) * (size_.x + 2) + texel.x + 1;
    }

    void offer(glm::ivec2 texel, std::uint32_t number) {
        std::uint32_t& held = numbers_[index_of(texel)];
        if (number != 0 && number != held) {
            const glm::vec2 point = centre_of(texel);
            const float best = held == 0 ? glsl::most_clearance + 2.0F * texel_size_
                                         : segments_[held - 1].distance_to(point);
            held = segments_[number - 1].distance_to(point) < best ? number : held;
        }
    }

    void seed(std::size_t index) {
        const Segment& segment = segments_[index];
        const int steps = 1 + static_cast<int>(glm::distance(segment.from, segment.to) / texel_size_);
        for (int step = 0; step <= steps; ++step) {
            const glm::vec2 point =
                glm::mix(segment.from, segment.to, static_cast<float>(step) / static_cast<float>(steps));
            const glm::ivec2 first(glm::floor(point / texel_size_ - 0.5F));
            for (const glm::ivec2 texel :
                 {first, first + 1, first + glm::ivec2(1, 0), first + glm::ivec2(0, 1)}) {
                offer(glm::clamp(texel, glm::ivec2(0), size_ - 1), index + 1);
            }
        }
    }

    void sweep(int way) {
        const glm::ivec2 first = way > 0 ? glm::ivec2(0) : size_ - 1;
        for (int row = 0; row < size_.y; ++row) {
            for (int column = 0; column < size_.x; ++column) {
                const glm::ivec2 texel = first + way * glm::ivec2(column, row);
                const std::uint32_t* const behind = &numbers_[index_of({texel.x, texel.y - way})];
                for (const std::uint32_t number :
                     {numbers_[index_of(texel) - way], behind[-1], behind[0], behind[1]}) {
                    offer(texel, number);
                }
            }
        }
    }

    std::vector<Segment> segments_;
    glm::ivec2 size_;
    float texel_size_;
    std::vector<std::uint32_t> numbers_;  ///< a segment's index plus one, within a border of zeros
};

glm::u8vec2 clearance_texel(float distance, glm::vec2 way) {
    const float share = (distance - glsl::least_clearance) / (glsl::most_clearance - glsl::least_clearance);
    return {std::lround(255.0F * std::clamp(share, 0.0F, 1.0F)),
            (std::lround(angle_of(way) * 256.0F / pi) + 512) % 256};
}

/// The middle of a street is where the nearest side changes to one that faces it.
void note_streets(const NearestSides& nearest, glm::ivec2 texel,
                  std::set<std::pair<const Segment*, const Segment*>>& streets) {
    const Segment* const own = nearest.at(texel);
    for (const Segment* const other :
         {nearest.at(texel + glm::ivec2(1, 0)), nearest.at(texel + glm::ivec2(0, 1))}) {
        if (other != nullptr && other != own && -glm::dot(own->way(), other->way()) > least_facing_cosine) {
            streets.emplace(std::minmax(own, other));
        }
    }
}

/// With no texels yet.
Clearance whole_clearance(const Terrain& terrain) {
    const float texel_size =
        std::max(std::clamp(terrain.cell_size, 0.5F, 1.0F),
                 std::max(terrain.size().x, terrain.size().y) / most_clearance_texels_a_side);
    return {.size = glm::ceil(terrain.size() / texel_size), .texel_size = texel_size};
}

Clearance part_of_clearance(const Terrain& terrain, const Rectangle& area) {
    Clearance part = whole_clearance(terrain);
    part.first = glm::max(glm::ivec2(area.low / part.texel_size), 0);
    part.size = glm::min(glm::ivec2(area.high / part.texel_size) + 1, part.size) - part.first;
    return part;
}

/// A terrain of these cells alone.
Terrain cropped(const Terrain& terrain, const CellChange& cells) {
    Terrain part{CellGrid{cells.cells, terrain.cell_size}};
    for (int row = 0; row < part.cells.y; ++row) {
        const Cell* const first = &terrain.values[terrain.index_of(cells.first_cell + glm::ivec2(0, row))];
        part.values.insert(part.values.end(), first, first + part.cells.x);
    }
    const glm::vec2 corner = glm::vec2(cells.first_cell) * terrain.cell_size;
    for (const Segment& side : terrain.outlines) {
        if (side.distance_to(corner + 0.5F * part.size()) < 0.5F * glm::length(part.size())) {
            part.outlines.push_back({side.from - corner, side.to - corner});
        }
    }
    return part;
}

/// The outlines are measured from `first_cell`.
void fill_clearance(const Terrain& terrain, const Outlines& outlines, glm::ivec2 first_cell,
                    Clearance& clearance) {
    const glm::vec2 corner = glm::vec2(clearance.first) * clearance.texel_size;
    const glm::vec2 shift = glm::vec2(first_cell) * terrain.cell_size - corner;
    std::vector<Segment> segments;
    for (const WallSide& side : outlines.sides()) {
        segments.push_back({side.from * terrain.cell_size + shift, side.to * terrain.cell_size + shift});
    }
    const NearestSides nearest(std::move(segments), clearance);
    clearance.texels.reserve(static_cast<std::size_t>(clearance.size.x) * clearance.size.y);
    std::set<std::pair<const Segment*, const Segment*>> streets;
    for (glm::ivec2 texel(0); texel.y < clearance.size.y; ++texel.y) {
        for (texel.x = 0; texel.x < clearance.size.x; ++texel.x) {
            const glm::vec2 point = nearest.centre_of(texel);
            const bool is_built = terrain.at(terrain.cell_at(corner + point)).drawn_top() != 0;
            const Segment* const side = nearest.at(texel);
            if (side == nullptr) {
                clearance.texels.emplace_back(is_built ? 0 : 255, 0);
                continue;
            }
            const float distance = (is_built ? -1.0F : 1.0F) * side->distance_to(point);
            clearance.texels.push_back(clearance_texel(distance, side->to - side->from));
            if (distance > least_half_street) {
                note_streets(nearest, texel, streets);
            }
        }
    }
    for (const auto& [one, other] : streets) {
        clearance.streets.push_back({*one, *other});
    }
}

}  // namespace

float Clearance::metres_at(glm::vec2 point) const {
    const glm::ivec2 texel = glm::clamp(glm::ivec2(point / texel_size) - first, glm::ivec2(0), size - 1);
    const auto stored = static_cast<float>(texels[static_cast<std::size_t>(texel.y) * size.x + texel.x].x);
    return glm::mix(glsl::least_clearance, glsl::most_clearance, stored / 255.0F);
}

Clearance clearance_of(const Terrain& terrain, const Outlines& outlines) {
    Clearance clearance = whole_clearance(terrain);
    fill_clearance(terrain, outlines, glm::ivec2(0), clearance);
    return clearance;
}

Clearance clearance_round(const Terrain& terrain, const Rectangle& area) {
    // A cropped terrain has a wall round it, which must be too far off to count.
    const float reach = glsl::most_clearance + 3.0F * whole_clearance(terrain).texel_size;
    const Rectangle known = grown(area, 2.0F * reach);
    const glm::ivec2 low = terrain.cell_at(known.low);
    const CellChange cells = CellChange{low, terrain.cell_at(known.high) + 1 - low}.within(terrain.cells);
    Clearance wide = part_of_clearance(terrain, known);
    fill_clearance(terrain, Outlines(cropped(terrain, cells)), cells.first_cell, wide);

    Clearance part = part_of_clearance(terrain, grown(area, reach));
    const glm::ivec2 offset = part.first - wide.first;
    for (int row = 0; row < part.size.y; ++row) {
        const auto first = wide.texels.begin() + std::ptrdiff_t{offset.y + row} * wide.size.x + offset.x;
        part.texels.insert(part.texels.end(), first, first + part.size.x);
    }
    return part;
}

}  // namespace shamble::render
