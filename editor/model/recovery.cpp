#include "editor/model/recovery.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <random>

#include "core/error.hpp"
#include "core/file.hpp"
#include "core/json_reader.hpp"
#include "core/text.hpp"
#include "level/plan/plan_file.hpp"

namespace shamble::editor {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view recovery_key = "recovery";

/// JSON can't hold a path that is not UTF-8. Such a level comes back untitled.
std::string path_for_json(const fs::path& path) {
    return as_utf8(path.string()) == path.string() ? path.string() : "";
}

/// Older editors wrote "SIZE-HASH", with a hash that was their compiler's own. A level of that size that is
/// no newer than the recovery file is most likely the same one. If it isn't, a save still keeps a backup.
bool has_old_fingerprint_that_fits(const LevelFile& file, const fs::path& recovery) {
    std::error_code absent;
    return file.fingerprint.starts_with(fmt::format("{}-", fs::file_size(file.path, absent))) &&
           fs::last_write_time(file.path, absent) <= fs::last_write_time(recovery, absent);
}

}  // namespace

RecoveryFile::RecoveryFile(const fs::path& folder) {
    std::random_device random;
    path_ = folder / fmt::format("{:08x}{:08x}.json", random(), random());
}

std::vector<RecoveryFile> RecoveryFile::abandoned(const fs::path& folder) {
    std::vector<std::pair<fs::file_time_type, fs::path>> found;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (entry.path().extension() == ".json") {
            found.emplace_back(entry.last_write_time(ignored), entry.path());
        }
    }
    std::ranges::sort(found, std::greater());
    std::vector<RecoveryFile> files;
    for (const auto& [time, path] : found) {
        RecoveryFile file(folder);
        file.path_ = path;
        file.lock_ = FileLock(file.lock_path());
        if (file.lock_.held()) {
            files.push_back(std::move(file));
        }
    }
    return files;
}

void RecoveryFile::keep(const Plan& plan, const LevelFile& file) {
    finish();
    if (!lock_.held()) {
        std::error_code reported_by_the_write;
        fs::create_directories(path_.parent_path(), reported_by_the_write);
        lock_ = FileLock(lock_path());
    }
    const nlohmann::json owner{{"version", recovery_version},
                               {"file", path_for_json(file.path)},
                               {"folder", path_for_json(file.folder)},
                               {"fingerprint", file.fingerprint}};
    Plan marked = plan;
    // The level may itself be a recovery file that was opened by hand.
    std::erase_if(marked.foreign_members, [](const auto& member) { return member.first == recovery_key; });
    marked.foreign_members.emplace_back(recovery_key, owner.dump());
    writing_ = std::async(std::launch::async, [path = path_, marked = std::move(marked)] {
        write_file(path, encode_plan(marked));
    });
}

bool RecoveryFile::busy() const {
    return writing_.valid() && writing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
}

std::optional<std::string> RecoveryFile::finish() {
    try {
        if (writing_.valid()) {
            writing_.get();
        }
    } catch (const InputError& error) {
        return error.what();
    }
    return std::nullopt;
}

void RecoveryFile::discard() {
    finish();
    std::error_code absent;
    fs::remove(path_, absent);
    fs::remove(lock_path(), absent);
    lock_ = {};
}

OpenLevel RecoveryFile::read() const {
    Plan plan = load_plan(path_.string()).plan;
    const auto member = std::ranges::find(plan.foreign_members, recovery_key,
                                          [](const auto& pair) { return std::string_view(pair.first); });
    if (member == plan.foreign_members.end()) {
        return {std::move(plan), {}};
    }
    const JsonValue owner = JsonValue::parse(member->second, path_.string());
    if (owner["version"].number(1, 1e9) > recovery_version) {
        owner["version"].refuse(
            fmt::format("it is from a newer Shamble; this one reads version {}", recovery_version));
    }
    LevelFile file{.path = owner["file"].text(),
                   .folder = owner["folder"].text(),
                   .fingerprint = std::string(owner["fingerprint"].text())};
    if (has_old_fingerprint_that_fits(file, path_)) {
        file.accept_change();
    }
    plan.foreign_members.erase(member);
    return {std::move(plan), std::move(file)};
}

fs::path RecoveryFile::lock_path() const {
    return fs::path(path_).replace_extension(".lock");
}

}  // namespace shamble::editor
