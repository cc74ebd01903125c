#include "level/prop_file.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "content/character_file.hpp"
#include "core/error.hpp"
#include "core/file.hpp"
#include "core/file_claims.hpp"
#include "core/hash.hpp"
#include "core/paths.hpp"
#include "core/process.hpp"
#include "core/system.hpp"
#include "core/text.hpp"
#include "core/user_folders.hpp"

namespace shamble {
namespace {

constexpr std::size_t most_prop_model_bytes = 1024 * mebibyte;

/// Buffers, materials and pictures near a model, the materials first since they name pictures.
std::set<std::pair<bool, std::filesystem::path>> possible_companions(const std::filesystem::path& model) {
    constexpr std::array<std::string_view, 9> extensions{".mtl", ".bin", ".png", ".jpg", ".jpeg",
                                                         ".tga", ".bmp", ".pcx", ".webp"};
    constexpr int most_entries = 2000;
    constexpr int deepest = 2;
    std::set<std::pair<bool, std::filesystem::path>> found;
    std::error_code fault;
    std::filesystem::recursive_directory_iterator entry(
        model.parent_path(), std::filesystem::directory_options::skip_permission_denied, fault);
    for (int seen = 0; !fault && entry != end(entry) && seen < most_entries; ++seen, entry.increment(fault)) {
        const std::string extension = lower_case(entry->path().extension().string());
        std::error_code ignored;
        if (std::ranges::count(extensions, extension) > 0 && entry->is_regular_file(ignored) &&
            entry->file_size(ignored) > 0) {
            found.emplace(extension != ".mtl", entry->path());
        }
        if (entry.depth() == deepest) {
            entry.disable_recursion_pending();
        }
    }
    return found;
}

/// Changes with the model, and with the files that it names or that are named after it.
std::string content_key(const std::filesystem::path& model) {
    std::string content = read_file(model, most_prop_model_bytes);
    std::string mentions = lower_case(content) + lower_case(model.stem().string());
    for (const auto& [is_leaf, path] : possible_companions(model)) {
        const std::string stem = lower_case(path.stem().string());
        // The guess below is too wide to refuse an output on, such as the last run's screenshot.
        if (is_claimed_output(path) && stem != lower_case(model.stem().string()) &&
            mentions.find(lower_case(path.filename().string().substr(stem.rfind(' ') + 1))) ==
                std::string::npos) {
            continue;
        }
        // A glTF file escapes spaces and other signs, so only the first word is looked for.
        if (mentions.find(stem.substr(0, stem.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-"))) !=
            std::string::npos) {
            const std::string bytes = read_file(path, most_prop_model_bytes);
            content += std::to_string(stable_hash(bytes));
            mentions += is_leaf ? "" : lower_case(bytes);
        }
    }
    return fmt::format("{:016x}", stable_hash(content));
}

void bake_prop(const std::filesystem::path& model, const std::filesystem::path& baked) {
    fmt::print(stderr, "Baking the prop {}\n", model.string());
    std::error_code left_to_the_baker;
    std::filesystem::create_directories(baked.parent_path(), left_to_the_baker);
    // A level has many props, so each gets fewer views than a still model would by itself.
    const ProgramResult result =
        run_to_end(sibling_program("shamble-bake"),
                   std::array<std::string, 5>{model.string(), "-o", baked.string(), "--cell", "64"});
    if (result.status != 0) {
        const std::string_view output = trimmed(result.output);
        throw InputError("{}: the prop can't be baked: {}", model.string(),
                         output.empty() ? fmt::format("status {}", result.status)
                                        : std::string(output.substr(output.rfind('\n') + 1)));
    }
    LineReader lines(result.output);
    while (const std::optional<std::string_view> line = lines.next()) {
        if (line->starts_with("warning")) {
            fmt::print(stderr, "{}\n", *line);
        }
    }
}

}  // namespace

std::filesystem::path baked_file_of(const Prop& prop, const std::filesystem::path& level_folder) {
    if (find_shipped_prop(prop.model) != nullptr) {
        return asset_folder() / "props" / (prop.model + ".imp");
    }
    std::filesystem::path model = absolute_path(level_folder / prop.model);
    if (lower_case(model.extension().string()) == ".imp") {
        return model;
    }
    std::filesystem::path baked = cache_folder() / "props" / (content_key(model) + ".imp");
    try {
        load_character(baked);
    } catch (const InputError&) {  // It is missing, damaged or from another version.
        bake_prop(model, baked);
    }
    return baked;
}

}  // namespace shamble
