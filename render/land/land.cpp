#include "render/land/land.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "core/random.hpp"

namespace shamble::render {
namespace {

constexpr float usual_block_side = 68.0F;  ///< metres
constexpr int lots_a_chunk = 4;            ///< along each side
constexpr int faces_a_building = 5;

/// The lots of the suburbs, and of the level within them.
struct LotGrid {
    explicit LotGrid(glm::vec2 level_size)
        : inner(2 * glm::max(glm::ivec2(glm::round(level_size / usual_block_side)), 1)),
          lot_size(glm::max(level_size / glm::vec2(inner), 0.35F * usual_block_side)),
          margin(lots_a_chunk * std::clamp((inner.x + inner.y) / 8, 2, 4)) {}

    glm::ivec2 lots() const { return inner + 2 * margin; }

    glm::ivec2 inner;
    glm::vec2 lot_size;
    int margin;
};

/// The mean height of a level's buildings, or 0 if it has too few to be a town.
float height_of_town(const Terrain& terrain) {
    constexpr int samples = 96;  // along each side
    constexpr float least_side = 150.0F;
    constexpr float lowest_building = 4.0F;
    float metres = 0.0F;
    int built = 0;
    for (int sample = 0; sample < samples * samples; ++sample) {
        const Cell cell =
            terrain.at(glm::ivec2(sample % samples, sample / samples) * terrain.cells / samples);
        const float height = wall_height_step * static_cast<float>(cell.drawn_top());
        metres += height >= lowest_building ? height : 0.0F;
        built += height >= lowest_building ? 1 : 0;
    }
    const bool is_town =
        std::min(terrain.size().x, terrain.size().y) >= least_side && built > samples * samples / 25;
    return is_town ? metres / static_cast<float>(built) : 0.0F;
}

/// How far out in the suburbs a lot's block is: 0 at the level's edge, and 1 or more in the country. They
/// reach out in lobes, and along the main roads.
float remoteness_of(glm::ivec2 lot, const LotGrid& grid, glm::vec2 crossroads) {
    const glm::vec2 block = 2.0F * glm::floor(0.5F * glm::vec2(lot)) + 1.0F;
    const float out = glm::distance(block, glm::clamp(block, glm::vec2(0.0F), glm::vec2(grid.inner))) - 1.0F;
    const float lobes = 0.5F + 0.25F * (std::sin(0.37F * block.x + 0.21F * block.y + 1.0F) +
                                        std::sin(0.16F * block.x - 0.43F * block.y));
    const glm::vec2 from_roads = glm::abs(block - crossroads / grid.lot_size);
    const float reach = std::min(from_roads.x, from_roads.y) < 1.5F ? 1.0F : glm::mix(0.25F, 1.0F, lobes);
    return out / (reach * static_cast<float>(grid.margin - 1));
}

/// Its texel. Buildings grow smaller, lower and fewer towards the country.
glm::u8vec4 lot_at(float remoteness, glm::vec2 lot_size, float town_height, Random& random) {
    if (remoteness > random.between(0.75F, 1.0F)) {
        return glm::u8vec4(0);
    }
    const float urban = std::max(0.9F - 2.0F * remoteness, 0.0F);
    if (random.between(0.0F, 0.8F) > 0.6F + urban) {
        return {0, 0, 0, 1};
    }
    glm::vec2 sides = lot_size - glsl::building_line;
    for (const int axis : {0, 1}) {
        sides[axis] *= std::min(glm::mix(0.46F, 0.92F, urban) * random.between(0.7F, 1.25F), 1.0F);
    }
    const bool is_tower = random.below(40) == 0 && remoteness < 0.6F;
    const float height = is_tower ? random.between(1.6F, 2.8F) * town_height
                                  : glm::mix(6.0F, town_height, urban) * random.between(0.7F, 1.3F);
    return {glm::min(glm::vec3(sides, std::max(height, 4.0F)) / glsl::lot_step, 250.0F), 1};
}

/// Water at the level's edge goes straight on.
bool is_flooded(glm::ivec2 lot, glm::vec2 lot_size, const Terrain& terrain) {
    constexpr int samples = 8;
    for (int sample = 0; sample <= samples; ++sample) {
        const glm::vec2 point = (glm::vec2(lot) + static_cast<float>(sample) / samples) * lot_size;
        if (terrain.at(glm::clamp(terrain.cell_at(point), glm::ivec2(0), terrain.cells - 1)).is_water()) {
            return true;
        }
    }
    return false;
}

void add_building(glm::ivec2 lot, glm::u8vec4 texel, glm::vec2 lot_size, WallFaces& walls) {
    static_assert(glsl::lot_step == wall_height_step);
    const glm::vec3 size = glsl::lot_step * glm::vec3(texel);
    const glm::vec2 low = glm::vec2(lot) * lot_size +
                          glm::mix(glm::vec2(glsl::building_line),
                                   lot_size - glsl::building_line - glm::vec2(size), glm::vec2(lot & 1));
    const glm::vec2 high = low + glm::vec2(size);
    const std::array<glm::vec2, 4> corners{low, {high.x, low.y}, high, {low.x, high.y}};
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const glm::vec2 to = corners[(side + 1) % corners.size()];
        walls.faces.push_back({corners[side], to, to, corners[side], 0, texel.z});
    }
    walls.faces.push_back({corners[0], corners[1], corners[2], corners[3], texel.z, texel.z});
    walls.chunks.back().bounds.include({low, 0.0F});
    walls.chunks.back().bounds.include({high, size.z});
    walls.chunks.back().face_count += faces_a_building;
}

}  // namespace

