#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string_view>

#include "gpu/texture.hpp"
#include "shaders/shared/zombie.h"

namespace shamble::sim {

/// A texture with room for `count` bodies or motions.
inline gpu::Texture state_texture(std::string_view label, std::uint32_t count) {
    const int rows = glsl::state_texel(std::max(count, 1U) - 1).y + 1;
    return {label, {.format = GL_RGBA32UI, .size = {1 << glsl::state_row_bits, rows}}};
}

/// The part of one that holds the first `count`.
inline gpu::TextureRegion rows_holding(std::uint32_t count) {
    const glm::ivec2 last = glsl::state_texel(std::max(count, 1U) - 1);
    return {.size = {last.y > 0 ? 1 << glsl::state_row_bits : count, last.y + 1}};
}

/// For a buffer or a readback that few crowds ever fill. What it held may be lost.
template <typename Storage>
void make_room(Storage& storage, std::string_view label, std::size_t count) {
    if (count > storage.size()) {
        storage = Storage(label, std::bit_ceil(count));
    }
}

/// Makes all that earlier passes wrote visible to the next. Each of them reads textures and buffers.
/// One that is dispatched indirectly needs GL_COMMAND_BARRIER_BIT in `also`: Zink keeps only the last call's
/// bits.
inline void await_passes(GLbitfield also = 0) {
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT |
                    GL_SHADER_STORAGE_BARRIER_BIT | also);
}

}  // namespace shamble::sim
