#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace shamble::audio {

/// Every sound of the game. Some have several takes, which are played in a varied order.
enum class Sound : std::uint8_t {
    zombie_groan,
    zombie_snarl,
    zombie_death,
    bite,
    player_hurt,
    player_death,
    heartbeat,  ///< one double beat
    footstep,
    melee_swing,
    melee_hit,
    gunshot,
    empty_click,
    flesh_hit,
    ricochet,
    bomb_throw,
    explosion,
    ice_shatter,
    x_ray,
    night_vision,
    torch_click,
    pickup,
    weapon_switch,
    upgrade,
    wave_horn,
    victory,
    defeat,
    menu_move,
    menu_select,
    door,
    dialogue,
    // The rest are seamless loops.
    horde_roar,
    flamethrower,
    freeze_spray,
    camp_fire,
    helicopter,
    heart_monitor,
    indoor_hum,
    night_ambience,
};

inline constexpr std::size_t sound_count = static_cast<std::size_t>(Sound::night_ambience) + 1;

/// The enumerator's own name, which is also how files and levels name the sound.
std::string_view name_of(Sound sound);
std::optional<Sound> sound_named(std::string_view name);

}  // namespace shamble::audio
