#include "game/store/bookmarks.hpp"

#include <fmt/format.h>

#include "core/fields_json.hpp"
#include "game/store/checkpoint_json.hpp"

namespace shamble::store {
namespace {

constexpr int bookmarks_version = 1;

void describe_bookmark(Form& form, Bookmark& bookmark) {
    static const std::vector<std::string_view> difficulties(rules::difficulty_names.begin(),
                                                            rules::difficulty_names.end());
    auto& [level, level_hash, objective, difficulty, checkpoint] = bookmark;
    form.text(saved("level"), level);
    form.text(saved("level_hash"), level_hash);
    form.text(saved("text"), objective);
    form.choice(saved("difficulty"), difficulty, difficulties);
    form.object(saved("start"), view_of(checkpoint, describe_checkpoint));
}

void describe_bookmarks(Form& form, std::vector<Bookmark>& bookmarks) {
    form.list(saved("stories"), list_of(bookmarks, 1000, describe_bookmark));
}

std::string hash_text(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

}  // namespace

rules::Checkpoint Bookmark::start_in(const Level& now, std::vector<std::string>& notices) const {
    const std::vector<Goal>& goals = now.story->goals;
    if (std::ranges::count(hashes_known_for(now), level_hash, hash_text) > 0 &&
        checkpoint.goal < goals.size()) {
        return checkpoint;
    }
    std::optional<std::size_t> nearest;
    const auto apart = [this](std::size_t goal) {
        return std::max(goal, checkpoint.goal) - std::min(goal, checkpoint.goal);
    };
    for (std::size_t goal = 0; goal < goals.size(); ++goal) {
        if (as_first_misread(goals[goal].text) == as_first_misread(objective) &&
            (!nearest || apart(goal) < apart(*nearest))) {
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
    bookmarks_.insert(bookmarks_.begin(),
                      {name, hash_text(hash_of(level)), level.story->goals.at(checkpoint.goal).text,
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
    const auto read = [this](const std::filesystem::path& path) {
        std::vector<Bookmark> bookmarks;
        read_fields(read_versioned(path, "shamble-checkpoints", bookmarks_version),
                    view_of(bookmarks, describe_bookmarks));
        bookmarks_ = std::move(bookmarks);
    };
    file_.load(read, notices_);
}

void Bookmarks::save() {
    OrderedJson root{{"format", "shamble-checkpoints"}, {"version", bookmarks_version}};
    root.update(write_fields(view_of(bookmarks_, describe_bookmarks)));
    file_.save(root.dump(1) + "\n", notices_);
}

}  // namespace shamble::store
