#pragma once

#include "content/character.hpp"
#include "impostor_bake/figure/figure.hpp"
#include "render/frame.hpp"

namespace shamble::bake {

inline constexpr int checked_views = 200;

struct Likeness {
    // Silhouette intersection over union, of the views checked.
    double mean = 0.0;
    double fifth_percentile = 0.0;
    double least = 0.0;

    double area_ratio = 0.0;    ///< what is drawn to what the model covers, in all views together
    double colour_error = 0.0;  ///< the mean difference in an sRGB channel where both cover, out of 255
};

/// Compares a tier's silhouette and colours with the source model's, at the atlas cell's size. Clips, times
/// and directions are drawn with a fixed seed from all that was baked, so nearly all fall between the baked
/// ones. Throws InputError if the figure lacks the character's clips.
Likeness check_character(const Character& character, const Figure& figure,
                         render::CrowdDraw tier = render::CrowdDraw::quad);

}  // namespace shamble::bake
