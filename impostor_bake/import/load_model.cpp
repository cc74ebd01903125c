#include "impostor_bake/import/load_model.hpp"

#include <algorithm>
#include <utility>

#include "core/isolation.hpp"
#include "core/text.hpp"
#include "impostor_bake/import/finish_model.hpp"
#include "impostor_bake/import/limits.hpp"
#include "impostor_bake/import/model_bytes.hpp"
#include "impostor_bake/import/readers.hpp"

namespace shamble::model {
namespace {

/// Enough for any sound file of that size. A glTF file's size says little, since its data may lie beside it.
IsolationLimits limits_for(std::size_t file_bytes, bool is_gltf) {
    const auto mebibytes = static_cast<int>(file_bytes / mebibyte);
    if (is_gltf) {
        return {.memory_bytes = 2 * most_unpacked_bytes + 4 * file_bytes, .processor_seconds = 60};
    }
    return {.memory_bytes = std::min(256 * mebibyte + 200 * file_bytes, 4096 * mebibyte),
            .processor_seconds = 5 + 3 * mebibytes};
}

template <Model (*Read)(std::string_view, const std::filesystem::path&)>
std::string read_and_pack(std::string_view bytes, const std::filesystem::path& path) {
    Model model = Read(bytes, path);
    finish_model(model);
    return pack_model(std::move(model));
}

Model read_any_format(std::string_view bytes, const std::filesystem::path& path) {
    const std::string extension = lower_case(path.extension().string());
    const bool binary_fbx = bytes.starts_with("Kaydara FBX Binary");
    if (bytes.starts_with("IDP2") || extension == ".md2") {
        return parse_md2(bytes);
    }
    const bool named_gltf = extension == ".gltf" || extension == ".glb";
    const bool is_gltf = bytes.starts_with("glTF") ||
                         (named_gltf && trimmed(decode_text(bytes.substr(0, 256))).starts_with('{'));
    if (named_gltf && !is_gltf) {
        throw InputError("not a glTF file: it starts with neither \"glTF\" nor JSON");
    }
    if (!is_gltf && !binary_fbx && !assimp_reads(extension)) {
        throw InputError("not a model: expected glTF, GLB, FBX, Collada, OBJ or MD2");
    }
    // Assimp and Draco crash, loop or allocate without end on some damaged files.
    return unpack_model(run_isolated(is_gltf ? read_and_pack<read_gltf> : read_and_pack<read_with_assimp>,
                                     bytes, path, limits_for(bytes.size(), is_gltf)));
}

}  // namespace

Model load_model(const std::filesystem::path& path) {
    const std::string bytes = read_file(path, most_file_bytes);
    return reading(path.string(), [&] {
        Model model = read_any_format(bytes, path);
        if (model.meshes.empty() && model.clips.empty()) {
            throw InputError("it has neither triangles nor animation{}",
                             model.warnings.empty() ? "" : ": " + model.warnings.front());
        }
        return model;
    });
}

}  // namespace shamble::model
