#pragma once

#include <string_view>

#include "content/image.hpp"

namespace shamble::model {

bool is_webp(std::string_view bytes);

/// Throws InputError.
Image decode_webp(std::string_view bytes);

}  // namespace shamble::model
