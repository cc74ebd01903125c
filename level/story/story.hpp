// All of a level that the game's rules bring to life. Metres, seconds, and degrees anticlockwise from +X.
// Parts name each other by id. docs/story-format.md describes them as a level maker sees them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/geometry.hpp"

namespace shamble {

/// The items that mean something to the rules. Any other name is a key, which is only carried.
inline constexpr std::array<std::string_view, 7> known_items{"bat",    "gun",   "bomb",  "flamethrower",
                                                             "freeze", "x_ray", "medkit"};

/// How well the player walks.
enum class Gait : std::uint8_t { fit, limping, hobbling };
inline constexpr std::array<std::string_view, 3> gait_names{"fit", "limping", "hobbling"};

/// One thing that happens.
struct Deed {
    enum class Verb : std::uint8_t {
        say,     ///< the dialogue `target`
        send,    ///< the wave `target`
        open,    ///< the door `target`
        close,   ///< likewise
        give,    ///< `count` of the item `target`
        follow,  ///< the person `target` follows the player
        play,    ///< the sound `target`
        walk,    ///< the person `target` goes to the trigger `place`
        gait,    ///< the player's becomes `gait`
        wound,   ///< the player loses `count` health, but never the last of it
        ride,    ///< the player leaves in the nearest prop whose model is `target`, which wins the story
    };

    Verb verb = Verb::say;
    std::string target;
    int count = 1;
    std::string place;
    Gait gait = Gait::fit;

    bool operator==(const Deed&) const = default;
};

/// A double door. It cuts its own doorway through the wall that it stands in.
struct Door {
    static constexpr float width = 2.0F;
    static constexpr float usual_strength = 60.0F;  ///< outside stories

    std::string id;
    glm::vec2 position{0.0F};
    float heading = 0.0F;           ///< the way through it, to the nearest right angle
    std::string key;                ///< the item that opens it; with none, anyone can
    bool barred = false;            ///< only a deed opens it
    bool open = false;              ///< at the start
    std::optional<float> strength;  ///< seconds that one walker needs to claw through

    bool operator==(const Door&) const = default;
};

struct Supply {
    std::string id;
    glm::vec3 position{0.0F};
    std::string item = "medkit";
    int count = 1;

    bool operator==(const Supply&) const = default;
};

/// A sound that loops at a place.
struct SoundSource {
    glm::vec3 position{0.0F};
    std::string sound = "indoor_hum";

    bool operator==(const SoundSource&) const = default;
};

struct SpawnArea {
    std::string id;
    Rectangle box;

    bool operator==(const SpawnArea&) const = default;
};

/// A friendly character.
struct Person {
    std::string id;
    std::string name;             ///< as the player reads it
    std::string model = "nurse";  ///< a shipped person's name, or a file as for Prop::model
    glm::vec2 position{0.0F};
    float heading = 0.0F;
    std::vector<Deed> deeds;  ///< when first talked to

    bool operator==(const Person&) const = default;
};

struct Trigger {
    std::string id;
    Rectangle box;
    std::vector<Deed> deeds;  ///< when the player first enters it

    bool operator==(const Trigger&) const = default;
};

struct Dialogue {
    struct Line {
        std::string speaker;
        std::string text;

        bool operator==(const Line&) const = default;
    };

    std::string id;
    std::vector<Line> lines;

    bool operator==(const Dialogue&) const = default;
};

struct Wave {
    enum class Kind : std::uint8_t { mixed, walker, runner, brute };

    std::string id;
    std::string area;  ///< a spawn area
    int count = 10;
    Kind kind = Kind::mixed;
    float seconds = 0.0F;  ///< over which they appear
    bool chasing = true;
    float horde = 0.0F;  ///< the share of the run's horde that comes besides `count`

    bool operator==(const Wave&) const = default;
};

/// An objective. They are met in order, and the last one wins the story.
struct Goal {
    enum class Task : std::uint8_t {
        reach,    ///< the trigger `target`
        talk,     ///< to the person `target`
        take,     ///< the supply `target`
        open,     ///< the door `target`
        kill,     ///< `count` zombies
        survive,  ///< for `count` seconds
        use,      ///< the item `target`
    };

    std::string text;
    Task task = Task::reach;
    std::string target;
    int count = 1;
    bool checkpoint = false;  ///< the game is saved as it begins
    std::vector<Deed> on_start;
    std::vector<Deed> on_done;
    std::string hint;  ///< in which an action's name in braces stands for the player's button

    bool operator==(const Goal&) const = default;
};

struct Story {
    std::vector<Door> doors;
    std::vector<Supply> supplies;
    std::vector<SoundSource> sounds;
    std::vector<SpawnArea> spawn_areas;  ///< Level::spawn_areas, with their ids
    std::vector<Person> people;
    std::vector<Trigger> triggers;
    std::vector<Dialogue> dialogues;
    std::vector<Wave> waves;
    std::vector<Goal> goals;

    bool operator==(const Story&) const = default;
};

/// The place in its list of the part with an id.
template <typename Part>
std::optional<std::size_t> index_named(const std::vector<Part>& parts, std::string_view id) {
    const auto found = std::ranges::find(parts, id, &Part::id);
    return id.empty() || found == parts.end() ? std::nullopt
                                              : std::optional<std::size_t>(found - parts.begin());
}

}  // namespace shamble
