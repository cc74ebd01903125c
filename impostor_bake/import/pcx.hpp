#pragma once

#include <string_view>

#include "content/image.hpp"

/// PCX with a palette of 256 colours, the format of most MD2 skins.
namespace shamble::model {

bool is_pcx(std::string_view bytes);

/// Throws InputError.
Image decode_pcx(std::string_view bytes);

}  // namespace shamble::model
