// Deeds, and the two that take time: dialogue and the ride out.
#include "core/text.hpp"
#include "game/rules/story/systems.hpp"
#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

void say(World& world, std::string_view id) {
    if (const std::optional<std::size_t> index = index_named(world.story().dialogues, id)) {
        for (const Dialogue::Line& line : world.story().dialogues[*index].lines) {
            world.story_state.lines.push_back(&line);
        }
    }
}

void move_person(World& world, const Deed& deed, Playback playback) {
    const std::optional<Entity> person = entity_named<Friend>(world, deed.target);
    const std::optional<std::size_t> trigger = index_named(world.story().triggers, deed.place);
    if (person && deed.verb == Deed::Verb::follow) {
        send_friend(world, *person, std::nullopt);
    } else if (person && trigger) {
        const glm::vec2 middle = world.story().triggers[*trigger].box.centre();
        const glm::vec2 place = free_spot_near(world.collider, middle).value_or(middle);
        if (playback == Playback::fast_forward) {
            world.entities.add(*person, Place{world.collider.standing_at(place)});
        }
        send_friend(world, *person, place);
    }
}

float road_ahead(const World& world, glm::vec2 vehicle, glm::vec2 facing) {
    return world.collider.wall_distance({vehicle, world.collider.floor_at(vehicle) + 0.5F}, {facing, 0.0F},
                                        100.0F);
}

std::optional<std::size_t> nearest_prop(const World& world, std::string_view model) {
    const std::vector<Prop>& props = world.level().props;
    const auto distance_to = [&](std::size_t index) {
        return glm::distance(props[index].position, world.own<Place>().position);
    };
    std::optional<std::size_t> nearest;
    for (std::size_t index = 0; index < props.size(); ++index) {
        if (props[index].model == model && (!nearest || distance_to(index) < distance_to(*nearest))) {
            nearest = index;
        }
    }
    return nearest;
}

void board(World& world, std::string_view model) {
    const std::vector<Prop>& props = world.level().props;
    const std::optional<std::size_t> nearest = nearest_prop(world, model);
    if (nearest && !world.entities.has<Ride>(world.player)) {
        world.entities.add(world.player, Ride{*nearest});
        world.entities.add(world.player,
                           Place{props[*nearest].position, heading_of(props[*nearest].facing())});
        world.collider.remove_prop(*nearest);
        std::erase_if(world.entities.all<Friend>(), [](const auto& one) { return one.second.following; });
        world.emit(EventKind::door);
    }
    world.story_state.ending = world.story_state.ending.value_or(0);
}

/// Those deeds whose effect lasts.
void apply_effects(World& world, const Deed& deed, Playback playback) {
    using enum Deed::Verb;
    if (deed.verb == open || deed.verb == close) {
        if (const std::optional<Entity> door = entity_named<DoorState>(world, deed.target)) {
            set_door(world, *door, deed.verb == open);
        }
    } else if (deed.verb == Deed::Verb::give) {
        world.emit(EventKind::pickup, rules::give(world, deed.target, deed.count));
    } else if (deed.verb == follow || deed.verb == walk) {
        move_person(world, deed, playback);
    } else if (deed.verb == gait && world.switches.deeds_affect_player) {
        set_gait(world, deed.gait);
    }
}

void play_deed(World& world, const Deed& deed) {
    using enum Deed::Verb;
    if (deed.verb == say) {
        rules::say(world, deed.target);
    } else if (deed.verb == send) {
        if (const std::optional<std::size_t> wave = index_named(world.story().waves, deed.target)) {
            begin_wave(world, *wave);
        }
    } else if (deed.verb == play) {
        world.emit(EventKind::sound, deed.target);
    } else if (deed.verb == wound && world.switches.deeds_affect_player) {
        float& health = world.own<Health>().points;
        health = std::max(health - static_cast<float>(deed.count), std::min(health, 1.0F));
    } else if (deed.verb == ride && world.switches.deeds_affect_player) {
        board(world, deed.target);
    }
}

}  // namespace

