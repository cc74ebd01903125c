// Lines and rings in a level's metres.
#pragma once

#include <span>
#include <unordered_map>

#include "level/osm/site.hpp"

namespace shamble::osm {

using Line = std::vector<glm::dvec2>;

/// A feature that is in or near the level.
struct Figure {
    const Feature* feature = nullptr;
    std::vector<Line> lines;

    const Tags& tags() const { return feature->tags; }
    bool is_point() const { return lines[0].size() == 1; }
};

/// A level and a strip round it, in which whatever is cut off may end unseen.
struct Frame {
    static constexpr double margin = 40.0;

    glm::dvec2 size{0.0};  ///< of the level

    glm::dvec2 low() const { return glm::dvec2(-margin); }
    glm::dvec2 high() const { return size + margin; }
    bool is_in_level(glm::dvec2 point) const { return point == glm::clamp(point, glm::dvec2(0.0), size); }

    /// The pieces of a line that are within it, each of at most most_points_a_shape.
    std::vector<Line> clip_line(const Line& line) const;
    /// Those rings, within it, as one polygon of at most most_points_a_shape. Empty if nothing is left.
    Line clip_rings(std::span<const Line> rings) const;
};

/// To the centimetre, from the level's south-west corner.
Line line_in_level(std::span<const Place> places, const Site& site);
/// Those whose bounds reach the frame, from the middle outwards.
std::vector<Figure> figures_in(const Extract& extract, const Site& site);

/// Without the points that lie within `tolerance` metres of the line through the others.
Line simplified(const Line& line, double tolerance);
/// Of a ring. Its holes don't count.
double area_of(const Line& ring);
glm::dvec2 mean_of(const Line& line);
glm::dvec2 to_centimetres(glm::dvec2 point);
/// The same wherever the point is.
std::uint64_t seed_at(glm::dvec2 point);

/// Finds numbered things by their places.
class Buckets {
public:
    explicit Buckets(double reach) : reach_(reach) {}

    void add(glm::dvec2 point, std::size_t number);
    void add_along(glm::dvec2 from, glm::dvec2 to, std::size_t number);
    /// In order: all within the reach, and some beyond.
    std::vector<std::size_t> around(glm::dvec2 point) const;

private:
    std::uint64_t key_of(glm::dvec2 point, glm::ivec2 shift) const;

    double reach_;
    std::unordered_map<std::uint64_t, std::vector<std::size_t>> buckets_;
};

}  // namespace shamble::osm
