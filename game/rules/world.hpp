#pragma once

#include <deque>
#include <map>
#include <set>
#include <span>

#include "core/random.hpp"
#include "game/rules/components.hpp"
#include "game/rules/controls.hpp"
#include "game/rules/game_event.hpp"
#include "game/rules/route.hpp"
#include "game/rules/siege/siege_state.hpp"
#include "game/rules/story/story_state.hpp"
#include "game/rules/versions.hpp"
#include "sim/messages.hpp"

namespace shamble::rules {

enum class RunOutcome : std::uint8_t { playing, won, lost };
inline constexpr std::array outcome_names{"playing", "won", "lost"};

/// What the player should do now.
struct Objective {
    std::string text;
    std::optional<glm::vec2> place;
    float radius = 0.0F;            ///< metres round the place that count as being there
    std::optional<int> ticks_left;  ///< shown as a clock
    float progress = 0.0F;          ///< up to 1; shown as a bar
};

struct RunStats {
    int wave = 0;  ///< from 1; 0 before the first, and in a mode without waves
    std::uint64_t kills = 0;
    std::uint32_t most_kills_a_tick = 0;
    std::uint64_t ticks_played = 0;
    std::uint64_t broken_cells = 0;
};

/// A stretch of wall, door or prop that the horde has clawed at.
struct Barrier {
    Rectangle area;
    float foot = 0.0F;    ///< metres above the street
    float damage = 0.0F;  ///< as a share of its strength; at 1 it has broken
    std::uint64_t struck_tick = 0;

    bool is_under_attack(std::uint64_t tick) const {
        return damage < 1.0F && tick < struck_tick + ticks_in(3.0F);
    }
};

/// A swing or a shot whose hits the crowd has yet to report.
struct PendingAttack {
    std::uint64_t tick = 0;
    bool is_shot = false;
    glm::vec2 origin{0.0F};
    glm::vec2 direction{0.0F};
    float reach = 0.0F;
    std::optional<Entity> barrel;  ///< at the end of a shot's reach
    bool is_stopped = false;       ///< a wall or a barrel ends it
    float height = 0.0F;           ///< of the origin
    float slope = 0.0F;
    std::uint32_t ray = 0;  ///< of a shot: its place in the tick's commands
    int damage = 0;
    float burst = 0.0F;  ///< the radius of the blast where it lands
    enum class By : std::uint8_t { player, turret, ricochet };
    By by = By::player;
};

/// Where zombies were frozen, until they thaw.
struct IcePatch {
    glm::vec2 centre{0.0F};
    float radius = 0.0F;
    std::uint64_t thaw_tick = 0;
};

/// How the systems behave where modes differ. A script sets them as it begins.
struct RuleSwitches {
    bool doors_stay_barred = false;    ///< otherwise no deed may ever open them, so the player can
    bool deeds_affect_player = false;  ///< their gait, their health and the ride out
    bool routes_avoid_props = false;   ///< as they always do on a level with doors
    bool besieged = false;             ///< see `besiege`
};

/// All the state of a game but its zombies and its script.
struct World {
    /// With the player at the level's start, with only the bat. The story's waves take shares of `horde`.
    World(Level level, std::uint64_t seed, Difficulty chosen, std::uint32_t horde = 0,
          int version = latest_version);

    VersionedTuning versioned;
    // The rows that its rules version has.
    std::span<const WeaponRow> available_weapons;
    std::span<const Upgrade> available_upgrades;

    Collider collider;
    RuleSwitches switches;
    bool follows_heights = false;  ///< the crowd must; otherwise every wall stops every weapon
    Difficulty difficulty;
    Random random;
    Entities entities;
    Entity player;
    RunOutcome outcome = RunOutcome::playing;
    std::uint64_t tick = 0;
    RunStats stats;
    Objective objective;
    std::optional<Route> route;  ///< to the objective's place
    StoryState story_state;
    Toolbox toolbox;
    std::optional<SiegeState> siege;

    std::vector<const Upgrade*> offer;
    int offers_owed = 0;
    std::uint32_t kills_since_drop = 0;
    std::uint64_t next_drop_tick = 0;
    std::deque<PendingAttack> pending_attacks;
    std::deque<IcePatch> ice;                             ///< the oldest first
    std::map<std::pair<float, float>, Barrier> barriers;  ///< by their south-west corners
    std::set<std::size_t> broken_props;                   ///< of Level::props

    // This tick's inputs.
    Controls controls;
    sim::Events events;
    // And its outputs.
    sim::Commands commands;
    std::vector<GameEvent> game_events;

    /// One of the player's components.
    template <typename Component>
    Component& own() {
        return entities.get<Component>(player);
    }
    template <typename Component>
    const Component& own() const {
        return entities.get<Component>(player);
    }

    const Level& level() const { return collider.level(); }
    const Terrain& terrain() const { return collider.terrain(); }
    const Story& story() const { return *level().story; }
    /// Null unless the run is a story.
    const Goal* goal() const { return story_state.goal ? &story().goals[*story_state.goal] : nullptr; }

    /// Nothing for any other item, such as a key whose name a later version gave to a weapon.
    std::optional<Weapon> weapon_named(std::string_view item) const;

    /// The one way to change the terrain. The crowd and the renderer find the change among `commands`.
    void change_cells(const CellChange& change);

    /// Whether any cell, or any door once it is shut, is raised, climbable or breakable.
    bool needs_heights() const;
    /// The next set_objective finds it anew.
    void forget_route() { route_is_stale_ = true; }

    /// In the last tick.
    bool has_event(EventKind kind) const;
    /// Adds an event at the player's place.
    void emit(EventKind kind, std::string text = {});
    /// Also finds the route, if the place is new or the ways to it have changed.
    void set_objective(Objective wanted);
    /// Does nothing to a game that has already ended.
    void end(RunOutcome result, std::string why);

    /// A hash of the state that matters most, by which a replay notices that it has gone astray.
    std::uint64_t digest() const;

private:
    // As they were when a route among doors was last found.
    glm::vec2 routed_place_{0.0F};
    std::uint32_t routed_access_ = 0;
    bool route_is_stale_ = false;
    bool route_led_ = false;  ///< from the player
};

}  // namespace shamble::rules
