// All that the rest of the game knows of a mode. It asks for a field, and never for which mode it is.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "game/rules/rules.hpp"
#include "scenes/approaches.hpp"
#include "sim/definition.hpp"

namespace shamble::modes {

struct Mode;
using rules::required;

/// With the controls, all that decides a run.
struct RunSetup {
    const Mode* mode = nullptr;
    std::string level;  ///< as --level takes it
    float cell_size = 1.0F;
    std::uint32_t zombies = 0;
    std::uint64_t seed = 1;
    rules::Difficulty difficulty = rules::Difficulty::normal;
    rules::Checkpoint start;  ///< in a mode that has checkpoints
    int rules_version = rules::latest_version;
    std::uint32_t civilians = 0;                     ///< in the sandbox
    std::shared_ptr<const rules::SavedSiege> saved;  ///< from which it goes on, or null

    /// The ticks that had run before it was saved.
    std::uint64_t first_tick() const {
        return saved && saved->player.progress ? saved->player.progress->ticks : 0;
    }
    bool operator==(const RunSetup&) const = default;
};

struct CrowdSetup {
    sim::CrowdDefinition definition;
    Rectangle overview;  ///< what an aerial camera should take in
};

struct HordeSizes {
    std::uint32_t suitable = 0;
    std::uint32_t largest = 0;
};

// What modes share.

/// The level that the seed generates, as --level names it.
inline constexpr std::string_view generated_city = "city";
/// The same for a siege's town, which is made for the horde's size too.
inline constexpr std::string_view generated_quarter = "quarter";

template <typename Script>
std::unique_ptr<rules::Script> make_script(const RunSetup& setup) {
    return std::make_unique<Script>(setup);
}

/// An empty crowd with room for the setup's zombies, tuned to its difficulty.
CrowdSetup empty_crowd_of(sim::Tuning tuning, const Level& level, const RunSetup& setup);
/// With the zombies' own tuning.
CrowdSetup empty_crowd(const Level& level, const RunSetup& setup);
/// The same for a script that calls rules::besiege, with the horde_tuning.
CrowdSetup empty_besieging_crowd(const Level& level, const RunSetup& setup);
/// The siege's zombies, without the kinds of other sides, if the setup's rules have them.
sim::Tuning horde_tuning(const RunSetup& setup);
/// With civilians, and with soldiers whose guns keep pace with so many zombies.
sim::Tuning tuning_with_the_living(std::uint32_t zombies);
/// The starting ammunition of every weapon, and a medkit.
void equip_for_a_run(rules::World& world);
scenes::Barriers barriers_in(const RunSetup& setup);
/// For zombies that fill a level's spawn areas.
HordeSizes sizes_for_open_ground(const Level& level, std::uint32_t asked);
void require_open_ground(const Level& level, std::uint32_t zombies);
/// Adds a street's props and lights to a bare level that has no rooms or doors.
void dress_street(Level& level, std::uint64_t seed);
/// The same, but no prop closes a cell.
void dress_street_keeping_walls(Level& level, std::uint64_t seed);

enum class HudLayout : std::uint8_t {
    tools,  ///< the weapons, and the sandbox's plot, clock and profiler
    waves,  ///< the wave and the kills, with the objective at the top
    quest,  ///< the objective and what has been found
    siege,  ///< the horde, the civilians and the supplies, with the objective at the top
};

struct ModeTexts {
    std::string_view menu = required;
    std::string_view editor = required;  ///< among the ways to play a level
    std::string_view won = "YOU WON";
    std::string_view lost = "GAME OVER";
};

/// Of a mode that gives points.
struct Scoring {
    std::string_view file = "scores.json";  ///< of its best scores, which no other mode shares
    std::string_view heading = "ESCAPE";    ///< over them
    std::string_view points = "SCORE";
    std::string_view stage = "Wave";  ///< what RunStats::wave counts
    bool by_difficulty = true;
};

/// Its functions throw InputError for what can't be played.
struct Mode {
    std::string_view name = required;  ///< as --mode and recordings have it
    ModeTexts texts = required;
    std::string_view default_level = required;

    std::unique_ptr<rules::Script> (*script)(const RunSetup&) = required;
    CrowdSetup (*crowd)(const Level&, const RunSetup&) = empty_crowd;
    /// Of a level that was read from its file. May be null.
    void (*check_level)(const Level&, const RunSetup&) = nullptr;
    /// Null leaves a level as it is.
    void (*dress)(Level&, std::uint64_t seed) = dress_street;
    /// Once the horde's size is known. May be null.
    void (*fit_level)(Level&, const RunSetup&) = nullptr;

    /// Whatever the device. `asked` is --zombies, or 0.
    HordeSizes (*horde_sizes)(const Level&, std::uint32_t asked) = sizes_for_open_ground;
    /// Of --zombies, unless it is a contest, whose horde is cut to fit. It says how many would.
    void (*require_room)(const Level&, std::uint32_t zombies) = require_open_ground;
    std::uint32_t horde_in_software = required;  ///< that a device with no GPU runs well

    /// Null if a run leaves no score.
    double (*points)(const rules::World&) = nullptr;
    Scoring scoring;
    /// A game, which is won or lost. Any other never ends, so it needs no pause, hides nothing from the air,
    /// and leaves the menu's horde and a fresh seed alone.
    bool is_contest = true;
    bool takes_civilians = false;  ///< as --civilians gives them
    bool has_checkpoints = false;
    bool can_be_saved = false;  ///< at any moment, with its crowd
    /// Behind the menu: nobody has the controls, and the camera is its own.
    bool is_backdrop = false;

    HudLayout hud = required;
    bool close_camera = false;  ///< as indoors, but for a crowd in the open
    bool has_people = false;    ///< its crowd has civilians and soldiers
    /// Of the day, in clear air, so many ticks into a run. It is for the picture alone. Null is a foggy
    /// night.
    float (*hour)(float ticks) = nullptr;
};

}  // namespace shamble::modes
