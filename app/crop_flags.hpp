#pragma once

#include "app/command_line.hpp"
#include "content/cell_grid.hpp"
#include "level/osm/site.hpp"

namespace shamble::app {

/// Degrees, as a map's "copy coordinates" or its address gives them. Throws InputError.
inline osm::Place parse_centre(std::string_view text) {
    const std::size_t mark = text.find_first_of(",/");
    const std::optional latitude = parse_number(text.substr(0, mark));
    const std::optional longitude =
        mark == std::string_view::npos ? std::nullopt : parse_number(text.substr(mark + 1));
    if (!latitude || !longitude || std::abs(*latitude) > 90.0 || std::abs(*longitude) > 180.0) {
        throw InputError(
            "--centre {}: it must be LAT,LON in degrees with decimal points, like 60.1699,24.9384; south and "
            "west are negative",
            in_quotes(text));
    }
    return {glm::round(osm::units_a_degree * glm::dvec2(*longitude, *latitude))};
}

/// Adds `--centre LAT,LON` and `--side M`.
inline void add_crop_flags(CLI::App& app, osm::Crop& crop) {
    app.add_option_function<std::string>(
           "--centre,--center", [&crop](const std::string& text) { crop.centre = parse_centre(text); },
           "Crop an OpenStreetMap extract round this place")
        ->type_name("LAT,LON");
    app.add_option("--side", crop.side,
                   fmt::format("The side of that square; {} m by default", osm::usual_crop_side))
        ->type_name("M")
        ->transform(within(osm::smallest_crop_side, largest_world_side));
}

}  // namespace shamble::app
