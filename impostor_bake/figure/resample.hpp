#pragma once

#include "content/image.hpp"

namespace shamble::bake {

enum class Texels {
    colour,         ///< sRGB, with an alpha that means something else
    masked_colour,  ///< sRGB, whose transparent texels don't count
    data,
};

Image resampled(const Image& image, glm::ivec2 size, Texels texels);

/// Without blending texels.
Image resampled_nearest(const Image& image, glm::ivec2 size);

/// Shrinks by keeping one texel at random of those that each new one covers. Unlike averaging, that keeps
/// the share of a cut-out that is solid, and mixes in no colour from its holes.
Image resampled_sparsely(const Image& image, glm::ivec2 size);

glm::vec3 linear_from_srgb(glm::u8vec3 colour);
/// Clamps to white.
glm::u8vec3 srgb_from_linear(glm::vec3 colour);
/// Takes 0 to 1 to 0 to 255.
std::uint8_t byte_of(float value);

}  // namespace shamble::bake
