#pragma once

#include <string>
#include <string_view>

#include "impostor_bake/import/model.hpp"

/// How a model gets from the process that read it to its parent. These bytes are never stored.
namespace shamble::model {

std::string pack_model(Model model);
Model unpack_model(std::string_view bytes);

}  // namespace shamble::model
