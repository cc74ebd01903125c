#pragma once

#include <array>
#include <map>
#include <span>
#include <tuple>
#include <vector>

#include "gpu/framebuffer.hpp"
#include "gpu/program.hpp"
#include "impostor_bake/figure/figure.hpp"
#include "shaders/shared/capture.h"

namespace shamble::bake {

/// The source model's surface at each sample of a picture, the top row first.
struct Samples {
    Image colour;              ///< sRGB, with emission in alpha
    Image normal;              ///< in object space, with roughness in alpha
    std::vector<float> depth;  ///< growing towards the eye, and 0 where there is nothing
    bool has_cut_outs = false;
};

/// Draws a figure's own triangles and textures.
class Capture {
public:
    /// The figure must outlive it. `cell` is the pixels a side of a view in the atlas.
    Capture(const Figure& figure, int cell);

    void set_pose(const FigurePose& pose) const;

    /// Draws the pose once through each matrix into one picture. Clip space has y pointing down the
    /// picture, and z from 0 to 1 towards the eye. The result lasts until the next call.
    const Samples& shoot(std::span<const glm::mat4> clip_from_object, glm::ivec2 size);

private:
    const gpu::Texture& texture_of(const FigureMaterial& material, MapSlot slot);
    const gpu::RasterProgram& program_of(const FigureMaterial& material);
    void draw_part(const FigurePart& part, int views);

    const Figure& figure_;
    float clump_size_;
    gpu::Buffer<FigureVertex> vertices_;
    gpu::Buffer<std::uint32_t> indices_;
    gpu::Buffer<glm::vec3> positions_;
    gpu::Buffer<glm::vec3> normals_;
    gpu::Buffer<glsl::CaptureMaterial> material_{"material", 1};
    gpu::VertexArray vertex_array_;
    std::map<std::array<bool, 4>, gpu::RasterProgram> programs_;
    std::map<std::tuple<const Image*, MapSlot, float>, gpu::Texture> textures_;
    gpu::Texture colour_;
    gpu::Texture normal_;
    gpu::Texture depth_;
    gpu::Framebuffer target_;
    Samples samples_;
};

}  // namespace shamble::bake
