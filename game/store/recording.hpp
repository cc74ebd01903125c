#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "game/modes/modes.hpp"
#include "game/rules/controls.hpp"
#include "level/level.hpp"

namespace shamble::store {

using modes::RunSetup;

inline constexpr std::size_t ticks_a_check = 120;
inline constexpr std::size_t most_recorded_ticks = 3'000'000;  ///< nearly 14 hours

/// The state after the last tick.
struct RunEnd {
    std::uint64_t digest = 0;                 ///< World::digest
    std::optional<std::uint64_t> state_hash;  ///< with the crowd's; a run that a signal ended has none

    bool operator==(const RunEnd&) const = default;
};

struct Recording {
    RunSetup setup;
    Level level;                              ///< built and dressed
    std::optional<std::uint64_t> level_hash;  ///< version 1 has this instead; it is read, and never written
    std::vector<rules::Controls> controls;    ///< one for each tick
    std::vector<std::uint64_t> checks;        ///< World::digest after every ticks_a_check
    std::optional<RunEnd> end;                ///< the first release stored none

    bool operator==(const Recording&) const = default;
};

/// Of all in a level that can change a run.
std::uint64_t hash_of(const Level& level);
/// That, and the one that the first release stored if the level's file is in Windows-1252.
std::array<std::uint64_t, 2> hashes_known_for(const Level& level);
/// With Windows-1252's punctuation as the control characters that the first release took it for.
std::string as_first_misread(std::string_view text);

/// What --level takes, so that it holds in any folder.
std::string lasting_name(const std::string& level);

/// Both throw InputError; loading does for a recording of rules that this release lacks too.
void save_recording(const std::filesystem::path& path, const Recording& recording);
Recording load_recording(const std::filesystem::path& path);

}  // namespace shamble::store
