#include "impostor_bake/export/export_folder.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <vector>

#include "core/error.hpp"
#include "core/file.hpp"
#include "core/file_claims.hpp"
#include "impostor_bake/export/atlas_export.hpp"
#include "impostor_bake/export/three_export.hpp"

namespace shamble::bake {
namespace {

/// By its format and its number of frames, so that no edit to a description can name another file.
std::set<std::string> files_described_by(const std::filesystem::path& description) try {
    const auto shallow = [](int depth, auto /*event*/, const auto& /*value*/) { return depth < 4; };
    const auto json = nlohmann::json::parse(read_file(description, 4 * mebibyte), shallow);
    std::set<std::string> names{std::string(exported_description)};
    if (json.at("format") == three_format) {
        names.insert(three_files.begin(), three_files.end());
    } else if (json.at("format") == atlas_format) {
        for (int frame = 0; frame < std::min(json.at("frames").get<int>(), most_frames); ++frame) {
            for (const std::string_view channel : exported_channels) {
                names.insert(exported_file(channel, frame));
            }
        }
    } else {
        names.clear();
    }
    return names;
} catch (const nlohmann::json::exception&) {
    return {};
} catch (const InputError&) {
    return {};
}

}  // namespace

ExportFolder::ExportFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
    std::filesystem::path existing = std::filesystem::absolute(folder_);
    while (!std::filesystem::exists(existing)) {
        existing = existing.parent_path();
    }
    if (!std::filesystem::is_directory(existing)) {
        throw InputError("cannot export to {}: {} is not a folder", folder_.string(), existing.string());
    }
    require_writable(existing / exported_description);
    if (std::filesystem::is_regular_file(folder_ / exported_description)) {
        earlier_files_ = files_described_by(folder_ / exported_description);
    }
}

void ExportFolder::require_free(std::string_view name) const {
    if (!earlier_files_.contains(std::string(name)) && std::filesystem::exists(folder_ / name)) {
        throw InputError(
            "{}: the export would replace this file, which is not from an export; choose another folder",
            (folder_ / name).string());
    }
}

void ExportFolder::write(const ExportedFiles& files) const {
    std::filesystem::create_directories(folder_);
    std::vector<FileToWrite> writes;
    for (const auto& [name, bytes] : files) {
        writes.push_back({folder_ / name, bytes});
        // An earlier description was read in order to replace it.
        if (name != exported_description || !std::filesystem::exists(folder_ / name)) {
            claim_output(folder_ / name);
        }
    }
    std::vector<std::filesystem::path> stale;
    for (const std::string& name : earlier_files_) {
        if (!files.contains(name) && std::filesystem::is_regular_file(folder_ / name)) {
            claim_output(stale.emplace_back(folder_ / name));  // It may be this run's texture.
        }
    }
    write_files(writes);
    for (const std::filesystem::path& file : stale) {
        std::filesystem::remove(file);
    }
}

}  // namespace shamble::bake
