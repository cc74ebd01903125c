// What the readers make of an OpenStreetMap file. It keeps nothing in which the formats differ: no ids, no
// order, and no word on what is an area.
#pragma once

#include <cstdint>
#include <functional>
#include <glm/glm.hpp>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace shamble::osm {

inline constexpr double units_a_degree = 1e7;
inline constexpr std::size_t most_points = 20'000'000;  ///< that a reader holds, of nodes or in lines

/// Longitude and latitude, in OpenStreetMap's own units.
using Place = glm::ivec2;

/// Those of an object's tags that a town is built from.
class Tags {
public:
    /// Ignores a key that is of no use.
    void add(std::string_view key, std::string_view value);

    /// Empty if it is absent. All but names are in lower case.
    std::string_view operator[](std::string_view key) const;
    /// Whether it is there, and doesn't say "no".
    bool has(std::string_view key) const { return !is_any(key, {"", "no", "none"}); }
    bool is_any(std::string_view key, std::initializer_list<std::string_view> values) const;
    /// Whether any says what the object is.
    bool has_subject() const;

    bool operator<(const Tags& other) const { return entries_ < other.entries_; }

private:
    std::vector<std::pair<std::uint8_t, std::string>> entries_;  ///< by the key's number
};

struct Feature {
    Tags tags;
    /// A node is one line of one place. A ring ends where it began.
    std::vector<std::vector<Place>> lines;
    bool is_whole = true;  ///< the file has all its nodes and members
};

struct Extract {
    std::vector<Feature> features;
    bool is_part_of_file = false;
};

/// The part of a map that is to be a level.
struct Crop {
    std::optional<Place> centre;
    std::optional<float> side;  ///< metres

    bool operator==(const Crop&) const = default;
};

/// Is told how far the reading is, from 0 to 1. It may throw to end it.
using Progress = std::function<void(double)>;

/// Joins lines end to end and drops the steps that two of them share. The result doesn't depend on how they
/// were split, ordered or directed.
std::vector<std::vector<Place>> joined(const std::vector<std::vector<Place>>& lines);

/// Joins each feature's lines, sorts the features, and drops those that are there twice.
void normalise(Extract& extract);

}  // namespace shamble::osm
