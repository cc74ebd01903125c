#include "impostor_bake/mesh_atlases.hpp"

#include <algorithm>
#include <span>

#include "core/parallel.hpp"
#include "impostor_bake/block_compression.hpp"
#include "impostor_bake/figure/rasterise.hpp"
#include "impostor_bake/figure/silhouette.hpp"
#include "render/view_grid.hpp"

namespace shamble::bake {
namespace {

using Positions = std::vector<glm::vec3>;

/// The nearest triangle at a sample.
struct MeshSample {
    const std::uint32_t* corners = nullptr;
    glm::vec3 weights{0.0F};
    float depth = 0.0F;  ///< from 0 to 1, towards the eye

    template <typename OfVertex>
    auto blend(const OfVertex& value) const {
        return weights.x * value(corners[0]) + weights.y * value(corners[1]) + weights.z * value(corners[2]);
    }
};

/// The mean of what is covered within each texel.
struct MeanPicture {
    explicit MeanPicture(int side) : values(side, glm::vec4(0.0F)), coverage(side) {}

    MeanPicture halved() const {
        MeanPicture half(values.side / 2);
        for (int y = 0; y < values.side; ++y) {
            for (int x = 0; x < values.side; ++x) {
                half.values.at(x / 2, y / 2) += coverage.at(x, y) * values.at(x, y);
                half.coverage.at(x / 2, y / 2) += coverage.at(x, y);
            }
        }
        for (std::size_t index = 0; index < half.values.values.size(); ++index) {
            half.values.values[index] /= std::max(half.coverage.values[index], 1e-6F);
        }
        return half;
    }

    /// An empty texel takes the nearest covered one's value.
    void store(glm::ivec2 cell, Image& image) const {
        const Square<int> nearest = nearest_covered(coverage);
        for (int y = 0; y < values.side; ++y) {
            for (int x = 0; x < values.side; ++x) {
                image.at(cell.x * values.side + x, cell.y * values.side + y) =
                    glm::clamp(values.values[nearest.at(x, y)] + 0.5F, 0.0F, 255.0F);
            }
        }
    }

