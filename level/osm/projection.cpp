#include "level/osm/projection.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "core/exact_maths.hpp"

namespace shamble::osm {
namespace {

constexpr double radians_a_unit = std::numbers::pi / 180.0 / units_a_degree;

/// From -180 to 180 degrees.
double wrapped(double units) {
    return std::remainder(units, 360.0 * units_a_degree);
}

}  // namespace

Projection::Projection(Place origin) : origin_(origin) {
    constexpr double equator_radius = 6'378'137.0;
    constexpr double eccentricity_squared = 6.69437999014e-3;
    constexpr double least_cosine = 1e-3;  // At a pole there is no east.
    const glm::dvec2 latitude = direction_of_degrees(static_cast<float>(origin.y / units_a_degree));
    sine_ = latitude.y;
    const double flattened = 1.0 - eccentricity_squared * sine_ * sine_;
    const double across_meridian = equator_radius / std::sqrt(flattened);
    metres_a_radian_ = across_meridian * glm::dvec2(std::max(latitude.x, least_cosine),
                                                    (1.0 - eccentricity_squared) / flattened);
}

glm::dvec2 Projection::operator()(Place place) const {
    const glm::dvec2 units = glm::dvec2(place) - glm::dvec2(origin_);
    const double east = radians_a_unit * wrapped(units.x);
    const double north = radians_a_unit * units.y;
    // The second terms are how meridians close in, and how a parallel bends towards the pole.
    return {(metres_a_radian_.x - metres_a_radian_.y * sine_ * north) * east,
            metres_a_radian_.y * north + 0.5 * metres_a_radian_.x * sine_ * east * east};
}

Place Projection::place_at(glm::dvec2 metres) const {
    const glm::dvec2 units = glm::dvec2(origin_) + glm::round(metres / metres_a_radian_ / radians_a_unit);
    return {wrapped(units.x), glm::clamp(units.y, -90.0 * units_a_degree, 90.0 * units_a_degree)};
}

std::string latitude_and_longitude(Place place) {
    return fmt::format("{:.4f},{:.4f}", place.y / units_a_degree, place.x / units_a_degree);
}

}  // namespace shamble::osm
