#include "impostor_bake/figure/alpha.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "impostor_bake/import/names.hpp"

namespace shamble::bake {
namespace {

/// Blended alpha is cut at this share of the material's highest, so that hair and veils stay.
constexpr float blend_cut = 0.4F;
constexpr float faintest_alpha = 0.08F;
constexpr float glass_alpha = 0.5F;           ///< an even opacity below this is glass
constexpr float smudged_glass_alpha = 0.25F;  ///< and so is an uneven one that stays below this

/// Games also keep gloss or masks in alpha; a cut-out is mostly fully clear or fully solid.
bool looks_cut_out(const Image& image) {
    const auto extreme = std::count_if(image.pixels.begin(), image.pixels.end(),
                                       [](auto texel) { return texel.a < 16 || texel.a > 239; });
    const auto [least, most] = alpha_range(image);
    return least < 16 && most > 239 && static_cast<std::size_t>(extreme) * 2 > image.pixels.size();
}

}  // namespace

std::pair<int, int> alpha_range(const Image& image) {
    const auto [least, most] = std::minmax_element(image.pixels.begin(), image.pixels.end(),
                                                   [](auto left, auto right) { return left.a < right.a; });
    return {least->a, most->a};
}

AlphaReading read_alpha(const model::Material& source, bool has_opacity_map, AlphaMode mode,
                        FigureMaterial& material) {
    if (mode == AlphaMode::opaque) {
        return AlphaReading::stated;
    }
    const Image* image = material.maps[colour_map].image.get();
    const auto [least, most] = image != nullptr ? alpha_range(*image) : std::pair(255, 255);
    const bool varies = least < most;
    const bool unstated = source.alpha == model::Alpha::unstated && !has_opacity_map;
    const bool blends = source.alpha == model::Alpha::blend || has_opacity_map;
    const float highest = material.colour.a * static_cast<float>(most) / 255.0F;
    const float passed = source.transmission_texture.image == model::none ? source.transmission : 0.0F;
    const bool is_glass =
        1.0F - passed < glass_alpha || (blends && highest < (varies ? smudged_glass_alpha : glass_alpha));

    if (source.alpha == model::Alpha::mask) {
        material.alpha_cutoff = source.alpha_cutoff;
    } else if (varies && (blends || mode == AlphaMode::cutout || (unstated && looks_cut_out(*image)))) {
        material.alpha_cutoff = std::max(blend_cut * highest, is_glass ? 0.0F : faintest_alpha);
    } else if (source.alpha == model::Alpha::blend && !is_glass) {
        material.alpha_cutoff = blend_cut * highest;  // for the vertices' alpha
    }
    if (is_glass) {
        return AlphaReading::glass;
    }
    if (varies && mode == AlphaMode::automatic && source.alpha != model::Alpha::mask &&
        (blends || unstated)) {
        return blends                         ? AlphaReading::blended
               : material.alpha_cutoff > 0.0F ? AlphaReading::holes
                                              : AlphaReading::ignored;
    }
    return passed > 0.0F || (blends && !varies && highest < 1.0F) ? AlphaReading::solid
                                                                  : AlphaReading::stated;
}

std::string describe_alpha(AlphaReading reading, const std::vector<std::string>& meshes) {
    const std::string names = model::listed(meshes);
    switch (reading) {
        case AlphaReading::ignored:
            return fmt::format(
                "the alpha in the colours of {} looks like no cut-out, so it is ignored (--alpha cutout)",
                names);
        case AlphaReading::holes:
            return fmt::format(
                "the alpha in the colours of {} looks like a cut-out, so it makes holes (--alpha opaque)",
                names);
        case AlphaReading::blended:
            return fmt::format("the transparency of {} is cut into solid and clear (--alpha opaque)", names);
        case AlphaReading::solid:
            return fmt::format("the translucent parts of {} are baked solid (--hide MESH)", names);
        default:
            return fmt::format("the glass of {} is left out, to show what is behind it (--alpha opaque)",
                               names);
    }
}

}  // namespace shamble::bake
