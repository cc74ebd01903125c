#include "impostor_bake/figure/map_layers.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "impostor_bake/figure/resample.hpp"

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

double solid_share(const Image& image) {
    const auto solid = std::count_if(image.pixels.begin(), image.pixels.end(),
                                     [](auto texel) { return texel.a >= solid_from; });
    return static_cast<double>(solid) / static_cast<double>(image.pixels.size());
}

/// Averaging thins hair and leaves away; this keeps at least `share` of the texels solid.
void keep_coverage(Image& image, double share) {
    std::vector<std::uint8_t> alphas(image.pixels.size());
    std::transform(image.pixels.begin(), image.pixels.end(), alphas.begin(),
                   [](auto texel) { return texel.a; });
    const auto solid = static_cast<std::ptrdiff_t>(std::lround(share * static_cast<double>(alphas.size())));
    if (solid > 0) {
        std::nth_element(alphas.begin(), alphas.end() - solid, alphas.end());
        move_cut(image, (static_cast<float>(std::max<int>(*(alphas.end() - solid), 1)) - 0.5F) / 255.0F);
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
    const double coverage = layer == 0 ? solid_share(image) : 1.0;
    const Texels texels = coverage < 1.0 ? Texels::masked_colour : layer == 2 ? Texels::data : Texels::colour;
    std::vector<Image> levels{image};
    while (levels.back().width > 1) {
        levels.push_back(resampled(levels.back(), glm::ivec2(levels.back().width / 2), texels));
    }
    for (std::size_t level = levels.size() - 1; coverage < 1.0 && level > 0; --level) {
        fill_holes(levels[level - 1], levels[level]);
        keep_coverage(levels[level], coverage);
    }
    std::erase_if(levels, [](const Image& level) { return level.width < block_side; });
    return levels;
}

}  // namespace shamble::bake
