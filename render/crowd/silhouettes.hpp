// What a character's compressed textures say of its shape, read once so that drawing need not find it out.
#pragma once

#include <vector>

#include "content/character.hpp"

namespace shamble::render {

/// The box round what one cell of an atlas shows. Its corners run from 0 to 255 across the cell, down it and
/// towards its eye.
struct SilhouetteBox {
    glm::u8vec4 low{128};
    glm::u8vec4 high{128};
};

struct Silhouettes {
    std::vector<SilhouetteBox>
        boxes;  ///< by frame: its cells row by row, and then the figure within its clip's box
    /// Square metres of the mean silhouette of its walk, from 0, 30, 60 and 90 degrees off the vertical.
    glm::vec4 areas{0.0F};
};

Silhouettes measure_silhouettes(const Character& character);

/// Whether the alpha of its colours may cut holes in it.
bool has_cut_outs(const CharacterMesh& mesh);

}  // namespace shamble::render
