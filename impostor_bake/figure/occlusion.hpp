#pragma once

#include <cstdint>
#include <vector>

#include "impostor_bake/figure/figure.hpp"

namespace shamble::bake {

/// Ambient occlusion: for each vertex, the share of the light from all round that the figure itself keeps
/// from it as it walks, out of 255. Cut-outs neither block light nor are darkened.
std::vector<std::uint8_t> vertex_occlusion(const Figure& figure);

}  // namespace shamble::bake
