#pragma once

#include <filesystem>
#include <memory>

#include "impostor_bake/import/model.hpp"

struct aiScene;
struct aiMaterial;

namespace shamble::model {

/// What Assimp makes of a file. Adds to `warnings`. Throws InputError.
std::shared_ptr<const aiScene> import_scene(const std::filesystem::path& path,
                                            std::vector<std::string>& warnings);

/// Adds the images that it names to `images`.
Material read_assimp_material(const aiScene& scene, const aiMaterial& source,
                              std::vector<ImageSource>& images);

/// Adds what Assimp leaves out of an FBX file: hidden objects, LOD groups, scale compensation, the blend
/// shapes' weights at rest, where skins were bound, and a warning for each mesh that it dropped.
void restore_fbx_objects(std::string_view bytes, Model& model);

/// Without space after tags, where Assimp can't read a number, and without the declaration of an encoding
/// that the text no longer has.
std::string tidy_collada(std::string_view xml);

/// Makes what Assimp found in a Collada file into the clips that the file means.
void restore_collada_clips(std::string_view xml, std::vector<Animation>& clips);

}  // namespace shamble::model
