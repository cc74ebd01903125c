#include "render/tiles.hpp"

namespace shamble::render {
namespace {

constexpr std::size_t tile_header_bytes = glsl::tile_list_count * sizeof(glsl::TileList);

glm::ivec2 tiles_of(glm::ivec2 picture_size) {
    return (picture_size + glsl::tile_side - 1) / glsl::tile_side;
}

}  // namespace

TileLists::TileLists(glm::ivec2 picture_size)
    : lists_("tile lists", tile_header_bytes / sizeof(std::uint32_t) + std::size_t{glsl::tile_list_count} *
                                                                           tiles_of(picture_size).x *
                                                                           tiles_of(picture_size).y) {}

void TileLists::reset() const {
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    lists_.fill(0, 0, tile_header_bytes);
    lists_.bind_storage(glsl::tile_lists_binding);
}

void TileLists::run(const gpu::ComputeProgram& program, std::uint32_t list) const {
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT |
                    GL_TEXTURE_FETCH_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);
    program.dispatch_indirect(lists_, list * sizeof(glsl::TileList));
}

void Strips::reset(glm::ivec2 picture_size, std::uint32_t rectangles) {
    assert(rectangles <= 32 * glsl::most_strip_words);
    tiles_ = tiles_of(picture_size);
    const std::size_t words = std::size_t{2 + (rectangles + 31) / 32} * (tiles_.x + tiles_.y);
    if (words_.size() != words) {
        words_ = {"strips", words};
    }
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    words_.fill(0);
    bind();
}

void Strips::list_tiles(std::uint32_t list) const {
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    glProgramUniform1ui(list_tiles_.name(), 0, list);
    list_tiles_.dispatch_area(tiles_);
}

}  // namespace shamble::render
