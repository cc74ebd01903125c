#pragma once

#include <limits>

#include "level/osm/extract.hpp"

namespace shamble::osm {

/// A file's nodes, ways and multipolygons, which refer to each other by id. They may come in any order.
struct Objects {
    static constexpr Place nowhere{std::numeric_limits<int>::min()};

    struct Node {
        std::int64_t id = 0;
        Place place = nowhere;
    };
    struct Way {
        std::int64_t id = 0;
        std::vector<Node> nodes;  ///< Overpass may give their places here
        Tags tags;
    };
    struct Multipolygon {
        std::vector<std::int64_t> ways;
        Tags tags;
    };

    /// The look-ups need it, after anything is added.
    void sort();
    const Node* find_node(std::int64_t id) const;
    const Way* find_way(std::int64_t id) const;

    /// Throws InputError if lines would have more than most_points.
    Extract assemble() &&;

    std::vector<Node> nodes;
    std::vector<Feature> tagged_nodes;
    std::vector<Way> ways;
    std::vector<Multipolygon> multipolygons;
};

/// Adds to a count of points, and throws InputError beyond most_points.
void count_points(std::size_t& count, std::size_t more);

}  // namespace shamble::osm