std::size_t Land::bytes_for(glm::vec2 level_size) {
    const LotGrid grid(level_size);
    const std::size_t lots = static_cast<std::size_t>(grid.lots().x) * grid.lots().y;
    return lots * sizeof(glm::u8vec4) + (lots - static_cast<std::size_t>(grid.inner.x) * grid.inner.y) *
                                            faces_a_building * sizeof(glsl::WallFace);
}

void Land::set_level(const Terrain& terrain, WallFaces& walls) {
    const LotGrid grid(terrain.size());
    const glsl::LandPlan plan{.lot_size = grid.lot_size,
                              .crossroads = glm::vec2(grid.inner / 4 * 2) * grid.lot_size,
                              .first_lot = glm::ivec2(-grid.margin)};
    plan_.write(plan);

    const float town_height = height_of_town(terrain);
    const glm::ivec2 lots = town_height > 0.0F ? grid.lots() : glm::ivec2(1);
    const glm::ivec2 chunks = (lots + lots_a_chunk - 1) / lots_a_chunk;
    std::vector<glm::u8vec4> texels(static_cast<std::size_t>(lots.x) * lots.y, glm::u8vec4(0));
    Random random(terrain.cell_count());
    for (int chunk = 0; town_height > 0.0F && chunk < chunks.x * chunks.y; ++chunk) {
        walls.chunks.push_back({.first_face = static_cast<int>(walls.faces.size())});
        for (int member = 0; member < lots_a_chunk * lots_a_chunk; ++member) {
            const glm::ivec2 place = lots_a_chunk * glm::ivec2(chunk % chunks.x, chunk / chunks.x) +
                                     glm::ivec2(member % lots_a_chunk, member / lots_a_chunk);
            const glm::ivec2 lot = place + plan.first_lot;
            if (place != glm::min(place, lots - 1) || lot == glm::clamp(lot, glm::ivec2(0), grid.inner - 1) ||
                is_flooded(lot, grid.lot_size, terrain)) {
                continue;
            }
            glm::u8vec4& texel = texels[static_cast<std::size_t>(place.y) * lots.x + place.x];
            texel = lot_at(remoteness_of(lot, grid, plan.crossroads), grid.lot_size, town_height, random);
            if (texel.z > 0) {
                add_building(lot, texel, grid.lot_size, walls);
            }
        }
        if (walls.chunks.back().face_count == 0) {
            walls.chunks.pop_back();
        }
    }
    lots_ = gpu::Texture("lots", {.format = GL_R32UI, .size = lots});
    lots_.write(texels);
}

void Land::dress(const GBuffer& g_buffer, bool is_shaped, bool plain_shading) {
    plan_.bind_uniform(glsl::land_binding);
    lots_.bind_sampler(glsl::lots_unit);
    g_buffer.tiles.run(
        dress_.with({{"SHAPED", is_shaped ? 1 : 0}, {"PLAIN", is_shaped && plain_shading ? 1 : 0}}),
        glsl::tiles_of_land);
}

}  // namespace shamble::render
