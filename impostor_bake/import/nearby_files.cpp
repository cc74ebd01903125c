#include "impostor_bake/import/nearby_files.hpp"

#include <algorithm>
#include <deque>

#include "impostor_bake/import/names.hpp"

namespace shamble::model {
namespace {

namespace fs = std::filesystem;

// A model in a home folder must not start a search of the whole disk.
constexpr std::size_t most_entries_searched = 20'000;
constexpr int folders_down = 3;
constexpr int folders_up = 2;

std::vector<fs::directory_entry> entries_of(const fs::path& folder, std::size_t& allowance) {
    std::vector<fs::directory_entry> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error);
         !error && entry != fs::directory_iterator() && allowance > 0; entry.increment(error), --allowance) {
        if (!entry->path().filename().string().starts_with('.')) {
            entries.push_back(*entry);
        }
    }
    std::sort(entries.begin(), entries.end());
    return entries;
}

/// Breadth first. With `textures_only`, it enters only those of the top folder's folders named for textures.
void collect_files(const fs::path& top, bool textures_only, std::vector<fs::path>& files) {
    std::size_t allowance = most_entries_searched;
    std::error_code ignored;
    for (std::deque<std::pair<fs::path, int>> folders{{top, 0}}; !folders.empty(); folders.pop_front()) {
        const auto [folder, depth] = folders.front();
        for (const fs::directory_entry& entry : entries_of(folder, allowance)) {
            if (entry.is_regular_file(ignored)) {
                files.push_back(entry.path());
            } else if (depth < folders_down && entry.is_directory(ignored) &&
                       (!textures_only || depth > 0 ||
                        has_word(words_of(entry.path().filename().string()),
                                 {"tex*", "image*", "img", "maps", "material*", "skin*", "sourceimages"}))) {
                folders.emplace_back(entry.path(), depth + 1);
            }
        }
    }
}

fs::path with_forward_slashes(std::string_view stored_path) {
    std::string path(stored_path);
    std::replace(path.begin(), path.end(), '\\', '/');
    return path;
}

/// How many of the last parts of two paths are the same but for letter case.
int shared_ending(fs::path left, fs::path right) {
    int count = 0;
    for (;
         left.has_filename() && lower_case(left.filename().string()) == lower_case(right.filename().string());
         ++count) {
        left = left.parent_path();
        right = right.parent_path();
    }
    return count;
}

}  // namespace

NearbyFiles::NearbyFiles(const fs::path& model)
    : folder_(model.has_parent_path() ? model.parent_path() : ".") {}

const std::vector<fs::path>& NearbyFiles::all() {
    if (!all_) {
        std::vector<fs::path> files;
        collect_files(folder_, false, files);
        fs::path above = folder_;
        for (int step = 0; step < folders_up; ++step) {
            above /= "..";
            collect_files(above, true, files);
        }
        all_ = std::move(files);
    }
    return *all_;
}

std::optional<fs::path> NearbyFiles::find(std::string_view stored_path) {
    const fs::path wanted = with_forward_slashes(stored_path);
    std::error_code ignored;
    if (fs::is_regular_file(folder_ / wanted, ignored)) {
        return folder_ / wanted;
    }
    std::optional<fs::path> best;
    int best_ending = 0;
    for (const fs::path& file : all()) {
        if (const int ending = shared_ending(wanted, file); ending > best_ending) {
            best = file;
            best_ending = ending;
        }
    }
    // The end of a path from another computer may still lead there from a folder above the model.
    for (fs::path rest = wanted.parent_path(), ending = wanted.filename(); !best && rest.has_filename();
         rest = rest.parent_path()) {
        ending = rest.filename() / ending;
        for (const fs::path& file : {folder_ / ".." / ending, folder_ / "../.." / ending}) {
            best = !best && fs::is_regular_file(file, ignored) ? file : best;
        }
    }
    return best;
}

std::optional<fs::path> NearbyFiles::find_image(std::string_view stored_path) {
    std::optional<fs::path> same_name = find(stored_path);
    if (same_name && is_image_file(*same_name)) {
        return same_name;
    }
    const std::string stem = lower_case(with_forward_slashes(stored_path).stem().string());
    for (const fs::path& file : all()) {
        if (is_image_file(file) && lower_case(file.stem().string()) == stem) {
            return file;
        }
    }
    return same_name;
}

std::vector<fs::path> NearbyFiles::beside(std::string_view folder_prefix) {
    std::vector<fs::path> files;
    for (const fs::path& file : all()) {
        const fs::path within = file.lexically_relative(folder_);
        if (!within.has_parent_path() || lower_case(within.generic_string()).starts_with(folder_prefix)) {
            files.push_back(file);
        }
    }
    return files;
}

bool is_image_file(const fs::path& path) {
    const std::string extension = lower_case(path.extension().string());
    return has_word({&extension, 1},
                    {".png", ".jpg", ".jpeg", ".bmp", ".tga", ".gif", ".psd", ".ppm", ".pcx", ".webp"});
}

}  // namespace shamble::model
