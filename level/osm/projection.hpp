#pragma once

#include "level/osm/extract.hpp"

namespace shamble::osm {

/// From places to metres east and north of an origin, on the plane that touches the WGS 84 ellipsoid there.
/// It is good to a few centimetres across a level, and gives the same bits on every machine.
class Projection {
public:
    explicit Projection(Place origin);

    glm::dvec2 operator()(Place place) const;
    /// Its inverse near the origin, to some metres.
    Place place_at(glm::dvec2 metres) const;
    Place origin() const { return origin_; }

private:
    Place origin_;
    glm::dvec2 metres_a_radian_;
    double sine_;  ///< of the origin's latitude
};

/// As --centre takes it.
std::string latitude_and_longitude(Place place);

}  // namespace shamble::osm
