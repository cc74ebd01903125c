#pragma once

#include "game/store/recording.hpp"
#include "game/store/stored_file.hpp"

namespace shamble::store {

/// Where the player has got to in one level's story.
struct Bookmark {
    std::string level;       ///< as lasting_name gives it
    std::string level_hash;  ///< in hexadecimal
    std::string objective;   ///< its text
    rules::Difficulty difficulty = rules::Difficulty::normal;
    rules::Checkpoint checkpoint;

    /// Where to go on in the level as it is now. If it has changed, that is at the objective with the same
    /// text, or else at the beginning, and a notice says so.
    rules::Checkpoint start_in(const Level& now, std::vector<std::string>& notices) const;
    bool operator==(const Bookmark&) const = default;
};

inline constexpr std::size_t most_bookmarks = 32;

/// The last checkpoint of each story, and their file (docs/game.md). Trouble with it becomes a notice.
class Bookmarks {
public:
    /// `notices` must outlive it.
    Bookmarks(const std::filesystem::path& data_folder, std::vector<std::string>& notices);

    /// That of a level, or the latest of any. Null if there is none.
    const Bookmark* find(const std::optional<std::string>& level) const;
    void keep(const RunSetup& setup, const Level& level, const rules::Checkpoint& checkpoint);
    /// For a story that has been won.
    void forget(const std::string& level);

private:
    void load();
    void save();

    KeptFile file_;
    std::vector<std::string>& notices_;
    std::vector<Bookmark> bookmarks_;  ///< the latest first
};

}  // namespace shamble::store
