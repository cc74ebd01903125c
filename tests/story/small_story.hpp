#pragma once

#include "level/plan/plan.hpp"
#include "tests/game/fake_crowd.hpp"

namespace shamble::test {

/// Three rooms in a row, each 10 m by 8 m, with the player in the west one at (5, 5). The door "first" at
/// (11, 5) needs the "brass key" that lies at (3, 8); "second" at (21, 5) is barred until "ann" at (15, 7) is
/// talked to, and she then follows. The trigger "end" and the spawn area "den" are in the east room. There
/// are no objectives.
Plan three_rooms();

/// Three rooms with objectives: open the first door, talk to Ann (a checkpoint), kill three (another), and
/// reach the end. Nothing says to fetch the key.
Plan small_story();

/// Rooms in a row, with a random task in each, random furniture, and keys and barred doors between them.
Plan random_story(std::uint64_t seed);

FakeRun story_run(const Plan& plan, rules::Checkpoint start = {});

/// Lets the bot play until the story ends, `until` holds or the ticks run out.
void let_bot_play(FakeRun& run, int ticks, const std::function<bool(const rules::World&)>& until = {});

}  // namespace shamble::test
