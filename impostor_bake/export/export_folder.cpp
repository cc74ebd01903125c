#include "impostor_bake/export/export_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <vector>

#include "core/error.hpp"
#include "core/file.hpp"
#include "core/file_claims.hpp"
#include "core/hash.hpp"
#include "core/paths.hpp"
#include "core/text.hpp"
#include "impostor_bake/export/atlas_export.hpp"
#include "impostor_bake/export/three_export.hpp"

namespace shamble::bake {

std::string text_checksum(std::string_view bytes) {
    return fmt::format("{:016x}", stable_hash(decode_text(bytes)));
}

ExportFolder::ExportFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
    std::filesystem::path existing = absolute_path(folder_);
    while (!std::filesystem::exists(existing) && existing.has_relative_path()) {  // A drive may be missing.
        existing = existing.parent_path();
    }
    if (!std::filesystem::is_directory(existing)) {
        throw InputError("cannot export to {}: {} is not a folder", folder_.string(), existing.string());
    }
    require_writable(existing / exported_description);
    if (std::filesystem::is_regular_file(folder_ / exported_description)) {
        find_earlier_files();
    }
}

/// By the description's format and its number of frames, so that no edit to it can name another file.
void ExportFolder::find_earlier_files() try {
    const auto shallow = [](int depth, auto /*event*/, const auto& /*value*/) { return depth < 4; };
    const auto json = nlohmann::json::parse(read_to_replace(std::string(exported_description)), shallow);
    if (json.at("format") == three_format) {
        earlier_files_.emplace(exported_description);
        for (const std::string_view file : three_files) {
            // The description may have been copied into a project that has a page of its own.
            if (const std::string name(file);
                name.ends_with(".png") ||
                (std::filesystem::is_regular_file(folder_ / name) &&
                 json.at("checksums").at(name) == text_checksum(read_to_replace(name)))) {
                earlier_files_.insert(name);
            }
        }
    } else if (json.at("format") == atlas_format) {
        earlier_files_.emplace(exported_description);
        for (int frame = 0; frame < std::min(json.at("frames").get<int>(), most_frames); ++frame) {
            for (const std::string_view channel : exported_channels) {
                earlier_files_.insert(exported_file(channel, frame));
            }
        }
    }
} catch (const nlohmann::json::exception&) {
    earlier_files_.clear();
} catch (const InputError&) {
    earlier_files_.clear();
}

std::string ExportFolder::read_to_replace(const std::string& name) {
    read_files_.insert(name);
    return read_file(folder_ / name, 4 * mebibyte);
}

void ExportFolder::claim(const std::string& name) const {
    if (read_files_.contains(name)) {
        require_writable(folder_ / name);
    } else {
        claim_output(folder_ / name);
    }
}

void ExportFolder::require_free(std::string_view name) const {
    if (!earlier_files_.contains(std::string(name)) && std::filesystem::exists(folder_ / name)) {
        throw InputError(
            "{}: the export would replace this file, which is not as an export left it; move it away, or "
            "choose another folder",
            (folder_ / name).string());
    }
}

void ExportFolder::write(const ExportedFiles& files) const {
    std::filesystem::create_directories(folder_);
    std::vector<FileToWrite> writes;
    for (const auto& [name, bytes] : files) {
        writes.push_back({folder_ / name, bytes});
        claim(name);
    }
    std::vector<std::filesystem::path> stale;
    for (const std::string& name : earlier_files_) {
        if (!files.contains(name) && std::filesystem::is_regular_file(folder_ / name)) {
            claim(name);  // It may be this run's texture.
            stale.push_back(folder_ / name);
        }
    }
    write_files(writes);
    for (const std::filesystem::path& file : stale) {
        std::filesystem::remove(file);
    }
}

}  // namespace shamble::bake
