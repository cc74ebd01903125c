#include "editor/model/own_models.hpp"

#include <algorithm>
#include <map>

#include "content/character_file.hpp"
#include "core/error.hpp"
#include "core/file.hpp"
#include "core/paths.hpp"
#include "core/text.hpp"
#include "level/prop_file.hpp"

namespace shamble::editor {
namespace {

namespace fs = std::filesystem;

bool holds_bytes(const fs::path& path, std::string_view bytes) {
    std::error_code unreadable;
    return fs::file_size(path, unreadable) == bytes.size() && read_file(path, bytes.size()) == bytes;
}

bool leads_inwards(const fs::path& relative) {
    return !relative.empty() && relative.is_relative() && *relative.begin() != "..";
}

/// As a whole `.imp` file. Throws InputError.
std::string baked_bytes(const fs::path& source) {
    const fs::path baked =
        shamble::is_imp_file(source) ? source : baked_file_of({.model = absolute_path(source).string()}, {});
    std::string bytes = read_file(baked, most_character_bytes);
    decode_character(bytes, source.string());
    return bytes;
}

/// A name in a level is UTF-8, and its backslashes are taken for slashes.
std::string store_model(std::string_view bytes, const fs::path& folder, const fs::path& wanted) {
    std::string stem = as_utf8((wanted.parent_path() / wanted.stem()).generic_string());
    std::ranges::replace(stem, '\\', '_');
    const std::string extension =
        lower_case(wanted.extension().string()) == ".imp" ? wanted.extension().string() : ".imp";
    std::string name;
    keep_copy(bytes, [&](int number) {
        name = stem + (number > 1 ? fmt::format("_{}", number) : "") + extension;
        return folder / name;
    });
    return name;
}

}  // namespace

bool is_own_model(std::string_view model) {
    return model.find('.') != std::string_view::npos;
}

std::set<std::string> own_models_of(const Plan& plan) {
    std::set<std::string> models;
    const auto note = [&models](const auto& thing) {
        if (is_own_model(thing.model)) {
            models.insert(thing.model);
        }
    };
    std::ranges::for_each(plan.props, note);
    std::ranges::for_each(plan.story.people, note);
    return models;
}

std::string bring_in(const fs::path& source, const fs::path& folder) {
    const std::string bytes = baked_bytes(source);
    const fs::path within = relative_path(source, folder);
    const bool is_there = leads_inwards(within) && shamble::is_imp_file(source);
    return store_model(bytes, folder, is_there ? within : "models" / source.filename());
}

void take_models_along(Plan& plan, const fs::path& from, const fs::path& to) {
    if (std::error_code absent; fs::equivalent(from, to, absent)) {
        return;
    }
    std::map<std::string, std::string> new_names;
    for (const std::string& model : own_models_of(plan)) {
        std::string bytes;
        try {
            bytes = baked_bytes(from / model);
        } catch (const InputError&) {
            continue;
        }
        const fs::path path = fs::path(model).lexically_normal();
        new_names[model] = store_model(bytes, to, leads_inwards(path) ? path : "models" / path.filename());
    }
    const auto follow = [&new_names](auto& thing) {
        if (const auto renamed = new_names.find(thing.model); renamed != new_names.end()) {
            thing.model = renamed->second;
        }
    };
    std::ranges::for_each(plan.props, follow);
    std::ranges::for_each(plan.story.people, follow);
}

fs::path keep_copy(std::string_view bytes, const std::function<fs::path(int)>& name) {
    for (int number = 1;; ++number) {
        fs::path path = name(number);
        std::error_code reported_by_the_write;
        if (!fs::exists(fs::symlink_status(path, reported_by_the_write))) {
            fs::create_directories(path.parent_path(), reported_by_the_write);
            write_file(path, bytes);
            return path;
        }
        if (holds_bytes(path, bytes)) {
            return path;
        }
    }
}

}  // namespace shamble::editor
