#include "game/opening.hpp"

#include "core/error.hpp"
#include "core/user_folders.hpp"
#include "game/session.hpp"
#include "game/store/bookmarks.hpp"

namespace shamble::game {
namespace {

store::RunSetup setup_of(const Options& options) {
    const bool scripted = options.headless || options.autoplay || options.ticks || options.screenshot;
    const store::Mode unasked = options.resume ? store::Mode::story
                                : scripted     ? store::Mode::horde
                                               : store::Mode::title;
    const store::Mode mode = options.mode == store::Mode::title ? unasked : options.mode;
    return {.mode = mode,
            .level = options.level.value_or(default_level(mode)),
            .cell_size = options.cell_size,
            .seed = options.seed.value_or(scripted || mode == store::Mode::sandbox ? 1 : fresh_seed()),
            .difficulty = options.difficulty.value_or(rules::Difficulty::normal),
            .start = {.goal = options.objective.value_or(0)}};
}

store::Bookmark last_bookmark(const Options& options, std::vector<std::string>& notices) {
    const store::Bookmarks bookmarks(data_folder(), notices);
    const store::Bookmark* bookmark = bookmarks.find(options.level);
    if (bookmark == nullptr) {
        throw InputError("--continue: {}", !notices.empty() ? notices.back()
                                           : options.level  ? *options.level + " has no checkpoint"
                                                            : "no story has a checkpoint");
    }
    return *bookmark;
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

/// Whatever is wrong is told under the recording's name.
Level recorded_level(const store::RunSetup& setup, std::uint64_t hash, const std::filesystem::path& file) {
    try {
        Level level = level_for(setup);
        if (store::hash_of(level) != hash) {
            throw InputError("the level {} is not as it was when this was recorded", setup.level);
        }
        if (setup.mode == store::Mode::story) {
            require_start_in(*level.story, setup.start);
        } else if (setup.mode == store::Mode::sandbox) {
            require_room(setup.mode, level, setup.zombies);
        }
        return level;
    } catch (const InputError& error) {
        throw InputError("{}: {}", file.string(), error.what());
    }
}

}  // namespace

Opening::Opening(const Options& options) : setup(setup_of(options)) {
    std::optional<store::Bookmark> bookmark;
    if (options.replay) {
        replay = store::load_recording(*options.replay);
        setup = replay->setup;
        setup.level = options.level.value_or(setup.level);
    } else if (options.resume) {
        bookmark = last_bookmark(options, notices);
        setup.level = bookmark->level;
        setup.difficulty = options.difficulty.value_or(bookmark->difficulty);
    }
    level = replay && options.replay ? recorded_level(setup, replay->level_hash, *options.replay)
                                     : level_for(setup, &notices);
    if (bookmark) {
        setup.start = bookmark->start_in(level, notices);
    }
    if (const std::size_t goals = level.story->goals.size();
        options.objective && *options.objective >= goals) {
        throw InputError("--objective {}: those of {} are numbered from 0 to {}", *options.objective,
                         setup.level, goals - 1);
    }
    if (options.zombies) {
        require_room(setup.mode, level, *options.zombies);
    }
    character_set = view::load_character_set(options.characters, level);
}

Opening::Opening(const Options& options, Level ready, store::Mode mode, std::size_t first_goal)
    : setup{.mode = mode,
            .level = ready.name,
            .seed = options.seed.value_or(1),
            .start = {.goal = first_goal, .place = ready.player_start}},
      level(std::move(ready)),
      trial(true) {
    dress_for(setup, level);
    character_set = view::load_character_set(options.characters, level);
}

}  // namespace shamble::game
