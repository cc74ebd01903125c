#pragma once

#include <span>

#include "content/character.hpp"
#include "impostor_bake/figure/figure.hpp"

namespace shamble::bake {

inline constexpr std::array<std::size_t, mesh_detail_levels> most_mesh_triangles{4000, 1200, 300};
inline constexpr std::size_t most_mesh_vertices = 6000;
inline constexpr std::size_t most_mesh_map_bytes = 4'400'000;  ///< just under 4.2 MiB

/// The figure simplified, and posed at every frame of `clips`, which correspond to its own.
CharacterMesh build_character_mesh(const Figure& figure, std::span<const Clip> clips);

}  // namespace shamble::bake
