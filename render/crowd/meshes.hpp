#pragma once

#include <set>
#include <span>
#include <vector>

#include "content/character.hpp"
#include "gpu/framebuffer.hpp"
#include "render/buffer_texture.hpp"
#include "render/crowd/tier_lists.hpp"
#include "render/frame.hpp"

namespace shamble::render {

/// The nearest tier: every character's mesh, in buffers and maps that they all share.
class Meshes {
public:
    Meshes(std::span<const Character> characters, const Wardrobe& wardrobe, bool small_atlases);

    /// Poses those that the lists rank as meshes, and notes their triangles in the bound framebuffer.
    void draw(const TierLists& lists) const;

    /// For a pass that reads the notes.
    void bind() const;

private:
    /// Those of the characters from `first` up to `end`, plain or mirrored.
    void draw_side(std::uint32_t first, std::uint32_t end, std::uint32_t first_draw) const;

    gpu::Buffer<glsl::MeshTable> table_{"mesh table", 1};
    gpu::Buffer<MeshVertex> vertices_;
    gpu::Buffer<PosedVertex> poses_;
    gpu::Buffer<std::uint32_t> indices_;
    gpu::Texture maps_;
    std::vector<bool> has_cut_outs_;    ///< by character
    std::set<std::uint32_t> mirrored_;  ///< the characters that some zombies wear mirrored
    gpu::Buffer<glsl::PosedMesh> posed_{"posed meshes", glsl::most_meshes};
    BufferTexture vertex_texels_{GL_RGBA32UI, sizeof(glm::uvec4)};
    BufferTexture pose_texels_{GL_RG32UI, sizeof(glm::uvec2)};
    BufferTexture index_texels_{GL_R32UI, sizeof(std::uint32_t)};
    BufferTexture posed_texels_{GL_RGBA32UI, sizeof(glm::uvec4)};
    gpu::VertexArray vertex_array_;
    gpu::ComputeProgram pose_{shaders::source, "render/crowd/pose.comp"};
    gpu::RasterProgram solid_{shaders::source, "render/crowd/mesh", {{"CUT_OUT", 0}}};
    gpu::RasterProgram cut_out_{shaders::source, "render/crowd/mesh", {{"CUT_OUT", 1}}};
};

}  // namespace shamble::render
