// Whole pictures of every tier and preset, to be held against those in assets/references.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "content/image.hpp"

namespace shamble::check {

struct NamedPicture {
    std::string name;
    Image image;
};

/// Leaving the horde out shows what a device that fails to draw it would give.
enum class Horde : std::uint8_t { drawn, left_out };

std::vector<NamedPicture> draw_reference_pictures(Horde horde = Horde::drawn);

/// The kept picture of that name. Throws InputError.
Image load_reference(const std::string& name);

/// The share of a picture that differs visibly from another. Drivers filter and round differently, so it
/// compares the means of small squares of pixels.
double share_changed(const Image& one, const Image& other);

/// The largest share_changed of a picture that passes for its reference.
inline constexpr double most_share_changed = 0.02;

}  // namespace shamble::check
