#pragma once

#include "impostor_bake/import/model.hpp"

namespace shamble::model {

/// The share of `character`'s bones, or of its meshes' nodes if it has none, that `source` has too. Of a
/// humanoid, only the trunk and limbs need count.
float skeleton_overlap(const Model& character, const Model& source);

/// A clip of `source` played by the nodes of `character` that are the same part of the body or have the same
/// name. The two may differ in format, units, axes, proportions, rest pose and helper nodes.
Animation retarget(const Animation& clip, const Model& source, const Model& character);

}  // namespace shamble::model
