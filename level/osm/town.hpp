#pragma once

#include "level/osm/extract.hpp"
#include "level/plan/problems.hpp"

namespace shamble::osm {

inline constexpr std::string_view credit = "© OpenStreetMap contributors";

/// The level that an extract shows (docs/towns.md), without a name. Throws InputError.
Plan plan_of_town(const Extract& extract, const Crop& crop, float cell_size, std::vector<Problem>& warnings);

}  // namespace shamble::osm
