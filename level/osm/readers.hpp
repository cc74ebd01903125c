// OpenStreetMap's formats. Each reader throws an InputError that starts with the file's name.
#pragma once

#include <filesystem>

#include "level/osm/extract.hpp"

namespace shamble::osm {

/// By a file's first bytes.
bool looks_like_pbf(std::string_view bytes);
bool looks_like_xml(std::string_view text);
/// For JSON that is no level of Shamble's.
bool looks_like_geojson(std::string_view text);

Extract decode_pbf(std::string_view bytes, std::string_view name);
/// These two take decode_text's output.
Extract decode_xml(std::string_view text, std::string_view name);
Extract decode_geojson(std::string_view text, std::string_view name);

/// Whether it is a PBF or XML file that is too large to be held whole.
bool is_regional(const std::filesystem::path& path);
/// What lies in and about the crop, or without a centre, about the place with most nodes.
Extract read_region(const std::filesystem::path& path, const Crop& crop, const Progress& progress);

}  // namespace shamble::osm
