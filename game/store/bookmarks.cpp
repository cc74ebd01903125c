#include "game/store/bookmarks.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "game/store/checkpoint_json.hpp"

namespace shamble::store {
namespace {

constexpr int bookmarks_version = 1;

std::vector<Bookmark> read_bookmarks(const std::filesystem::path& path) {
    std::vector<Bookmark> bookmarks;
    for (const JsonValue& entry :
         read_versioned(path, "shamble-checkpoints", bookmarks_version)["stories"].elements(0, 1000)) {
        bookmarks.push_back({std::string(entry["level"].text()), read_wide(entry["level_hash"], 16),
                             std::string(entry["text"].text()),
                             read_choice<rules::Difficulty>(entry["difficulty"], rules::difficulty_names),
                             read_checkpoint(entry["start"])});
    }
    return bookmarks;
}

}  // namespace

rules::Checkpoint Bookmark::start_in(const Level& now, std::vector<std::string>& notices) const {
    const std::vector<Goal>& goals = now.story->goals;
    if (hash_of(now) == level_hash && checkpoint.goal < goals.size()) {
        return checkpoint;
    }
    std::optional<std::size_t> nearest;
    const auto apart = [this](std::size_t goal) {
        return std::max(goal, checkpoint.goal) - std::min(goal, checkpoint.goal);
    };
    for (std::size_t goal = 0; goal < goals.size(); ++goal) {
        if (goals[goal].text == objective && (!nearest || apart(goal) < apart(*nearest))) {
            nearest = goal;
        }
    }
    notices.push_back(fmt::format("{} has changed since the checkpoint, so the story {}.", level,
                                  nearest ? "goes on afresh from " + in_quotes(objective) : "starts again"));
    return {.goal = nearest.value_or(0)};
}

Bookmarks::Bookmarks(const std::filesystem::path& data_folder, std::vector<std::string>& notices)
    : file_(data_folder / "checkpoints.json"), notices_(notices) {
    load();
}

const Bookmark* Bookmarks::find(const std::optional<std::string>& level) const {
    const auto found =
        level ? std::ranges::find(bookmarks_, lasting_name(*level), &Bookmark::level) : bookmarks_.begin();
    return found == bookmarks_.end() ? nullptr : &*found;
}

void Bookmarks::keep(const RunSetup& setup, const Level& level, const rules::Checkpoint& checkpoint) {
    load();  // Another copy of the game may have saved another story.
    const std::string name = lasting_name(setup.level);
    std::erase_if(bookmarks_, [&name](const Bookmark& bookmark) { return bookmark.level == name; });
    bookmarks_.insert(bookmarks_.begin(), {name, hash_of(level), level.story->goals.at(checkpoint.goal).text,
                                           setup.difficulty, checkpoint});
    bookmarks_.resize(std::min(bookmarks_.size(), most_bookmarks));
    save();
}

void Bookmarks::forget(const std::string& level) {
    load();
    const std::string name = lasting_name(level);
    if (std::erase_if(bookmarks_, [&name](const Bookmark& bookmark) { return bookmark.level == name; }) > 0) {
        save();
    }
}

void Bookmarks::load() {
    file_.load([this](const std::filesystem::path& path) { bookmarks_ = read_bookmarks(path); }, notices_);
}

void Bookmarks::save() const {
    nlohmann::ordered_json root{{"format", "shamble-checkpoints"},
                                {"version", bookmarks_version},
                                {"stories", nlohmann::json::array()}};
    for (const Bookmark& bookmark : bookmarks_) {
        root["stories"].push_back({{"level", as_utf8(bookmark.level)},
                                   {"level_hash", fmt::format("{:016x}", bookmark.level_hash)},
                                   {"text", bookmark.objective},
                                   {"difficulty", rules::row(rules::difficulty_names, bookmark.difficulty)},
                                   {"start", json_of(bookmark.checkpoint)}});
    }
    file_.save(root.dump(1) + "\n", notices_);
}

}  // namespace shamble::store
