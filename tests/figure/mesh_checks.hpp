#pragma once

#include "content/character.hpp"
#include "tests/figure/figure_checks.hpp"

namespace shamble::test {

std::vector<Clip> frames_for(const Figure& figure, int frames_a_clip);

/// With one frame a clip.
CharacterMesh mesh_of(const Figure& figure);

std::vector<glm::vec3> frame_of(const CharacterMesh& mesh, int frame);
std::span<const std::uint32_t> level_of(const CharacterMesh& mesh, int level);

void expect_within_budget(const CharacterMesh& mesh);

/// Intersection over union with the figure in the first frame, from the front and the side together.
float silhouette_overlap(const Figure& figure, const CharacterMesh& mesh, int level);

}  // namespace shamble::test
