#pragma once

#include <map>
#include <string>
#include <vector>

#include "level/plan/plan_file.hpp"

namespace shamble::test {

/// A small OpenStreetMap extract, drawn in metres east and north of a place.
class Map {
public:
    using Tags = std::map<std::string, std::string>;
    using Points = std::vector<glm::dvec2>;

    explicit Map(double latitude = 60.17, double longitude = 24.94) : origin_(longitude, latitude) {}

    /// These return its id. Those at one point share a node.
    std::int64_t node(glm::dvec2 point, const Tags& tags = {});
    std::int64_t way(const Points& points, const Tags& tags = {});
    std::int64_t box(glm::dvec2 low, glm::dvec2 high, const Tags& tags = {{"building", "yes"}});
    void multipolygon(const std::vector<std::int64_t>& ways, Tags tags);
    /// As an extract's edge does.
    void lose_node(glm::dvec2 point) { nodes_.erase(node(point)); }

    /// As the website exports it.
    std::string xml() const;
    /// As Overpass answers "out geom": places within the ways and members, and only the tagged nodes.
    std::string overpass_xml() const;
    /// As overpass turbo exports it, but every line backwards and the features in reverse.
    std::string geojson() const;
    /// Not compressed.
    std::string pbf() const;

    /// With the origin in the middle.
    osm::Crop crop(float side) const { return {place_of({0.0, 0.0}), side}; }
    osm::Place place_of(glm::dvec2 point) const;

private:
    struct Node {
        osm::Place place;
        Tags tags;
    };
    /// A way's nodes, or a multipolygon's ways.
    struct List {
        std::vector<std::int64_t> members;
        Tags tags;
    };

    glm::dvec2 origin_;
    std::map<std::pair<double, double>, std::int64_t> ids_;
    std::map<std::int64_t, Node> nodes_;
    std::map<std::int64_t, List> ways_;
    std::map<std::int64_t, List> multipolygons_;
};

/// Blocks round named streets and a square, with a courtyard, a shop, a fenced park, and a river under a
/// bridge.
Map small_town();

}  // namespace shamble::test
