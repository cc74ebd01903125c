#include "game/view/soundscape.hpp"

#include "game/view/fittings.hpp"
#include "game/view/reactions.hpp"

namespace shamble::view {
namespace {

constexpr float ear_height = 1.6F;
constexpr float farthest_voice = 150.0F;  ///< metres
constexpr float racing_heart = 0.35F;     ///< the share of health below which the heart is heard
constexpr int ticks_a_heartbeat = 48;

}  // namespace

void play_happenings(const rules::World& world, audio::Mixer& mixer) {
    for (const rules::Happening& happening : world.happenings) {
        if (const Reaction reaction = reaction_to(happening.cause); reaction.sound) {
            mixer.play(*reaction.sound,
                       {.position = reaction.placed ? std::optional(happening.position) : std::nullopt,
                        .gain = happening.cause == rules::Cause::kill ? 0.5F : 1.0F});
        } else if (happening.cause == rules::Cause::sound) {
            if (const std::optional<audio::Sound> sound = audio::sound_named(happening.text)) {
                mixer.play(*sound);
            }
        }
    }
    if (world.outcome == rules::Outcome::playing && world.tick % ticks_a_heartbeat == 0 &&
        world.own<rules::Health>().points < racing_heart * world.own<rules::Abilities>().most_health) {
        mixer.play(audio::Sound::heartbeat);
    }
}

void play_surroundings(const rules::World& world, audio::Mixer& mixer) {
    const auto& player = world.own<rules::Place>();
    mixer.set_listener({{player.ground(), ear_height}, rules::radians_of(player.heading)});
    mixer.loop(
        is_indoors(world.level(), player.ground()) ? audio::Sound::indoor_hum : audio::Sound::night_ambience,
        0);
    if (world.events.density) {
        mixer.hear_horde(world.events, player.ground());
    }
    if (const auto& arms = world.own<rules::Arms>(); arms.spraying) {
        mixer.loop(
            arms.weapon == rules::Weapon::freeze ? audio::Sound::freeze_spray : audio::Sound::flamethrower,
            0);
    }
    for (const auto& [entity, voice] : world.entities.all<rules::Voice>()) {
        const glm::vec3 position = world.entities.get<rules::Place>(entity).position;
        if (glm::distance(position, player.position) < farthest_voice) {
            mixer.loop(voice.sound, static_cast<std::uint64_t>(entity), {.position = position});
        }
    }
}

}  // namespace shamble::view
