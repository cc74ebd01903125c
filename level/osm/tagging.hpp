// What tags mean, in the many ways that mappers write them.
#pragma once

#include "level/osm/extract.hpp"

namespace shamble::osm {

/// Such as "12", "12,5 m", "40 ft" or "6'2\"". Of a range or a list, the greatest. Nothing unless positive.
std::optional<double> metres_in(std::string_view text);
/// Likewise for a count, such as "3" or "2-4".
std::optional<double> number_in(std::string_view text);

/// The lowest of its layers or levels; 0 if it names none.
double lowest_of(const Tags& tags, std::string_view key);
bool is_underground(const Tags& tags);
/// Whether there is room to walk under it, as under a roof on posts.
bool is_raised(const Tags& tags);
/// Whether it stands on the ground, with walls.
bool is_building(const Tags& tags);

/// Whether the file has all of it, and all of it is rings.
bool is_closed(const Feature& feature);

/// On one line. One in a script that Shamble's typeface lacks gives way to its English name, if it has one.
std::string name_of(const Tags& tags);

}  // namespace shamble::osm
