#pragma once

#include "gpu/program.hpp"
#include "shaders/shared/tiles.h"
#include "shaders/source.hpp"

namespace shamble::render {

/// The lists of shaders/shared/tiles.h, for a picture.
class TileLists {
public:
    explicit TileLists(glm::ivec2 picture_size);

    /// Empties them, and binds them for the frame.
    void reset() const;
    /// Runs a group on each tile of a list, once earlier passes' buffers and images are written.
    void run(const gpu::ComputeProgram& program, std::uint32_t list) const;

private:
    gpu::Buffer<std::uint32_t> lists_;
};

/// The strips of shaders/render/strips.glsl: which of a sorted list of rectangles touch each tile.
class Strips {
public:
    /// Empties and binds them, with room for so many rectangles.
    void reset(glm::ivec2 picture_size, std::uint32_t rectangles);
    void bind() const { words_.bind_storage(glsl::strips_binding); }
    /// Puts the tiles that any rectangle touches on a list.
    void list_tiles(std::uint32_t list) const;

private:
    gpu::ComputeProgram list_tiles_{shaders::source, "render/list_strip_tiles.comp"};
    gpu::Buffer<std::uint32_t> words_;
    glm::ivec2 tiles_{0};
};

}  // namespace shamble::render
