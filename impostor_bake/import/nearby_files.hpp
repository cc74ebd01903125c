#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace shamble::model {

/// The files around a model, among which its textures and clips lie wherever the model says they do.
class NearbyFiles {
public:
    explicit NearbyFiles(const std::filesystem::path& model);

    /// The file at a path that the model stores, or else the nearest of that name in any letter case.
    std::optional<std::filesystem::path> find(std::string_view stored_path);

    /// Likewise, or else an image of the same name in another format: artists convert them.
    std::optional<std::filesystem::path> find_image(std::string_view stored_path);

    /// Those in the model's folder and in its folders whose names start with `folder_prefix`.
    std::vector<std::filesystem::path> beside(std::string_view folder_prefix);

private:
    /// Nearest first: the model's folder, those below it, then texture folders beside and above it.
    const std::vector<std::filesystem::path>& all();

    std::filesystem::path folder_;
    std::optional<std::vector<std::filesystem::path>> all_;
};

/// By its extension, whether it is an image that can be decoded.
bool is_image_file(const std::filesystem::path& path);

}  // namespace shamble::model
