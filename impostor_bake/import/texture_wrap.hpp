#pragma once

#include <cstdint>

namespace shamble::model {

enum class TextureWrap : std::uint8_t { repeat, clamp, mirror };

}  // namespace shamble::model
