#include "render/world/stain_map.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "shaders/shared/world.h"

namespace shamble::render {
namespace {

static_assert(glsl::stain_rubbish == 1 + static_cast<unsigned>(Stain::Kind::rubbish));
static_assert(Stain::largest_radius == 8 * glsl::stain_radius_step);

constexpr float trail_half_width = 2.0F;  ///< metres, with its curve
constexpr int stain_reach = 5;            ///< squares: more than any stain covers from its own

/// Rounded to what a texel can hold.
Stain as_stored(Stain stain) {
    const auto rounded = [](float value, float step) { return step * std::round(value / step); };
    stain.position = glm::round(stain.position / glsl::stain_place_step) * glsl::stain_place_step;
    stain.radius = std::clamp(rounded(stain.radius, glsl::stain_radius_step), glsl::stain_radius_step,
                              Stain::largest_radius);
    stain.heading = rounded(std::remainder(stain.heading, 2.0F * pi), pi / 32.0F);
    stain.trail = std::clamp(std::round(stain.trail), 0.0F, Stain::longest_trail);
    return stain;
}

glm::vec2 middle_of_square(glm::ivec2 square) {
    return (glm::vec2(square) + 0.5F) * glsl::stain_square;
}

glm::ivec2 square_of(glm::vec2 point) {
    return glm::floor(point / glsl::stain_square);
}

bool reaches(const Stain& stain, glm::ivec2 square) {
    const glm::vec2 middle = middle_of_square(square);
    const Rectangle area{middle - 0.5F * glsl::stain_square, middle + 0.5F * glsl::stain_square};
    const Segment trail{stain.position, stain.position - stain.trail * direction_of_radians(stain.heading)};
    return glm::distance(area.nearest_to(stain.position), stain.position) < stain.radius ||
           (stain.trail > 0.0F && trail.distance_to(middle) < trail_half_width + 0.71F * glsl::stain_square);
}

std::uint32_t texel_of(const Stain& stain, glm::ivec2 square, std::uint32_t curve) {
    const glm::uvec2 place((stain.position - middle_of_square(square)) / glsl::stain_place_step + 128.5F);
    const auto steps = [](float value, float step) {
        return static_cast<std::uint32_t>(std::lround(value / step));
    };
    return place.x | place.y << 8U | (steps(stain.heading, pi / 32.0F) & 63U) << 16U |
           (steps(stain.radius, glsl::stain_radius_step) - 1) << 22U | steps(stain.trail, 1.0F) << 25U |
           curve << 29U | (1 + static_cast<std::uint32_t>(stain.kind)) << 30U;
}

}  // namespace

StainMap::StainMap(std::span<const Stain> stains, glm::vec2 level_size) {
    std::vector<Stain> kept;
    Rectangle bounds;
    for (const Stain& stain : stains) {
        if (Rectangle{glm::vec2(0.0F), level_size}.contains(stain.position)) {
            kept.push_back(as_stored(stain));
            bounds.include(kept.back().position);
        }
    }
    glm::ivec2 size(1);
    if (!kept.empty()) {
        first_square = square_of(bounds.low) - stain_reach;
        size = square_of(bounds.high) + stain_reach + 1 - first_square;
    }
    std::vector<std::uint32_t> texels(static_cast<std::size_t>(size.x) * size.y);
    const auto texel_at = [&](glm::ivec2 square) -> std::uint32_t& {
        return texels[(square.y - first_square.y) * size.x + square.x - first_square.x];
    };
    std::vector<glm::ivec2> squares;
    for (std::size_t index = 0; index < kept.size(); ++index) {
        squares.clear();
        for (int y = -stain_reach; y <= stain_reach; ++y) {
            for (int x = -stain_reach; x <= stain_reach; ++x) {
                if (const glm::ivec2 square = square_of(kept[index].position) + glm::ivec2(x, y);
                    reaches(kept[index], square)) {
                    squares.push_back(square);
                }
            }
        }
        if (std::ranges::all_of(squares, [&](glm::ivec2 square) { return texel_at(square) == 0; })) {
            for (const glm::ivec2 square : squares) {
                texel_at(square) = texel_of(kept[index], square, index % 2);
            }
        }
    }
    texture = gpu::Texture("stains", {.format = GL_R32UI, .size = size});
    texture.write(texels);
}

}  // namespace shamble::render
