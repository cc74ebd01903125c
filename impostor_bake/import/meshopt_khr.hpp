#pragma once

#include <string>
#include <string_view>

/// What KHR_meshopt_compression adds to EXT_meshopt_compression, and meshoptimizer 0.18 lacks. It follows
/// the extension's appendices.
namespace shamble::model {

inline constexpr char meshopt_version_1 = '\xA1';  ///< the first byte of such attributes

/// `stride` is a multiple of 4 up to 256. Throws InputError.
std::string decode_meshopt_attributes(std::string_view packed, std::size_t count, std::size_t stride);

/// From YCoCg to RGBA, in place. `stride` is 4 or 8.
void decode_meshopt_colours(std::string& bytes, std::size_t stride);

}  // namespace shamble::model
