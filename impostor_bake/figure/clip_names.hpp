#pragma once

#include <optional>
#include <string_view>

#include "content/role.hpp"

namespace shamble::bake {

/// How well the name of a clip or a file suits a role: 0 for not at all. "Walk" beats "Walking_B", which
/// beats "Walk_Backwards".
int suitability(std::string_view name, Role role);

/// The role that a name suits best.
std::optional<Role> role_suggested_by(std::string_view name);

/// Whether it is an exporter's default, such as "Take 001" or "mixamo.com", which says nothing of the motion.
bool is_default_name(std::string_view name);

}  // namespace shamble::bake
