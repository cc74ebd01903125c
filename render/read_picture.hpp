#pragma once

#include "content/image.hpp"
#include "gpu/texture.hpp"

namespace shamble::render {

/// An RGBA8 texture whose row 0 is the bottom, as an image. Waits for the GPU.
Image read_picture(const gpu::Texture& texture);

}  // namespace shamble::render
