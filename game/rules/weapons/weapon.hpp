// All that the game knows of a special weapon. Metres and seconds. Models, sounds and effects are named, as
// in a level, so that the rules need none of them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "game/rules/icon.hpp"
#include "game/rules/table.hpp"

namespace shamble::rules {

struct World;

enum class WeaponTrigger : std::uint8_t {
    held,      ///< it fires for as long as the button is down
    released,  ///< the button sets WeaponState::throw_range while it is down, and fires as it comes up
};

struct AmmunitionRules {
    std::string_view name = required;  ///< in the plural
    int starting = required;           ///< in a horde run, in which 0 leaves the weapon to be found
    int in_a_drop = required;
    int most = required;
};

/// What kills leave on the ground.
struct DropKind {
    std::string_view model = required;  ///< a shipped prop
    float weight = required;            ///< its chance among the others, when the player has none of it
    glm::vec3 colour = required;        ///< of its light
};

/// How an item of a story is drawn where it lies.
struct ItemModel {
    std::string_view name = required;  ///< a shipped prop
    float scale = 1.2F;
};

struct WeaponLook {
    /// The end of the name of the player's character that holds it. Empty hands have none, and no recoil.
    std::string_view held = required;
    std::string_view sound = required;
    bool sound_loops = false;                            ///< for as long as it fires
    std::array<std::string_view, 2> effects = required;  ///< of view/feedback.hpp; either may be empty
    float shake = 0.0F;                                  ///< from 0 to 1
    Icon icon = required;
};

struct WeaponHint {
    std::string_view text = required;
    std::optional<float> zombie_within;  ///< it waits for one so near; otherwise it shows once in hand
};

/// When the bot uses it. Of the weapons that suit, it takes the most preferred.
struct BotUse {
    int preference = required;  ///< 0 is never
    float nearest = 0.0F;       ///< to the nearest zombie
    float farthest = 0.0F;      ///< likewise
    bool needs_crowd = false;
    float rest = 0.0F;  ///< after a throw or a burst; with none it fires without a pause
};

struct WeaponRow {
    std::string_view item = required;  ///< as levels and saved games name it
    std::string_view name = required;  ///< as the player reads it
    int since = required;              ///< the first rules version that has it
    WeaponTrigger trigger = required;
    /// Uses it once, and returns how far that reached. Nothing if it can't be used now.
    std::optional<float> (*fire)(World&) = required;
    int cooldown_ticks = required;
    AmmunitionRules ammunition = required;
    DropKind drop = required;
    ItemModel model = required;
    WeaponLook look = required;
    WeaponHint hint = required;
    BotUse bot = required;
};

}  // namespace shamble::rules
