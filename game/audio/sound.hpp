#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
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
    turret_shot,
    heavy_gun,
    jet,    ///< a whole pass, which is overhead after 1.6 s
    build,  ///< a defence is set down
    refused,
    breach,
    screams,  ///< of a distant crowd
    // The rest are seamless loops.
    horde_roar,
    flamethrower,
    freeze_spray,
    camp_fire,
    helicopter,
    heart_monitor,
    indoor_hum,
    night_ambience,
    truck_engine,
    siren,
    count,
};

inline constexpr std::size_t sound_count = static_cast<std::size_t>(Sound::count);

/// How a sound behaves in the mix. Its level is in its files.
struct SoundTraits {
    static constexpr float everywhere = std::numeric_limits<float>::infinity();

    Sound sound{};
    std::string_view name;
    std::size_t takes = 1;  ///< the files are NAME_1.ogg, NAME_2.ogg and so on
    std::size_t most_at_once = 3;
    float reach = 5.0F;         ///< metres at full level; beyond, it halves with each doubling of distance
    float radius = 1.0F;        ///< metres; from inside this it is heard all around
    float pitch_spread = 0.0F;  ///< the pitch of each playing is up to this fraction higher or lower
    float least_gap = 0.04F;    ///< seconds between two starts, below which they would fuse or buzz
    float fade = 0.15F;         ///< seconds that a loop takes to come and to go
    bool ignores_pause = false;
};

