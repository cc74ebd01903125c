#include "game/view/world_sounds.hpp"

#include "game/view/feedback.hpp"
#include "game/view/story_actors.hpp"

namespace shamble::view {
namespace {

constexpr float ear_height = 1.6F;
constexpr float farthest_loop = 150.0F;  ///< metres
constexpr float low_health = 0.35F;      ///< the share of health below which the heart is heard
constexpr int ticks_a_heartbeat = 48;

}  // namespace

void play_events(const rules::World& world, audio::Mixer& mixer) {
    for (const rules::GameEvent* event :
         noticed_events(world.game_events, world.own<rules::Place>().position)) {
        if (const Feedback feedback = feedback_for(*event); feedback.sound) {
            mixer.play(*feedback.sound,
                       {.position = feedback.placed ? std::optional(event->position) : std::nullopt,
                        .gain = feedback.gain});
        }
    }
    if (world.outcome == rules::RunOutcome::playing && world.tick % ticks_a_heartbeat == 0 &&
        world.own<rules::Health>().points < low_health * world.own<rules::Abilities>().most_health) {
        mixer.play(audio::Sound::heartbeat);
    }
}

void play_loops(const rules::World& world, audio::Mixer& mixer) {
    const auto& player = world.own<rules::Place>();
    mixer.set_listener(
        {{player.ground(), player.position.z + ear_height}, rules::radians_of(player.heading)});
    mixer.loop(
        is_indoors(world.level(), player.ground()) ? audio::Sound::indoor_hum : audio::Sound::night_ambience,
        0);
    if (world.events.density) {
        mixer.hear_horde(world.events, player.ground());
    }
    const auto loop_named = [&mixer](std::string_view name, std::uint64_t id, const audio::Cue& cue) {
        if (const std::optional<audio::Sound> sound = audio::sound_named(name)) {
            mixer.loop(*sound, id, cue);
        }
    };
    const auto& weapon_state = world.own<rules::WeaponState>();
    if (const rules::WeaponLook& look = rules::row(rules::weapons, weapon_state.weapon).look;
        look.sound_loops && weapon_state.cooldown > 0) {
        loop_named(look.sound, 0, {});
    }
    for (const auto& [entity, loop] : world.entities.all<rules::SoundLoop>()) {
        const glm::vec3 position = world.entities.get<rules::Place>(entity).position;
        if (glm::distance(position, player.position) < farthest_loop) {
            loop_named(loop.sound, static_cast<std::uint64_t>(entity), {.position = position});
        }
    }
}

}  // namespace shamble::view
