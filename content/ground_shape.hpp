#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace shamble {

inline constexpr std::size_t most_ground_shapes = 250'000;
inline constexpr std::size_t most_ground_points = 2'000'000;  ///< of all the shapes together
inline constexpr double widest_ground_line = 500.0;           ///< metres
inline constexpr int most_lanes = 12;
inline constexpr std::size_t most_shop_signs = 4096;  ///< different names; later ones stay blank

/// A street, a park, a river or the like, at any angle. A later one covers an earlier one. In a level that
/// has any, the ground between them is grass.
struct GroundShape {
    enum class Kind : std::uint8_t {
        grass,
        slabs,
        pavement,
        cobbles,
        asphalt,
        gravel,
        sand,
        railway,
        water,  ///< nobody walks on it
        // The rest are lines that mark whatever is there.
        tramway,
        crossing,
        shop,  ///< along the foot of a wall
    };

    Kind kind = Kind::asphalt;
    std::vector<glm::dvec2> points;  ///< metres
    double width = 0.0;              ///< metres, of a line with round ends; 0 for a polygon
    int lanes = 0;                   ///< with lines between them
    bool covered = false;            ///< where a line leads through a building, that goes on over it
    std::string name;                ///< in UTF-8: a street's or a square's, or that on a shop's sign

    bool is_line() const { return width > 0.0; }
    bool is_mark() const { return kind >= Kind::tramway; }
    bool operator==(const GroundShape&) const = default;
};

/// Of the street that a point is in or beside, or else of the square or park. Empty if there is none.
std::string_view street_name_at(std::span<const GroundShape> shapes, glm::vec2 point);

}  // namespace shamble
