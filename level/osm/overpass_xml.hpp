#pragma once

#include <string>
#include <string_view>

namespace shamble::osm {

/// Decoded XML from the website or from Overpass, as libosmium takes it, with its lines where they were.
/// Throws InputError for a file that is cut off, or that holds a server's error.
std::string plain_osm_xml(std::string_view text, std::string_view name);

}  // namespace shamble::osm
