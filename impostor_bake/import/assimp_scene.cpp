#include "impostor_bake/import/assimp_scene.hpp"

#include <assimp/DefaultIOSystem.h>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <assimp/Importer.hpp>
#include <deque>

#include "impostor_bake/import/limits.hpp"
#include "impostor_bake/import/names.hpp"
#include "impostor_bake/import/nearby_files.hpp"
#include "impostor_bake/import/readers.hpp"

namespace shamble::model {
namespace {

/// Gives Assimp only ordinary files, found as textures are, and text in the one encoding that it reads.
class FilesForAssimp : public Assimp::IOSystem {
public:
    explicit FilesForAssimp(const std::filesystem::path& model) : nearby_(model) {}

    bool Exists(const char* name) const override { return disk_.Exists(name); }
    char getOsSeparator() const override { return disk_.getOsSeparator(); }
    void Close(Assimp::IOStream* file) override { disk_.Close(file); }

    Assimp::IOStream* Open(const char* name, const char* mode) override {
        const std::string extension = lower_case(std::filesystem::path(name).extension().string());
        std::error_code ignored;
        const auto file = std::filesystem::is_regular_file(name, ignored) ? name : nearby_.find(name);
        if (extension == ".mtl") {
            materials_found_ = materials_found_ || file;
            materials_name_ =
                materials_name_.empty() ? std::filesystem::path(name).filename().string() : materials_name_;
        }
        if (!file) {
            return nullptr;
        }
        const bool is_text = extension == ".obj" || extension == ".mtl" || extension == ".dae";
        if (!is_text || std::filesystem::is_empty(*file, ignored)) {
            return disk_.Open(file->string().c_str(), mode);
        }
        std::string& text = texts_.emplace_back(decode_text(read_file(*file, most_file_bytes)) + "\n");
        if (extension == ".dae") {
            text = tidy_collada(text);
        }
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(text.data()), text.size());
    }

    std::string missing_materials() const { return materials_found_ ? "" : materials_name_; }

private:
    Assimp::DefaultIOSystem disk_;
    NearbyFiles nearby_;
    std::deque<std::string> texts_;
    std::string materials_name_;
    bool materials_found_ = false;
};

bool animates_missing_nodes(const aiScene& scene) {
    for (const aiAnimation* clip : std::span(scene.mAnimations, scene.mNumAnimations)) {
        for (const aiNodeAnim* channel : std::span(clip->mChannels, clip->mNumChannels)) {
            if (std::string_view(channel->mNodeName.C_Str()).find("$AssimpFbx$") != std::string_view::npos &&
                scene.mRootNode->FindNode(channel->mNodeName) == nullptr) {
                return true;
            }
        }
    }
    return false;
}

const aiScene& read_with_pivots(Assimp::Importer& importer, const std::filesystem::path& path, bool pivots) {
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, pivots);
    // Not JoinIdenticalVertices, which tears skins: finish_model welds.
    const aiScene* scene =
        importer.ReadFile(path.string(), aiProcess_Triangulate | aiProcess_TransformUVCoords);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        const std::string_view cause = importer.GetErrorString();
        if (cause.find("bad_alloc") != std::string_view::npos) {
            throw std::bad_alloc();
        }
        throw InputError("it is damaged, cut off or not what its name says: {}",
                         printable(trimmed(cause.substr(0, 200))));
    }
    return *scene;
}

}  // namespace

bool assimp_reads(const std::string& extension) {
    return !extension.empty() && Assimp::Importer().IsExtensionSupported(extension);
}

std::shared_ptr<const aiScene> import_scene(const std::filesystem::path& path,
                                            std::vector<std::string>& warnings) {
    const auto importer = std::make_shared<Assimp::Importer>();
    auto* files = new FilesForAssimp(path);
    importer->SetIOHandler(files);  // It takes ownership.
    importer->SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer->SetPropertyBool(AI_CONFIG_IMPORT_REMOVE_EMPTY_BONES, false);

    // With FBX pivots kept as nodes, Assimp poses Mixamo's clips wrongly. With them folded away it does worse
    // by Maya's, and shows it by animating pivot nodes that it didn't make.
    const aiScene* scene = &read_with_pivots(*importer, path, false);
    if (animates_missing_nodes(*scene)) {
        scene = &read_with_pivots(*importer, path, true);
    }
    if (!files->missing_materials().empty()) {
        warnings.push_back(
            fmt::format("the material file {} was not found; put it beside the model, or give the colours "
                        "with --texture IMAGE",
                        printable(files->missing_materials())));
    }
    return {importer, scene};
}

}  // namespace shamble::model
