// The folder of the last runs' recordings. All that the menu shows of one is in its name, so listing them
// reads no file, and a file with any other name is the player's own.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/file.hpp"
#include "game/store/recording.hpp"

namespace shamble::store {

inline constexpr std::size_t most_replays = 12;
inline constexpr std::uintmax_t most_replay_bytes = 256 * mebibyte;  ///< together; the latest stays anyway

struct KeptReplay {
    std::filesystem::path file;
    std::uint64_t number = 0;  ///< it orders them, whatever the clock said
    std::string date;          ///< when the run began, like 2027-01-31
    std::string time;          ///< like 09-05
    std::string mode;
    int seconds = 0;
    rules::RunOutcome outcome = rules::RunOutcome::playing;
};

/// The latest first.
std::vector<KeptReplay> list_replays(const std::filesystem::path& folder);

/// Adds one, and then removes the oldest beyond the limits. `began` is like 2027-01-31_09-05. Throws
/// InputError.
void keep_replay(const std::filesystem::path& folder, const Recording& recording, const std::string& began,
                 rules::RunOutcome outcome, std::uintmax_t most_bytes = most_replay_bytes);

}  // namespace shamble::store