inline constexpr std::array<SoundTraits, sound_count> sound_table = [] {
    using enum Sound;
    return std::to_array<SoundTraits>({
        {.sound = zombie_groan,
         .name = "zombie_groan",
         .takes = 6,
         .most_at_once = 6,
         .reach = 3.5F,
         .pitch_spread = 0.14F},
        {.sound = zombie_snarl,
         .name = "zombie_snarl",
         .takes = 4,
         .most_at_once = 4,
         .reach = 3.5F,
         .pitch_spread = 0.14F},
        {.sound = zombie_death,
         .name = "zombie_death",
         .takes = 4,
         .most_at_once = 4,
         .pitch_spread = 0.16F,
         .least_gap = 0.14F},
        {.sound = bite, .name = "bite", .takes = 2, .pitch_spread = 0.1F, .least_gap = 0.15F},
        {.sound = player_hurt,
         .name = "player_hurt",
         .takes = 3,
         .most_at_once = 1,
         .pitch_spread = 0.04F,
         .least_gap = 0.45F},
        {.sound = player_death, .name = "player_death", .most_at_once = 1, .ignores_pause = true},
        {.sound = heartbeat, .name = "heartbeat"},
        {.sound = footstep, .name = "footstep", .takes = 4, .pitch_spread = 0.08F},
        {.sound = melee_swing, .name = "melee_swing", .takes = 2, .pitch_spread = 0.08F},
        {.sound = melee_hit, .name = "melee_hit", .takes = 3, .pitch_spread = 0.1F},
        {.sound = gunshot,
         .name = "gunshot",
         .takes = 2,
         .most_at_once = 6,
         .reach = 15.0F,
         .pitch_spread = 0.04F},
        {.sound = empty_click, .name = "empty_click", .least_gap = 0.12F},
        {.sound = flesh_hit, .name = "flesh_hit", .takes = 3, .reach = 10.0F, .pitch_spread = 0.12F},
        {.sound = ricochet, .name = "ricochet", .takes = 2, .reach = 10.0F, .pitch_spread = 0.15F},
        {.sound = bomb_throw, .name = "bomb_throw", .pitch_spread = 0.05F},
        {.sound = explosion,
         .name = "explosion",
         .takes = 2,
         .most_at_once = 5,
         .reach = 25.0F,
         .radius = 4.0F,
         .pitch_spread = 0.12F,
         .least_gap = 0.07F},
        {.sound = ice_shatter,
         .name = "ice_shatter",
         .takes = 2,
         .reach = 8.0F,
         .pitch_spread = 0.15F,
         .least_gap = 0.07F},
        {.sound = x_ray, .name = "x_ray"},
        {.sound = night_vision, .name = "night_vision"},
        {.sound = torch_click, .name = "torch_click"},
        {.sound = pickup, .name = "pickup"},
        {.sound = weapon_switch, .name = "weapon_switch"},
        {.sound = upgrade, .name = "upgrade", .ignores_pause = true},
        {.sound = wave_horn, .name = "wave_horn", .most_at_once = 1, .reach = 200.0F},
        {.sound = victory, .name = "victory", .most_at_once = 1, .ignores_pause = true},
        {.sound = defeat, .name = "defeat", .most_at_once = 1, .ignores_pause = true},
        {.sound = menu_move, .name = "menu_move", .ignores_pause = true},
        {.sound = menu_select, .name = "menu_select", .ignores_pause = true},
        {.sound = door, .name = "door", .pitch_spread = 0.05F},
        {.sound = dialogue, .name = "dialogue", .pitch_spread = 0.1F},
        {.sound = turret_shot,
         .name = "turret_shot",
         .takes = 3,
         .most_at_once = 5,
         .reach = 15.0F,
         .pitch_spread = 0.08F},
        {.sound = heavy_gun,
         .name = "heavy_gun",
         .takes = 2,
         .most_at_once = 6,
         .reach = 20.0F,
         .pitch_spread = 0.04F},
        {.sound = jet, .name = "jet", .most_at_once = 2, .reach = 120.0F, .radius = 30.0F, .least_gap = 0.5F},
        {.sound = build, .name = "build", .reach = 100.0F, .pitch_spread = 0.05F, .least_gap = 0.08F},
        {.sound = refused, .name = "refused", .most_at_once = 1, .least_gap = 0.25F},
        {.sound = breach, .name = "breach", .most_at_once = 2, .reach = 120.0F, .least_gap = 1.0F},
        {.sound = screams,
         .name = "screams",
         .takes = 2,
         .most_at_once = 2,
         .reach = 50.0F,
         .radius = 12.0F,
         .pitch_spread = 0.05F,
         .least_gap = 1.2F},
        {.sound = horde_roar,
         .name = "horde_roar",
         .most_at_once = 4,
         .reach = SoundTraits::everywhere,
         .radius = 12.0F,
         .pitch_spread = 0.07F,
         .fade = 0.8F},
        {.sound = flamethrower, .name = "flamethrower"},
        {.sound = freeze_spray, .name = "freeze_spray"},
        {.sound = camp_fire,
         .name = "camp_fire",
         .most_at_once = 4,
         .reach = 3.5F,
         .pitch_spread = 0.08F,
         .fade = 0.4F},
        {.sound = helicopter, .name = "helicopter", .reach = 30.0F, .radius = 5.0F, .fade = 1.5F},
        {.sound = heart_monitor, .name = "heart_monitor", .reach = 2.5F, .fade = 0.4F},
        {.sound = indoor_hum, .name = "indoor_hum", .fade = 1.5F},
        {.sound = night_ambience, .name = "night_ambience", .fade = 1.5F},
        {.sound = truck_engine, .name = "truck_engine", .reach = 12.0F, .radius = 3.0F, .fade = 0.4F},
        {.sound = siren, .name = "siren", .reach = 15.0F, .pitch_spread = 0.03F, .fade = 0.4F},
    });
}();

static_assert(std::ranges::is_sorted(sound_table, {}, &SoundTraits::sound),
              "the rows follow the enumeration");

constexpr const SoundTraits& traits_of(Sound sound) {
    return sound_table.at(static_cast<std::size_t>(sound));
}

/// The enumerator's own name, which is also how files, levels and the rules name the sound.
constexpr std::string_view name_of(Sound sound) {
    return traits_of(sound).name;
}

constexpr std::optional<Sound> sound_named(std::string_view name) {
    const auto* found = std::ranges::find(sound_table, name, &SoundTraits::name);
    return found == sound_table.end() ? std::nullopt : std::optional(found->sound);
}

}  // namespace shamble::audio
