#pragma once

#include "level/osm/projection.hpp"

namespace shamble::osm {

// Metres.
inline constexpr float usual_crop_side = 1500.0F;
inline constexpr float smallest_crop_side = 20.0F;

/// The part of the Earth that a level shows.
struct Site {
    Projection projection;  ///< from its middle
    glm::dvec2 size{0.0};   ///< metres
    std::string remark;     ///< for the user, if they may have wanted another
};

/// The crop, or the extract's built-up part. Throws InputError if there are no buildings.
Site choose_site(const Extract& extract, const Crop& crop, float largest_side);

/// Degrees, as a map's "copy coordinates" or its address gives them. Throws InputError.
Place parse_centre(std::string_view text);

}  // namespace shamble::osm