    Square<glm::vec4> values;  ///< from 0 to 255
    Square<float> coverage;
};

Positions positions_in(const CharacterMesh& mesh, int frame) {
    Positions positions;
    for (const PosedVertex& posed :
         std::span(mesh.poses).subspan(frame * mesh.vertices.size(), mesh.vertices.size())) {
        positions.push_back(mesh.bounds.low + mesh.bounds.size() * glm::vec3(posed.position) / 65535.0F);
    }
    return positions;
}

/// Calls `job(clip, frame, the next frame)` for every frame, on every core.
template <typename Job>
void for_each_frame(const Character& character, const Job& job) {
    for (const Clip& clip : character.clips) {
        parallel_for(clip.frame_count, [&](std::size_t number) {
            const int frame = clip.first_frame + static_cast<int>(number);
            const bool is_last = frame + 1 == clip.first_frame + clip.frame_count;
            job(clip, frame, !is_last ? frame + 1 : clip.loops ? clip.first_frame : frame);
        });
    }
}

/// Calls `take(cell, picture)` with each view of a pose, `side` samples square, of what `value` makes of a
/// MeshSample.
template <typename Value, typename Take>
void draw_views(const Character& character, const Clip& clip, const Positions& positions, int side,
                const Value& value, const Take& take) {
    const AtlasLayout& layout = character.layout;
    const IndexRange range = character.mesh.detail[0];
    const glm::vec3 half_picture(glm::vec2(0.5F * static_cast<float>(side)), 0.5F);
    Positions seen(positions.size());
    for (int view = 0; view < layout.theta_count * layout.phi_count; ++view) {
        const glm::ivec2 cell(view % layout.theta_count, view / layout.theta_count);
        const glm::mat3 to_cell =
            glsl::cell_from_object(glsl::view_axes(glsl::angles_of_cell(render::view_grid_of(layout), cell)),
                                   0.5F * clip.bounds.size(), clip.radius);
        std::ranges::transform(positions, seen.begin(), [&](glm::vec3 position) {
            return (to_cell * (position - clip.bounds.centre()) + 1.0F) * half_picture;
        });
        Square<MeshSample> samples(side);
        for (std::uint32_t first = range.first; first < range.first + range.count; first += 3) {
            const std::uint32_t* triangle = &character.mesh.indices[first];
            const std::array corners{seen[triangle[0]], seen[triangle[1]], seen[triangle[2]]};
            if (glm::cross(corners[1] - corners[0], corners[2] - corners[0]).z > 0.0F) {
                continue;  // A back face, since y runs down.
            }
            rasterise(corners, side, [&](int x, int y, glm::vec3 weights) {
                const float depth = glm::dot(weights, {corners[0].z, corners[1].z, corners[2].z});
                if (MeshSample& sample = samples.at(x, y); depth > sample.depth) {
                    sample = {triangle, weights, depth};
                }
            });
        }
        MeanPicture picture(side);
        for (std::size_t index = 0; index < samples.values.size(); ++index) {
            if (samples.values[index].corners != nullptr) {
                picture.values.values[index] = value(samples.values[index]);
                picture.coverage.values[index] = 1.0F;
            }
        }
        take(cell, picture);
    }
}

/// For each material, a picture with one minus its recolouring mask in alpha.
std::vector<Image> mask_pictures(const BlockTexture& maps) {
    constexpr int largest_side = 256;  // pixels, which is finer than a cell shows
    int level = 0;
    while (maps.level_size(level).x > largest_side) {
        ++level;
    }
    std::vector<Image> pictures;
    for (int layer = maps_a_material - 1; layer < maps.layers; layer += maps_a_material) {
        pictures.push_back(decompress_layer(maps, BlockFormat::bc3, level, layer));
    }
    return pictures;
}

}  // namespace

MotionAtlas bake_motion(const Character& character) {
    std::vector<float> reaches(character.frame_count());
    for_each_frame(character, [&](const Clip& /*clip*/, int frame, int next) {
        const Positions from = positions_in(character.mesh, frame);
        const Positions to = positions_in(character.mesh, next);
        for (std::size_t vertex = 0; vertex < from.size(); ++vertex) {
            const glm::vec3 move = glm::abs(to[vertex] - from[vertex]);
            reaches[frame] = std::max({reaches[frame], move.x, move.y, move.z});
        }
    });
    MotionAtlas motion{.reach = std::ranges::max(reaches)};
    if (motion.reach == 0.0F) {
        return {};
    }
    const glm::ivec2 size = character.layout.size() >> motion_level;
    motion.texels.resize(static_cast<std::size_t>(size.x) * size.y * character.frame_count());
    for_each_frame(character, [&](const Clip& clip, int frame, int next) {
        const Positions from = positions_in(character.mesh, frame);
        const Positions to = positions_in(character.mesh, next);
        Positions halfway(from.size());
        std::ranges::transform(from, to, halfway.begin(),
                               [](glm::vec3 one, glm::vec3 other) { return 0.5F * (one + other); });
        Image image(size.x, size.y);
        draw_views(
            character, clip, halfway, 2 * character.layout.cell >> motion_level,
            [&](const MeshSample& sample) {
                const glm::vec3 move =
                    sample.blend([&](std::uint32_t vertex) { return to[vertex] - from[vertex]; });
                return glm::vec4(127.0F * move / motion.reach, 255.0F * sample.depth - 128.0F);
            },
            [&](glm::ivec2 cell, const MeanPicture& picture) {
                // The offset comes last, so that a view that shows nothing has no motion.
                MeanPicture half = picture.halved();
                std::ranges::for_each(half.values.values, [](glm::vec4& value) { value += 128.0F; });
                half.store(cell, image);
            });
        std::ranges::copy(image.pixels, &motion.texels[frame * image.pixels.size()]);
    });
    return motion;
}

BlockTexture bake_shading(const Character& character) {
    const CharacterMesh& mesh = character.mesh;
    const std::vector<Image> masks = mask_pictures(mesh.maps);
    const auto has_mask = [](const Image& mask) {
        return std::ranges::any_of(mask.pixels, [](glm::u8vec4 texel) { return texel.a < 255; });
    };
    if (mesh.occlusion.empty() && std::ranges::none_of(masks, has_mask)) {
        return {};
    }
    const auto shading_at = [&](const MeshSample& sample) {
        const Image& mask = masks[mesh.vertices[sample.corners[0]].material];
        const glm::vec2 uv = sample.blend([&](std::uint32_t vertex) { return mesh.vertices[vertex].uv; });
        const glm::ivec2 texel =
            glm::clamp(glm::ivec2(glm::fract(uv) * static_cast<float>(mask.width)), 0, mask.width - 1);
        const float occlusion = sample.blend([&](std::uint32_t vertex) {
            return mesh.occlusion.empty() ? 0.0F : static_cast<float>(mesh.occlusion[vertex]);
        });
        return glm::vec4(occlusion, 255 - mask.at(texel.x, texel.y).a, 0.0F, 0.0F);
    };
    BlockTexture shading = BlockTexture::blank(character.layout.size() >> shading_level,
                                               character.frame_count(), atlas_levels - shading_level);
    for_each_frame(character, [&](const Clip& clip, int frame, int /*next*/) {
        std::vector<Image> levels;
        for (int level = shading_level; level < atlas_levels; ++level) {
            levels.emplace_back(character.layout.size().x >> level, character.layout.size().y >> level);
        }
        draw_views(character, clip, positions_in(mesh, frame), 2 * character.layout.cell >> shading_level,
                   shading_at, [&](glm::ivec2 cell, const MeanPicture& picture) {
                       MeanPicture smaller(0);
                       for (Image& level : levels) {
                           smaller = (&level == levels.data() ? picture : smaller).halved();
                           smaller.store(cell, level);
                       }
                   });
        compress_layer(levels, BlockFormat::bc5, frame, shading);
    });
    return shading;
}

}  // namespace shamble::bake
