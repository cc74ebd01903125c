#include "impostor_bake/figure/map_layers.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/random.hpp"
#include "impostor_bake/figure/resample.hpp"
#include "impostor_bake/figure/silhouette.hpp"

namespace shamble::bake {
namespace {

constexpr int block_side = 4;
constexpr int largest_palette = 64;  ///< pixels a side; each texel of such a map may be a colour of its own
constexpr int solid_from = 128;      ///< the alpha at which the renderer cuts

bool keeps_texels(const Map& map) {
    return map.nearest || std::max(map.image->width, map.image->height) <= largest_palette;
}

int wrapped_texel(float coordinate, TextureWrap wrap, int size) {
    const float within = wrap == TextureWrap::repeat ? glm::fract(coordinate)
                         : wrap == TextureWrap::clamp
                             ? coordinate
                             : 1.0F - std::abs(2.0F * glm::fract(0.5F * coordinate) - 1.0F);
    return within > 0.0F
               ? std::min(static_cast<int>(std::min(within, 1.0F) * static_cast<float>(size)), size - 1)
               : 0;
}

Image fitted_map(const Map& map, const std::optional<glm::mat3>& placement, int side, Texels texels,
                 glm::u8vec4 missing) {
    if (!map.image || !placement) {
        return {side, side, map.image ? resampled(*map.image, glm::ivec2(1), texels).pixels[0] : missing};
    }
    const bool enlarged = side >= std::max(map.image->width, map.image->height);
    const Image whole = enlarged && keeps_texels(map) ? resampled_nearest(*map.image, glm::ivec2(side))
                        : !enlarged && texels == Texels::masked_colour
                            ? resampled_sparsely(*map.image, glm::ivec2(side))
                            : resampled(*map.image, glm::ivec2(side), texels);
    Image result(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const glm::vec2 uv =
                *placement * glm::vec3((glm::vec2(x, y) + 0.5F) / static_cast<float>(side), 1.0F);
            result.at(x, y) =
                whole.at(wrapped_texel(uv.x, map.wrap_u, side), wrapped_texel(uv.y, map.wrap_v, side));
        }
    }
    return result;
}

/// Bends alpha so that `cut` lands where the renderer cuts.
void move_cut(Image& image, float cut) {
    for (glm::u8vec4& texel : image.pixels) {
        const float alpha = static_cast<float>(texel.a) / 255.0F;
        texel.a = alpha < cut ? std::min<int>(byte_of(0.5F * alpha / cut), solid_from - 1)
                              : byte_of(1.0F - 0.5F * (1.0F - alpha) / std::max(1.0F - cut, 1e-6F));
    }
}

/// Averaging thins hair and leaves away. This takes an alpha that is each texel's solid share, and bends it
/// so that the renderer's cut keeps their area. Needles far finer than a texel leave every share the same, so
/// a dither first picks the texels that stand for them.
void keep_coverage(Image& image) {
    constexpr float dither = 0.3F;
    constexpr float contrast = 3.0F;  // so that what is solid stays so under a vertex's alpha
    Random random(1);
    Square<float> coverage(image.width);
    std::ranges::transform(image.pixels, coverage.values.begin(), [&](glm::u8vec4 texel) {
        const float share = static_cast<float>(texel.a) / 255.0F;
        return std::lerp(share, random.between(0.0F, 1.0F) < share ? 1.0F : 0.0F, dither);
    });
    coverage = silhouette_of_same_area(coverage);
    for (std::size_t index = 0; index < image.pixels.size(); ++index) {
        image.pixels[index].a = byte_of(0.5F + contrast * (coverage.values[index] - 0.5F));
    }
}

/// Holes take the colour around them, since filtering mixes them into the edge.
void fill_holes(Image& image, const Image& coarser) {
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (glm::u8vec4& texel = image.at(x, y); texel.a < solid_from / 4) {
                texel = {glm::u8vec3(coarser.at(x / 2, y / 2)), texel.a};
            }
        }
    }
}

}  // namespace

Layers material_layers(const FigureMaterial& material, const MapPlacements& placements, int side) {
    const glm::u8vec4 white(255);
    const bool cut_out = material.alpha_cutoff > 0.0F;
    const auto fitted = [&](MapSlot slot, Texels texels, glm::u8vec4 missing) {
        return fitted_map(material.maps[slot], placements[slot], side, texels, missing);
    };
    Image colour = fitted(colour_map, cut_out ? Texels::masked_colour : Texels::colour, white);
    move_cut(colour, cut_out ? material.alpha_cutoff / std::max(material.colour.a, 1e-6F) : 0.0F);
    Image glow = fitted(emission_map, Texels::colour, white);
    Image normal = fitted(normal_map, Texels::data, {128, 128, 255, 255});
    const Image roughness = fitted(roughness_map, Texels::data, white);
    Map mask_map = material.maps[colour_map];
    mask_map.image = material.recolouring_mask;
    const Image mask = fitted_map(mask_map, placements[colour_map], side, Texels::data, glm::u8vec4(0));
    const bool glows = material.emission != glm::vec3(0.0F);
    for (std::size_t index = 0; index < glow.pixels.size(); ++index) {
        colour.pixels[index].a = cut_out ? colour.pixels[index].a : 255;
        glow.pixels[index] = {
            glows ? srgb_from_linear(linear_from_srgb(glow.pixels[index]) * material.emission)
                  : glm::u8vec3(0),
            byte_of(material.roughness * static_cast<float>(roughness.pixels[index].g) / 255.0F)};
        const glm::vec2 tilt = (glm::vec2(normal.pixels[index]) - 128.0F) * material.normal_scale + 128.0F;
        normal.pixels[index] = {byte_of(tilt.x / 255.0F), byte_of(tilt.y / 255.0F), normal.pixels[index].b,
                                255 - mask.pixels[index].r};
    }
    return {std::move(colour), std::move(glow), std::move(normal)};
}

int side_wanted_by(const FigureMaterial& material) {
    int side = block_side;
    for (const Map& map : material.maps) {
        if (map.image) {
            const auto own = static_cast<int>(
                std::bit_ceil(static_cast<unsigned>(std::max(map.image->width, map.image->height))));
            // Two blocks a texel, so that filtering too mixes only at the very edge.
            side = std::max(side, keeps_texels(map) ? own * 2 * block_side : own);
        }
    }
    const Image* mask = material.recolouring_mask.get();
    return mask == nullptr
               ? side
               : std::max<int>(side, std::bit_ceil<unsigned>(std::max(mask->width, mask->height)));
}

std::vector<Image> mips_of(const Image& image, int layer) {
    const auto is_hole = [](glm::u8vec4 texel) { return texel.a < solid_from; };
    const bool has_holes = layer == 0 && std::ranges::any_of(image.pixels, is_hole);
    const Texels texels = has_holes ? Texels::masked_colour : layer == 2 ? Texels::data : Texels::colour;
    std::vector<Image> levels{image};
    for (glm::u8vec4& texel : levels[0].pixels) {
        texel.a = !has_holes ? texel.a : is_hole(texel) ? 0 : 255;
    }
    while (levels.back().width > 1) {
        levels.push_back(resampled(levels.back(), glm::ivec2(levels.back().width / 2), texels));
    }
    levels[0] = image;
    for (std::size_t level = levels.size() - 1; has_holes && level > 0; --level) {
        fill_holes(levels[level - 1], levels[level]);
        keep_coverage(levels[level]);
    }
    std::erase_if(levels, [](const Image& level) { return level.width < block_side; });
    return levels;
}

}  // namespace shamble::bake
