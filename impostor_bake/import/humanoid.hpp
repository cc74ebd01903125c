#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "impostor_bake/import/model.hpp"

namespace shamble::model {

/// A bone of a human body, under a name that doesn't depend on the rig.
struct BodyPart {
    std::string name;  ///< such as "hips", "left lowerarm" or "right index2"
    int node = none;
    int parent = none;  ///< the node of the next part towards the hips, wherever the rig hangs this one
    bool is_finger = false;
};

/// The parts that a VRM file lists, or that have names such as Mixamo's, VRM's, Unreal's or Rigify's. Each
/// comes after its parent.
std::vector<BodyPart> find_body_parts(const Model& model);

/// The node of a part; `none` if the body lacks it.
int node_of(const std::vector<BodyPart>& body, std::string_view name);

}  // namespace shamble::model