void run_deeds(World& world, std::span<const Deed> deeds, Playback playback) {
    const std::size_t earlier_lines = world.story_state.lines.size();
    for (const Deed& deed : deeds) {
        apply_effects(world, deed, playback);
        if (playback == Playback::live) {
            play_deed(world, deed);
        }
    }
    // Dialogues that begin together don't hurry each other.
    world.story_state.stale_lines =
        world.story_state.lines.size() > earlier_lines ? earlier_lines : world.story_state.stale_lines;
}

std::vector<Deed> all_deeds(const Story& story) {
    std::vector<Deed> all;
    const auto add = [&all](const std::vector<Deed>& deeds) {
        all.insert(all.end(), deeds.begin(), deeds.end());
    };
    std::ranges::for_each(story.people, add, &Person::deeds);
    std::ranges::for_each(story.triggers, add, &Trigger::deeds);
    std::ranges::for_each(story.goals, add, &Goal::on_start);
    std::ranges::for_each(story.goals, add, &Goal::on_done);
    return all;
}

void set_gait(World& world, Gait gait) {
    auto& abilities = world.own<Abilities>();
    const GaitTuning& tuning = row(gaits, gait);
    world.own<Movement>().gait = gait;
    abilities.jog_speed = tuning.speed;
    abilities.sprint_speed = tuning.sprint_speed;
    abilities.sprint_seconds = tuning.sprint_seconds;
}

void update_dialogue(World& world) {
    StoryState& story_state = world.story_state;
    if (story_state.lines.empty()) {
        return;
    }
    if (story_state.line_ticks == 0) {
        world.emit(EventKind::speech);
    }
    const auto letters = static_cast<float>(count_characters(story_state.lines.front()->text));
    story_state.line_ticks += story_state.stale_lines > 0 ? 2 : 1;
    if (story_state.line_ticks >=
        ticks_in(story_tuning.line_seconds + letters / story_tuning.letters_a_second)) {
        story_state.end_line();
    }
}

std::optional<Rectangle> road_of_ride(const World& world) {
    constexpr float nearest = 26.0F;  // metres ahead: they are not upon the vehicle before the player is
    constexpr float farthest = 80.0F;
    constexpr float half_width = 7.0F;
    const Goal* goal = world.goal();
    if (goal == nullptr) {
        return std::nullopt;
    }
    const auto ride = std::ranges::find(goal->on_done, Deed::Verb::ride, &Deed::verb);
    const auto index = ride == goal->on_done.end() ? std::nullopt : nearest_prop(world, ride->target);
    if (!index) {
        return std::nullopt;
    }
    const Prop& vehicle = world.level().props[*index];
    const float length = std::min(road_ahead(world, vehicle.position, vehicle.facing()), farthest);
    Rectangle road;
    for (const float side : {-half_width, half_width}) {
        for (const float ahead : {nearest, length}) {
            road.include(glm::clamp(
                glm::vec2(vehicle.position) + ahead * vehicle.facing() + side * left_of(vehicle.facing()),
                glm::vec2(0.0F), world.level().size()));
        }
    }
    return length > nearest ? std::optional(road) : std::nullopt;
}

void drive(World& world) {
    if (!world.entities.has<Ride>(world.player)) {
        return;
    }
    auto& ride = world.own<Ride>();
    auto& place = world.own<Place>();
    const Prop& prop = world.level().props[ride.prop];
    const float nose = prop.shape.half_size.x * prop.scale + 0.5F;
    const float road = road_ahead(world, place.ground(), place.facing());
    const bool ploughs = world.versioned.ride_ploughs;
    const float acceleration = ploughs ? story_tuning.ploughing_acceleration : story_tuning.ride_acceleration;
    ride.speed = std::clamp(std::min(ride.speed + acceleration * tick_seconds, road - nose), 0.0F,
                            ploughs ? story_tuning.ploughing_speed : story_tuning.ride_speed);
    place.position += glm::vec3(place.facing(), 0.0F) * ride.speed * tick_seconds;
    world.commands.player = place.ground();
    if (ploughs) {
        plough(world, place, ride.speed, prop.shape.half_size * prop.scale);
    } else if (ride.speed > 0.0F) {
        world.commands.cones.push_back(
            {.sector = {.apex = place.ground(), .range = nose}, .harm = strikes.blast});
    }
}

}  // namespace shamble::rules
