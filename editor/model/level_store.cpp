#include "editor/model/level_store.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/file.hpp"
#include "core/file_claims.hpp"
#include "core/hash.hpp"
#include "core/paths.hpp"
#include "core/text.hpp"
#include "editor/model/edits.hpp"
#include "editor/model/own_models.hpp"
#include "level/level_file.hpp"
#include "level/plan/plan_file.hpp"

namespace shamble::editor {
namespace {

namespace fs = std::filesystem;

/// Empty if there is no file. Throws InputError.
std::string bytes_at(const fs::path& path) {
    constexpr std::size_t largest_backup = 1024 * mebibyte;
    std::error_code absent;
    return fs::is_regular_file(path, absent) && !fs::is_empty(path, absent) ? read_file(path, largest_backup)
                                                                            : "";
}

std::string fingerprint_of(std::string_view bytes) {
    return bytes.empty() ? "" : fmt::format("{}:{:016x}", bytes.size(), stable_hash(bytes));
}

std::string fingerprint_at(const fs::path& path) {
    try {
        return fingerprint_of(bytes_at(path));
    } catch (const InputError&) {  // A save will say why.
        return {};
    }
}

bool is_imported(const fs::path& path) {
    return std::ranges::count(imported_extensions, lower_case(path.extension().string())) > 0;
}

bool is_as_the_editor_writes(const std::string& bytes) {
    try {
        return encode_plan(decode_plan(decode_text(bytes), "")) == bytes;
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

bool LevelFile::changed_on_disk() const {
    const std::string now = fingerprint_at(path);
    return !now.empty() && now != fingerprint && now != seen_fingerprint;
}

void LevelFile::accept_change() {
    seen_fingerprint = fingerprint_at(path);
}

Plan empty_plan(std::string name, glm::vec2 metres, float cell_size) {
    Plan plan{.properties = {.name = std::move(name)}, .cell_size = cell_size};
    resize_plan(plan, metres);
    plan.player_start = glm::vec2(plan.cells / 2) * cell_size;
    return plan;
}

OpenLevel open_level_file(const std::string& name_or_path, const ImportOptions& options) {
    // Taken first, so that a change during the reading is noticed later. An extract may be far too large.
    std::string fingerprint = is_imported(name_or_path) ? "" : fingerprint_at(name_or_path);
    LoadedPlan loaded = load_plan(name_or_path, options);
    LevelFile file{.folder = absolute_path(loaded.folder)};
    if (loaded.origin == LoadedPlan::Origin::own_format) {
        file.path = absolute_path(name_or_path);
        file.folder = file.path.parent_path();
        file.fingerprint = fingerprint.empty() ? fingerprint_at(file.path) : std::move(fingerprint);
    }
    return {std::move(loaded.plan), std::move(file), std::move(loaded.warnings)};
}

OpenLevel open_or_start(const std::string& name_or_path, const ImportOptions& options) {
    std::error_code unreadable;
    if (fs::status(name_or_path, unreadable).type() != fs::file_type::not_found ||
        is_imported(name_or_path) ||
        std::ranges::binary_search(shipped_level_names(), lower_case(name_or_path))) {
        return open_level_file(name_or_path, options);
    }
    const fs::path path = absolute_path(as_level_path(name_or_path));
    if (fs::exists(path, unreadable)) {
        return open_level_file(path.string(), options);
    }
    require_writable(path);
    claim_input(path);
    return {empty_plan(as_utf8(path.stem().string())), {.path = path, .folder = path.parent_path()}};
}

fs::path as_level_path(fs::path path) {
    if (lower_case(path.extension().string()) != ".json") {
        path += ".json";
    }
    return path;
}

std::optional<fs::path> save_level(Document& document, LevelFile& file, const fs::path& path) {
    const fs::path target = absolute_path(path);
    require_writable(target);
    document.commit();
    Plan plan = document.plan();
    take_models_along(plan, file.folder, target.parent_path());
    const std::string text = encode_plan(plan);
    // What could not be opened again must not replace what can.
    build_level(decode_plan(text, target.string()));

    std::optional<fs::path> backup;
    if (const std::string old = bytes_at(target);
        !old.empty() && old != text &&
        (target != file.path || fingerprint_of(old) != file.fingerprint || !is_as_the_editor_writes(old))) {
        backup = keep_copy(old, [&target](int number) {
            return target.string() + (number > 1 ? fmt::format(".{}.bak", number) : ".bak");
        });
    }
    write_file(target, text);
    if (plan != document.plan()) {
        document.change("Rename models") = std::move(plan);
    }
    document.mark_saved();
    file = {.path = target, .folder = target.parent_path(), .fingerprint = fingerprint_of(text)};
    return backup;
}

}  // namespace shamble::editor
