// A level maker's own props and characters live in the level's folder, so that it can be moved.
#pragma once

#include <filesystem>
#include <functional>
#include <set>

#include "level/plan/plan.hpp"

namespace shamble::editor {

/// Whether a model's name is a file's, and not that of a shipped prop or person.
bool is_own_model(std::string_view model);

std::set<std::string> own_models_of(const Plan& plan);

/// Makes a model or an `.imp` file part of a level's folder, and returns the name for the level to use. A
/// model is baked, which can take seconds. No file there is ever replaced. Throws InputError.
std::string bring_in(const std::filesystem::path& source, const std::filesystem::path& folder);

/// Brings a plan's own models from one folder to another, renaming those that must be. One that is missing or
/// broken is left as the problem it was. Throws InputError if a copy can't be written.
void take_models_along(Plan& plan, const std::filesystem::path& from, const std::filesystem::path& to);

/// Writes bytes under the first of `name(1)`, `name(2)` and so on that is free or already holds them.
std::filesystem::path keep_copy(std::string_view bytes,
                                const std::function<std::filesystem::path(int)>& name);

}  // namespace shamble::editor
