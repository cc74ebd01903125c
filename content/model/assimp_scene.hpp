#pragma once

#include <filesystem>
#include <memory>

#include "content/model/model.hpp"

struct aiScene;
struct aiMaterial;

namespace shamble::model {

/// What Assimp makes of a file. Adds to `warnings`. Throws InputError.
std::shared_ptr<const aiScene> import_scene(const std::filesystem::path& path,
                                            std::vector<std::string>& warnings);

/// Adds the images that it names to `images`.
Material read_assimp_material(const aiScene& scene, const aiMaterial& source,
                              std::vector<ImageSource>& images);

/// Makes what Assimp found in a Collada file into the clips that the file means.
void restore_collada_clips(std::string_view xml, std::vector<Animation>& clips);

}  // namespace shamble::model
