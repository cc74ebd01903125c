#pragma once

#include "content/character.hpp"
#include "impostor_bake/figure/figure.hpp"

namespace shamble::bake {

/// A figure's materials in the form that a CharacterMesh has them.
struct MeshSurface {
    BlockTexture maps;
    std::vector<MeshVertex> vertices;  ///< one for each of the figure's
};

MeshSurface build_mesh_surface(const Figure& figure);

}  // namespace shamble::bake
