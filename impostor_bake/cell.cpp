#include "impostor_bake/cell.hpp"

#include <algorithm>
#include <cmath>

#include "impostor_bake/figure/silhouette.hpp"

namespace shamble::bake {
namespace {

/// The mean surface within a texel. Colour is squared, which is near enough to linear for averaging.
struct Texel {
    glm::vec4 colour{0.0F};
    glm::vec4 normal{0.0F};
    float depth = 0.0F;
    float coverage = 0.0F;
};

/// Averages what is covered within each `factor` x `factor` square of a finer picture.
template <typename Finer>
Square<Texel> shrink(int side, int factor, const Finer& finer) {
    Square<Texel> texels(side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            Texel sum;
            for (int within_y = 0; within_y < factor; ++within_y) {
                for (int within_x = 0; within_x < factor; ++within_x) {
                    if (const Texel part = finer(x * factor + within_x, y * factor + within_y);
                        part.coverage > 0) {
                        sum = {sum.colour + part.coverage * part.colour,
                               sum.normal + part.coverage * part.normal,
                               sum.depth + part.coverage * part.depth, sum.coverage + part.coverage};
                    }
                }
            }
            if (sum.coverage > 0.0F) {
                texels.at(x, y) = {sum.colour / sum.coverage, sum.normal / sum.coverage,
                                   sum.depth / sum.coverage,
                                   sum.coverage / static_cast<float>(factor * factor)};
            }
        }
    }
    return texels;
}

Texel sample_at(const Samples& samples, glm::ivec2 place) {
    const std::size_t index = static_cast<std::size_t>(place.y) * samples.colour.width + place.x;
    if (samples.depth[index] <= 0.0F) {
        return {};
    }
    const glm::vec4 colour = glm::vec4(samples.colour.pixels[index]) / 255.0F;
    return {.colour = {glm::vec3(colour) * glm::vec3(colour), colour.a},
            .normal = glm::vec4(samples.normal.pixels[index]) / 255.0F,
            .depth = samples.depth[index],
            .coverage = 1.0F};
}

glm::u8vec4 to_bytes(glm::vec4 value) {
    return glm::clamp(value, 0.0F, 1.0F) * 255.0F + 0.5F;
}

/// Empty texels take the surface of the nearest covered one, so that filtering finds no halo and a ray
/// that just misses is led to the right depth.
void store_level(const Square<Texel>& texels, int level, glm::ivec2 cell, bool has_cut_outs,
                 FrameImages& frame) {
    Square<float> coverage(texels.side);
    std::ranges::transform(texels.values, coverage.values.begin(), &Texel::coverage);
    const Square<int> nearest = nearest_covered(coverage);
    const Square<float> silhouette =
        level > 0 ? silhouette_of_same_area(coverage)
                  : silhouette_distance(has_cut_outs ? coverage_of_same_area(coverage) : coverage);
    for (int y = 0; y < texels.side; ++y) {
        for (int x = 0; x < texels.side; ++x) {
            const Texel& texel = texels.values[nearest.at(x, y)];
            const glm::ivec2 place = cell * texels.side + glm::ivec2(x, y);
            frame.shape[level].at(place.x, place.y) =
                to_bytes({silhouette.at(x, y), texel.depth, 0.0F, coverage.at(x, y)});
            frame.colour[level].at(place.x, place.y) =
                to_bytes({glm::sqrt(glm::vec3(texel.colour)), texel.colour.a});
            frame.normal[level].at(place.x, place.y) = to_bytes(texel.normal);
        }
    }
}

}  // namespace

FrameImages::FrameImages(const AtlasLayout& layout) {
    for (int level = 0; level < atlas_levels; ++level) {
        shape[level] = colour[level] = normal[level] =
            Image(layout.size().x >> level, layout.size().y >> level);
    }
}

void resolve_cell(const Samples& samples, glm::ivec2 corner, int cell_pixels, glm::ivec2 cell,
                  FrameImages& frame) {
    Square<Texel> texels = shrink(cell_pixels, supersampling, [&](int x, int y) {
        return sample_at(samples, corner + glm::ivec2(x, y));
    });
    store_level(texels, 0, cell, samples.has_cut_outs, frame);
    for (int level = 1; level < atlas_levels; ++level) {
        texels = shrink(texels.side / 2, 2, [&](int x, int y) { return texels.at(x, y); });
        store_level(texels, level, cell, samples.has_cut_outs, frame);
    }
}

}  // namespace shamble::bake
