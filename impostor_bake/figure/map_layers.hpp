#pragma once

#include <optional>

#include "content/character.hpp"
#include "impostor_bake/figure/figure.hpp"

/// The pictures in CharacterMesh::maps.
namespace shamble::bake {

/// For each map, where its texels lie: a matrix from a layer's coordinates to the map's own. A map with none
/// is laid out differently from the others, and gives only its mean.
using MapPlacements = std::array<std::optional<glm::mat3>, map_slot_count>;

using Layers = std::array<Image, maps_a_material>;

/// The material's colour factor is left out, but for its alpha: the vertices carry it.
Layers material_layers(const FigureMaterial& material, const MapPlacements& placements, int side);

/// The least side at which its maps lose nothing, not even to block compression if they are palettes.
int side_wanted_by(const FigureMaterial& material);

/// Down to 4x4.
std::vector<Image> mips_of(const Image& image, int layer);

}  // namespace shamble::bake
