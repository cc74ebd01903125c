#pragma once

#include <bitset>
#include <span>
#include <vector>

#include "content/character.hpp"
#include "gpu/buffer.hpp"
#include "gpu/framebuffer.hpp"
#include "render/frame.hpp"
#include "shaders/shared/crowd_draw.h"
#include "shaders/shared/impostor.h"

namespace shamble::render {

glsl::ViewGrid view_grid_of(const AtlasLayout& layout);

/// The characters on the GPU. Their atlases share one array texture a channel set, so that a single draw
/// or dispatch serves them all.
class Cast {
public:
    Cast(std::span<const Character> characters, const Wardrobe& wardrobe);

    std::size_t size() const { return meshes_.size(); }
    /// Whether zombies wear it.
    bool is_worn(std::size_t character) const { return worn_[character]; }
    void bind() const;
    void bind_mesh(std::size_t character) const;

private:
    struct Mesh {
        explicit Mesh(const CharacterMesh& mesh);

        gpu::Buffer<MeshVertex> vertices;
        gpu::Buffer<PosedVertex> poses;
        gpu::Buffer<std::uint32_t> indices;
        gpu::VertexArray vertex_array;
        gpu::Texture maps;
    };

    gpu::Texture shape_;
    gpu::Texture colour_;
    gpu::Texture normal_;
    std::vector<Mesh> meshes_;
    gpu::Buffer<glsl::Cast> table_{"cast", 1};
    std::vector<gpu::Buffer<glsl::ClipThirds>> clips_;
    std::bitset<glsl::most_characters> worn_;
};

}  // namespace shamble::render
