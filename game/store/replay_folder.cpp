#include "game/store/replay_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>

namespace shamble::store {
namespace {

/// By RunOutcome.
constexpr std::array<std::string_view, 3> replay_results{"left", "won", "lost"};

std::string replay_name(std::uint64_t number, std::string_view began, std::string_view mode, int seconds,
                        rules::RunOutcome outcome) {
    return fmt::format("run{:04}_{}_{}_{}s_{}.json", number, began, mode, seconds,
                       rules::row(replay_results, outcome));
}

/// Nothing unless the name is just as the game would have made it.
std::optional<KeptReplay> replay_at(const std::filesystem::path& file) {
    const std::string name = file.filename().string();
    int number = 0;
    int seconds = 0;
    std::array<char, 11> date{};
    std::array<char, 6> time{};
    std::array<char, 17> mode{};
    if (std::sscanf(name.c_str(), "run%9d_%10[-0-9]_%5[-0-9]_%16[a-z]_%6d", &number, date.data(), time.data(),
                    mode.data(), &seconds) != 5 ||
        seconds < 0) {
        return std::nullopt;
    }
    for (const auto outcome : {rules::RunOutcome::playing, rules::RunOutcome::won, rules::RunOutcome::lost}) {
        KeptReplay replay{
            file,   static_cast<std::uint64_t>(number), date.data(), time.data(), mode.data(), seconds,
            outcome};
        if (name ==
            replay_name(replay.number, replay.date + "_" + replay.time, replay.mode, seconds, outcome)) {
            return replay;
        }
    }
    return std::nullopt;
}

}  // namespace

std::vector<KeptReplay> list_replays(const std::filesystem::path& folder) {
    std::vector<KeptReplay> replays;
    std::error_code fault;
    for (std::filesystem::directory_iterator entry(folder, fault); !fault && entry != end(entry);
         entry.increment(fault)) {
        std::error_code gone;
        if (std::optional replay = replay_at(entry->path());
            replay && is_regular_file(entry->symlink_status(gone))) {
            replays.push_back(std::move(*replay));
        }
    }
    std::ranges::sort(replays, std::greater(), &KeptReplay::number);
    return replays;
}

void keep_replay(const std::filesystem::path& folder, const Recording& recording, const std::string& began,
                 rules::RunOutcome outcome, std::uintmax_t most_bytes) {
    std::error_code ignored;  // The write tells of a folder that can't be made.
    std::filesystem::create_directories(folder, ignored);
    const std::vector<KeptReplay> earlier = list_replays(folder);
    const auto seconds =
        static_cast<int>((recording.controls.size() + sim::ticks_per_second - 1) / sim::ticks_per_second);
    const std::filesystem::path file =
        folder / replay_name(earlier.empty() ? 1 : earlier.front().number + 1, began,
                             recording.setup.mode->name, seconds, outcome);
    save_recording(file, recording);

    const auto size_of = [](const std::filesystem::path& path) {
        std::error_code gone;
        const std::uintmax_t size = std::filesystem::file_size(path, gone);
        return gone ? 0 : size;
    };
    std::uintmax_t bytes = size_of(file);
    for (std::size_t index = 0; index < earlier.size(); ++index) {
        bytes += size_of(earlier[index].file);
        if (index + 1 >= most_replays || bytes > most_bytes) {
            std::filesystem::remove(earlier[index].file, ignored);
        }
    }
}

}  // namespace shamble::store
