#include "render/crowd/silhouettes.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "content/character_blocks.hpp"
#include "render/view_grid.hpp"

namespace shamble::render {
namespace {

struct CellShape {
    Box texels;  ///< x and y in texels, and z from 0 to 255
    Box figure;  ///< in object space, from the clip's centre
    int covered = 0;
};

/// Its columns are half of a cell's width, height and depth.
glm::mat3 object_from_cell(const Character& character, const Clip& clip, glm::ivec2 cell) {
    const glsl::ViewAxes axes = glsl::view_axes(glsl::angles_of_cell(view_grid_of(character.layout), cell));
    return glm::inverse(glsl::cell_from_object(axes, 0.5F * clip.bounds.size(), clip.radius));
}

CellShape shape_of_cell(const Character& character, int frame, glm::ivec2 cell, const glm::mat3& to_object) {
    constexpr int inside = 126;  // a little under a half, since drivers decode differently
    const BlockTexture& shape = character.shape;
    const int blocks = character.layout.cell / 4;
    const glm::vec3 to_cell(glm::vec2(2.0F / static_cast<float>(character.layout.cell)), 2.0F / 255.0F);
    CellShape found;
    for (int number = 0; number < blocks * blocks; ++number) {
        const glm::ivec2 block(number % blocks, number / blocks);
        const glm::ivec2 in_layer = cell * blocks + block;
        const std::uint8_t* bytes =
            &shape.levels[0][frame * shape.layer_bytes(0) +
                             block_bytes *
                                 (static_cast<std::size_t>(in_layer.y) * (shape.size.x / 4) + in_layer.x)];
        if (std::all_of(bytes, bytes + block_bytes / 2, std::logical_not())) {
            continue;
        }
        const std::array<int, 16> distances = values_of_block(bytes);
        const std::array<int, 16> depths = values_of_block(bytes + block_bytes / 2);
        for (int texel = 0; texel < 16; ++texel) {
            if (distances[texel] >= inside) {
                const glm::vec3 place(4 * block + glm::ivec2(texel % 4, texel / 4), depths[texel]);
                found.texels.include(place);
                found.figure.include(to_object * ((place + glm::vec3(0.5F, 0.5F, 0.0F)) * to_cell - 1.0F));
                ++found.covered;
            }
        }
    }
    return found;
}

/// `box` is in a space that is `size` wide, and gets a margin there.
SilhouetteBox quantised(const Box& box, glm::vec3 size, glm::vec3 margin) {
    if (box.empty()) {
        return {};
    }
    const glm::vec3 scale = 255.0F / glm::max(size, 1e-6F);
    return {{glm::clamp(glm::floor((box.low - margin) * scale), 0.0F, 255.0F), 0},
            {glm::clamp(glm::ceil((box.high + margin) * scale), 0.0F, 255.0F), 0}};
}

/// Writes a frame's boxes, and returns the mean area of its silhouettes in each row.
std::vector<float> measure_frame(const Character& character, const Clip& clip, int frame,
                                 std::span<SilhouetteBox> boxes) {
    const AtlasLayout& layout = character.layout;
    const auto texels = static_cast<float>(layout.cell);
    std::vector<float> areas(layout.phi_count);
    Box figure;
    for (int number = 0; number < layout.theta_count * layout.phi_count; ++number) {
        const glm::ivec2 cell(number % layout.theta_count, number / layout.theta_count);
        const glm::mat3 to_object = object_from_cell(character, clip, cell);
        const CellShape shape = shape_of_cell(character, frame, cell, to_object);
        // Filtering carries a silhouette most of the way to the next texel's centre.
        const glm::vec3 to_centre(0.5F, 0.5F, 0.0F);
        boxes[number] = quantised({shape.texels.low + to_centre, shape.texels.high + to_centre},
                                  {texels, texels, 255.0F}, {1.0F, 1.0F, 2.0F});
        figure = {glm::min(figure.low, shape.figure.low), glm::max(figure.high, shape.figure.high)};
        areas[cell.y] += 4.0F * glm::length(to_object[0]) * glm::length(to_object[1]) *
                         static_cast<float>(shape.covered) /
                         (texels * texels * static_cast<float>(layout.theta_count));
    }
    const glm::vec3 size = clip.bounds.size();
    boxes.back() =
        quantised({figure.low + 0.5F * size, figure.high + 0.5F * size}, size, 0.5F * size / texels);
    return areas;
}

}  // namespace

Silhouettes measure_silhouettes(const Character& character) {
    const AtlasLayout& layout = character.layout;
    const std::size_t a_frame = static_cast<std::size_t>(layout.theta_count) * layout.phi_count + 1;
    Silhouettes silhouettes{.boxes = std::vector<SilhouetteBox>(a_frame * character.frame_count())};
    for (const Clip& clip : character.clips) {
        for (int frame = clip.first_frame; frame < clip.first_frame + clip.frame_count; ++frame) {
            const std::vector<float> areas = measure_frame(
                character, clip, frame, std::span(silhouettes.boxes).subspan(frame * a_frame, a_frame));
            for (int angle = 0; angle < 4 && &clip == &character.clip(Role::walk); ++angle) {
                const float row =
                    glsl::cell_of_angles(view_grid_of(layout), {.phi = static_cast<float>(angle) * pi / 6.0F})
                        .y;
                silhouettes.areas[angle] +=
                    std::lerp(areas[static_cast<std::size_t>(row)],
                              areas[static_cast<std::size_t>(std::ceil(row))], glm::fract(row)) /
                    static_cast<float>(clip.frame_count);
            }
        }
    }
    return silhouettes;
}

bool has_cut_outs(const CharacterMesh& mesh) {
    int least = 255;
    for (int layer = 0; layer < mesh.maps.layers; layer += maps_a_material) {
        const std::size_t bytes = mesh.maps.layer_bytes(0);
        for (std::size_t block = 0; block < bytes; block += block_bytes) {
            least = std::min(least,
                             std::ranges::min(values_of_block(&mesh.maps.levels[0][layer * bytes + block])));
        }
    }
    return std::ranges::any_of(
        mesh.vertices, [least](const MeshVertex& vertex) { return 2 * vertex.colour.a * least < 255 * 255; });
}

}  // namespace shamble::render
