#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "gpu/texture.hpp"

namespace shamble::render {

/// An R8 texture of glsl::sign_width by glsl::sign_height for each name, in columns of glsl::signs_a_column,
/// with each name centred and narrowed to fit. Throws InputError for a font that can't be read.
gpu::Texture letter_signs(std::span<const std::string> names, const std::filesystem::path& font);

}  // namespace shamble::render
