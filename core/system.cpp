#include "core/system.hpp"

#include <algorithm>
#include <cctype>

#include "core/assets.hpp"
#include "core/error.hpp"
#include "core/paths.hpp"
#include "core/platform.hpp"
#include "core/process.hpp"

namespace shamble {
namespace {

std::filesystem::path& chosen_asset_folder() {
    static std::filesystem::path folder;
    return folder;
}

/// The Windows zip has its programs at the top, where a player looks for them.
bool programs_lie_at_top() {
    std::error_code ignored;
    return std::filesystem::is_directory(platform::program_file().parent_path() / "share" / "shamble",
                                         ignored);
}

}  // namespace

void use_asset_folder(const std::filesystem::path& folder) {
    if (std::error_code ignored; !std::filesystem::is_directory(folder, ignored)) {
        throw InputError("{}: there is no such folder of Shamble's assets", folder.string());
    }
    chosen_asset_folder() = resolved_path(folder);
}

std::filesystem::path asset_folder() {
    if (!chosen_asset_folder().empty()) {
        return chosen_asset_folder();
    }
    const std::filesystem::path folder = platform::program_file().parent_path();
    return (programs_lie_at_top() ? folder : folder.parent_path()) / "share" / "shamble";
}

std::string shell_word(std::string_view text) {
    const auto is_plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 ||
               std::string_view("+-./:=@_").find(static_cast<char>(letter)) != std::string_view::npos;
    };
    return !text.empty() && std::ranges::all_of(text, is_plain) ? std::string(text)
                                                                : platform::quoted_argument(text);
}

std::filesystem::path sibling_program(const std::string& name) {
    const std::filesystem::path top = asset_folder().parent_path().parent_path();
    return (programs_lie_at_top() ? top : top / "bin") / (name + SHAMBLE_PROGRAM_SUFFIX);
}

}  // namespace shamble
