#pragma once

#include "content/model/model.hpp"

namespace shamble::model {

/// The share of `character`'s bones, or of its meshes' nodes if it has none, that `source` has by name.
float skeleton_overlap(const Model& character, const Model& source);

/// A clip of `source` played by the nodes of `character` that have the same names. The two may differ in
/// format, units, up axis, limb lengths and helper nodes, but each bone's own axes must agree.
Animation retarget(const Animation& clip, const Model& source, const Model& character);

}  // namespace shamble::model
