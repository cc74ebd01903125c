#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "content/ground_map.hpp"
#include "content/shape_map.hpp"
#include "level/level.hpp"

namespace shamble {

/// A place at the foot of a wall.
struct Frontage {
    glm::vec2 foot{0.0F};
    float heading = 0.0F;     ///< degrees, away from the wall
    glm::vec2 outward{0.0F};  ///< the same as a unit vector
    float street_width = 0.0F;
    std::optional<float> kerb;  ///< metres from the wall; nothing if no road runs past it

    glm::vec2 out(float metres) const { return foot + metres * outward; }
};

/// Answers questions about the lie of a level by probing it, so that its size costs nothing.
class LevelProbe {
public:
    explicit LevelProbe(const Level& level)
        : level_(level), ground_(level.grid(), level.ground), shapes_(level.grid(), level.ground_shapes) {}

    bool is_built(glm::vec2 point) const {
        return level_.is_built(level_.cell_at(point)) || level_.floor_at(point) > 0.0F;
    }
    /// A ground shape counts as the patch that is most like it. Nothing belongs on rails or water, as on
    /// tiles.
    std::optional<GroundPatch::Kind> ground_at(glm::vec2 point) const;
    bool is_roadway(glm::vec2 point) const;
    /// The way that a roadway runs, in degrees; nothing elsewhere.
    std::optional<float> road_heading_at(glm::vec2 point) const;

    /// Nothing unless the point is open and within a metre of a fairly straight wall.
    std::optional<Frontage> frontage_at(glm::vec2 point) const;

    /// Metres of unbuilt ground in a direction, up to `most`.
    float room_towards(glm::vec2 point, glm::vec2 direction, float most) const;
    /// The least of that in eight directions.
    float room_around(glm::vec2 point, float most) const;

    /// The height of the roof, if it is level for `radius` around.
    std::optional<float> flat_roof_at(glm::vec2 point, float radius) const;

    /// Whether every cell that touches the area is open to the crowd, or every one is built.
    bool is_all_open(const Rectangle& area) const;
    bool is_all_built(const Rectangle& area) const;

private:
    const Level& level_;
    GroundMap ground_;
    ShapeMap shapes_;
};

/// Discs that must not overlap.
class DiscSet {
public:
    /// No two discs' radii add up to more than `widest`.
    explicit DiscSet(float widest) : bucket_side_(widest) {}

    bool is_free(glm::vec2 centre, float radius) const;
    void add(glm::vec2 centre, float radius);

private:
    std::uint64_t bucket_of(glm::vec2 point, glm::ivec2 shift) const;

    float bucket_side_;
    std::unordered_map<std::uint64_t, std::vector<glm::vec3>> buckets_;
};

}  // namespace shamble
