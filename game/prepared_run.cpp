#include "game/prepared_run.hpp"

#include <algorithm>
#include <random>

#include "core/error.hpp"
#include "core/file.hpp"
#include "core/user_folders.hpp"
#include "gpu/device.hpp"
#include "level/city.hpp"
#include "level/plan/plan_file.hpp"
#include "level/quarter.hpp"

namespace shamble::game {
namespace {

// The zombies for which a siege's town is made: before their number is known or in another mode, and at most.
constexpr std::uint32_t usual_town = 10'000;
constexpr std::uint32_t largest_town = 32'000'000;

bool is_scripted(const Options& options) {
    return options.headless || options.autoplay || options.ticks || options.screenshot;
}

std::uint64_t seed_for(const Options& options, const modes::Mode& mode) {
    constexpr std::uint32_t seeds = 1'000'000;  // few enough to pass one on
    const bool repeats = is_scripted(options) || !(mode.is_contest || mode.is_backdrop);
    return options.seed.value_or(repeats ? 1 : std::random_device()() % seeds);
}

bool is_made_to_fit(const Options& options, const modes::Mode& mode) {
    return mode.fit_level != nullptr &&
           options.level.value_or(std::string(mode.default_level)) == modes::generated_quarter;
}

void dress(PreparedRun& run) {
    if (run.setup.mode->dress != nullptr) {
        run.setup.mode->dress(run.level, run.setup.seed);
    }
}

PreparedRun with_level(const modes::RunSetup& setup, const Options& options,
                       const osm::Progress& progress = {}) {
    const bool is_chosen = setup.level == options.level;
    PreparedRun run{setup};
    run.town = is_chosen ? options.town : nullptr;
    run.level =
        run.town                               ? *run.town
        : setup.level == modes::generated_city ? generate_city(setup.seed)
        : setup.level == modes::generated_quarter
            ? generate_siege_town(setup.seed, usual_town)
            : load_level(setup.level, {setup.cell_size, is_chosen ? options.crop : osm::Crop(), progress},
                         run.notices);
    if (is_chosen && !run.town && !run.level.properties.credit.empty()) {
        run.town = std::make_shared<const Level>(run.level);
    }
    if (setup.mode->check_level != nullptr) {
        setup.mode->check_level(run.level, setup);
    }
    dress(run);
    return run;
}

void require_start_in(const Story& story, const rules::Checkpoint& start) {
    const auto require_below = [](const char* key, const std::vector<std::size_t>& numbers,
                                  std::size_t count) {
        for (const std::size_t number : numbers) {
            if (number >= count) {
                throw InputError("start.{}: the level has no number {}", key, number);
            }
        }
    };
    require_below("objective", {start.goal}, story.goals.size());
    if (const std::optional<rules::Progress>& progress = start.progress) {
        require_below("progress.open_doors", progress->open_doors, story.doors.size());
        require_below("progress.taken", progress->taken, story.supplies.size());
        require_below("progress.entered", progress->entered, story.triggers.size());
        require_below("progress.waves", progress->waves, story.waves.size());
    }
}

/// The first release stored only a level's name and hash.
PreparedRun with_named_level(const modes::RunSetup& setup, std::uint64_t level_hash) {
    PreparedRun run = with_level(setup, {});
    if (std::ranges::count(store::hashes_known_for(run.level), level_hash) == 0) {
        throw InputError("the level {} is not as it was when this was recorded", setup.level);
    }
    run.notices.clear();
    return run;
}

PreparedRun replayed_run(const Options& options, const std::filesystem::path& file,
                         bool is_from_menu = false) {
    store::Recording recording = store::load_recording(file);
    modes::RunSetup setup = recording.setup;
    setup.level = options.level.value_or(setup.level);
    try {
        PreparedRun run = recording.level_hash ? with_named_level(setup, *recording.level_hash)
                                               : PreparedRun{setup, std::move(recording.level)};
        if (options.level && !recording.level_hash) {
            run.level.folder = std::filesystem::path(*options.level).parent_path().string();
            run.notices.emplace_back(
                "The recording holds its level, so --level only says where its models are.");
        }
        if (setup.mode->has_checkpoints) {
            require_start_in(*run.level.story, setup.start);
        }
        run.replay = {file, std::move(recording), is_from_menu};
        return run;
    } catch (const InputError& error) {
        throw InputError("{}: {}", file.string(), error.what());
    }
}

PreparedRun continued_run(const Options& options) {
    if (options.mode != nullptr && options.mode->can_be_saved) {
        return loaded_run(saved_run_file());
    }
    std::vector<std::string> notices;
    const store::Bookmarks bookmarks(data_folder(), notices);
    const store::Bookmark* bookmark = bookmarks.find(options.level);
    if (bookmark == nullptr) {
        throw InputError("--continue: {}", !notices.empty() ? notices.back()
                                           : options.level  ? *options.level + " has no checkpoint"
                                                            : "no story has a checkpoint");
    }
    PreparedRun run = resumed_run(options, *bookmark);
    run.setup.difficulty = options.difficulty.value_or(run.setup.difficulty);
    run.notices.insert(run.notices.begin(), notices.begin(), notices.end());
    return run;
}

}  // namespace

PreparedRun first_run(const Options& options) {
    const modes::Mode& unasked = is_scripted(options) ? modes::horde : modes::title;
    PreparedRun run = options.replay   ? replayed_run(options, *options.replay)
                      : options.load   ? loaded_run(*options.load)
                      : options.resume ? continued_run(options)
                                       : new_run(options, options.mode != nullptr ? *options.mode : unasked);
    if (options.objective) {
        if (const std::size_t goals = run.level.story->goals.size(); *options.objective >= goals) {
            throw InputError("--objective {}: those of {} are numbered from 0 to {}", *options.objective,
                             run.setup.level, goals - 1);
        }
        run.setup.start.goal = *options.objective;
    }
    if (const modes::Mode& mode = *run.setup.mode; options.zombies && !mode.is_contest && !mode.is_backdrop) {
        mode.require_room(run.level, *options.zombies);
    }
    run.characters = view::load_character_set(options.characters, run.level, run.setup.mode->has_people);
    return run;
}

PreparedRun new_run(const Options& options, const modes::Mode& mode, std::optional<std::uint64_t> seed,
                    const osm::Progress& progress) {
    return with_level({.mode = &mode,
                       .level = options.level.value_or(std::string(mode.default_level)),
                       .cell_size = options.cell_size,
                       .seed = seed.value_or(seed_for(options, mode)),
                       .civilians = mode.takes_civilians ? options.civilians : 0},
                      options, progress);
}

PreparedRun resumed_run(const Options& options, const store::Bookmark& bookmark) {
    PreparedRun run = with_level({.mode = &modes::story,
                                  .level = bookmark.level,
                                  .cell_size = options.cell_size,
                                  .seed = seed_for(options, modes::story),
                                  .difficulty = bookmark.difficulty},
                                 options);
    run.setup.start = bookmark.start_in(run.level, run.notices);
    run.is_resumed = true;
    return run;
}

std::filesystem::path saved_run_file() {
    return data_folder() / "siege.json";
}

PreparedRun loaded_run(const std::filesystem::path& file) {
    store::Recording recording = store::load_recording(file);
    if (!recording.setup.saved || !recording.controls.empty()) {
        throw InputError("{}: it is a recording, not a saved siege; --replay plays it", file.string());
    }
    return {.setup = std::move(recording.setup), .level = std::move(recording.level), .is_resumed = true};
}

PreparedRun watched_run(const std::filesystem::path& file) {
    return replayed_run({}, file, true);
}

PreparedRun trial_run(const Options& options, Level level, const modes::Mode& mode, std::size_t first_goal) {
    PreparedRun run{.level = std::move(level), .is_trial = true};
    run.beginning = {.goal = first_goal, .place = run.level.player_start};
    run.setup = {
        .mode = &mode, .level = run.level.name, .seed = options.seed.value_or(1), .start = run.beginning};
    dress(run);
    return run;
}

PreparedRun repeated(PreparedRun run, const rules::World& world) {
    if (!run.replay) {
        run.setup.saved = world.outcome == rules::RunOutcome::won ? nullptr : run.setup.saved;
        run.setup.start = world.outcome == rules::RunOutcome::won
                              ? run.beginning
                              : world.story_state.reached.value_or(run.setup.start);
    }
    return run;
}

modes::HordeSizes horde_sizes(const Options& options, const modes::Mode& mode, const Level& level,
                              bool is_trial) {
    // A card's memory is a fair guide to its speed. Main memory is no guide to a built-in GPU's.
    const std::size_t memory =
        gpu::shares_main_memory() ? 0 : gpu::allocated_bytes() + gpu::free_bytes().value_or(0);
    const std::uint32_t on_a_gpu = memory > 5000 * mebibyte   ? 500'000
                                   : memory > 2500 * mebibyte ? 100'000
                                                              : 20'000;
    modes::HordeSizes sizes =
        !is_trial && is_made_to_fit(options, mode)
            ? modes::HordeSizes{largest_town, largest_town}
            : mode.horde_sizes(level, mode.is_contest ? 0 : options.zombies.value_or(0));
    sizes.suitable = std::min(sizes.suitable, gpu::device().software ? mode.horde_in_software : on_a_gpu);
    return sizes;
}

void apply_choices(PreparedRun& run, const Options& options, const store::PlayerSettings& settings) {
    if (run.replay || run.setup.saved) {
        return;
    }
    const modes::Mode& mode = *run.setup.mode;
    const modes::HordeSizes sizes = horde_sizes(options, mode, run.level, run.is_trial);
    const std::optional<std::uint32_t> wanted = mode.is_contest    ? settings.zombies
                                                : mode.is_backdrop ? std::nullopt
                                                                   : options.zombies;
    run.setup.zombies = std::min(wanted.value_or(sizes.suitable), sizes.largest);
    // A story whose waves take no share of the horde has no size to cut.
    if (wanted && *wanted > run.setup.zombies && run.setup.zombies > 0) {
        run.notices.push_back(fmt::format("{} has room for at most {} zombies, so the horde is cut from {}.",
                                          run.level.name, run.setup.zombies, *wanted));
    }
    run.setup.difficulty = run.is_resumed ? run.setup.difficulty : settings.difficulty;
    if (!run.is_trial && is_made_to_fit(options, mode)) {
        run.level = generate_siege_town(run.setup.seed, run.setup.zombies);
    } else if (mode.fit_level != nullptr) {
        mode.fit_level(run.level, run.setup);
    }
}

}  // namespace shamble::game
