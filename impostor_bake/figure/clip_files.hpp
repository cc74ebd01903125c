#pragma once

#include "impostor_bake/figure/role_clips.hpp"

/// Clips that lie in other files than the model. Those that are used are added to the model's own.
namespace shamble::bake {

/// Returns the index of the file's best clip for the role, or its longest. Throws InputError.
int borrow_chosen_file(model::Model& model, const std::filesystem::path& file, std::optional<Role> role,
                       Figure& figure);

/// Fills open roles from files near `path` that fit the model's skeleton. Without `any_name`, it opens only
/// those named for a role.
void borrow_from_siblings(model::Model& model, const std::filesystem::path& path, bool any_name,
                          RoleClips& roles, Figure& figure);

}  // namespace shamble::bake
