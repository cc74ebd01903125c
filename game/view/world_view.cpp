#include "game/view/world_view.hpp"

#include <algorithm>
#include <cmath>

#include "game/rules/systems.hpp"
#include "game/view/defence_actors.hpp"
#include "game/view/feedback.hpp"
#include "game/view/light_doors.hpp"
#include "game/view/story_actors.hpp"
#include "game/view/wreckage.hpp"
#include "scenes/aftermath.hpp"

namespace shamble::view {
namespace {

constexpr float muzzle_reach = 0.75F;      ///< metres from the player's centre
constexpr float farthest_barrel = 160.0F;  ///< metres from the eye; beyond, it is less than a pixel or two
constexpr float shake_range = 12.0F;       ///< metres within which a shake is at its full strength
constexpr float shake_kept_a_tick = 0.9F;
constexpr glm::vec4 blast_colour{1.0F, 0.05F, 0.03F, 0.3F};
constexpr glm::vec3 objective_colour{0.15F, 1.0F, 0.35F};

constexpr render::Light torch_light{.range = 32.0F, .colour = {20.0F, 18.0F, 14.0F}, .cone = 0.5F};
constexpr render::Light headlights{.range = 40.0F, .colour = {120.0F, 110.0F, 85.0F}, .cone = 0.55F};
/// Over the player's shoulder, so that they and what bites them never sink into the dark.
constexpr render::Light fill_light{.range = 6.0F, .colour = {1.5F, 1.45F, 1.4F}};

}  // namespace

WorldView::WorldView(const CharacterSet& character_set, gpu::PassTimer& timer, const render::Quality& quality)
    : renderer_(character_set.characters, character_set.wardrobe, timer, quality),
      props_(character_set.props),
      people_(character_set.people),
      folder_(character_set.folder),
      survivor_(character_set),
      has_people_(character_set.dresses_people) {}

bool WorldView::can_show(const Level& level, bool crowd_has_people) const {
    const auto has_prop = [&](const Prop& prop) {
        return find_shipped_prop(prop.model) != nullptr ||
               (props_.contains(prop.model) && level.folder == folder_);
    };
    const auto has_person = [&](const Person& person) {
        return person.model.empty() || (people_.contains(person.model) && level.folder == folder_);
    };
    return (has_people_ || !crowd_has_people) && (survivor_.can_limp() || !needs_patient(level)) &&
           std::ranges::all_of(level.props, has_prop) && std::ranges::all_of(level.story->people, has_person);
}

void WorldView::set_world(const rules::World& world) {
    renderer_.set_level(world.terrain());
    render::Aftermath aftermath = render::aftermath_of(world.level());
    renderer_.set_decor(aftermath.decor);
    drawn_props_ = std::move(aftermath.props);
    driven_.reset();
    place_scenery(world);
}

void WorldView::place_scenery(const rules::World& world) {
    Level standing{.lights = world.level().lights};
    for (std::size_t index = 0; index < drawn_props_.size(); ++index) {
        if (index != driven_ && !world.broken_props.contains(index)) {
            standing.props.push_back(drawn_props_[index]);
        }
    }
    broken_props_ = world.broken_props.size();
    scenery_ = render::scenery_of(standing, props_, render::Explosives::left_out);
    renderer_.set_scenery(scenery_.props, scenery_.lights);
}

void WorldView::observe(const rules::World& world) {
    renderer_.change_cells(world.commands.cell_changes);
    survivor_.observe(world);
    std::erase_if(live_effects_, [&world](const LiveEffect& live) {
        return world.tick < live.born || static_cast<float>(world.tick - live.born) * rules::tick_seconds >
                                             render::effect_seconds(live.effect.kind);
    });
    const glm::vec3 watched_from = eye_.value_or(world.own<rules::Place>().position);
    shake_ *= world.tick == 0 ? 0.0F : shake_kept_a_tick;
    for (const rules::GameEvent* event : noticed_events(world.game_events, watched_from)) {
        const Feedback feedback = feedback_for(*event);
        const float distance = glm::distance(event->position, world.own<rules::Place>().position);
        shake_ = std::max(shake_, feedback.shake * shake_range / std::max(distance, shake_range));
        for (const std::optional<render::EffectKind> effect : feedback.effects) {
            if (effect) {
                start_effect(*effect, *event, world.tick);
            }
        }
    }
}

void WorldView::start_effect(render::EffectKind kind, const rules::GameEvent& event, std::uint64_t tick) {
    render::Effect effect{
        .kind = kind, .position = event.position, .reach = event.reach, .seed = ++effects_started_};
    if (event.direction != glm::vec2(0.0F)) {
        effect.direction = glm::normalize(glm::vec3(event.direction, event.slope));
    }
    if (event.kind == rules::EventKind::weapon_used || event.kind == rules::EventKind::turret_shot ||
        event.kind == rules::EventKind::heavy_shot) {
        const float barrel = event.kind == rules::EventKind::heavy_shot ? 0.0F : muzzle_reach;
        effect.position += std::min(barrel, event.reach) * effect.direction;
        effect.reach = kind == render::EffectKind::muzzle_flash ? 1.0F : std::max(event.reach - barrel, 0.1F);
    }
    live_effects_.push_back({effect, tick});
}

void WorldView::draw(const rules::World& world, render::Frame frame, glm::ivec2 size,
                     const std::optional<rules::Placement>& ghost) {
    eye_ = frame.camera.eye;
    const auto seconds_since = [&](std::uint64_t tick) {
        return (static_cast<float>(world.tick - tick) + frame.tick_blend) * rules::tick_seconds;
    };
    const bool riding = world.entities.has<rules::Ride>(world.player);
    if (riding != driven_.has_value() || broken_props_ != world.broken_props.size()) {
        driven_ = riding ? std::optional(world.own<rules::Ride>().prop) : std::nullopt;
        place_scenery(world);
    }
    actors_.clear();
    lights_.clear();
    effects_.clear();
    markers_.clear();
    if (riding) {
        add_vehicle_lights(world, frame);
    } else {
        add_player(world, frame);
    }
    add_story_actors(world, frame, props_, people_, actors_);
    add_wreckage(world, frame.camera.eye, props_, actors_);
    add_defences(world, frame.tick_blend, props_, actors_, lights_);
    const std::vector<render::DoorPanel> doors = doors_among(actors_, props_);
    frame.doors = doors;
    if (ghost) {
        add_ghost(*ghost, props_, actors_);
    }
    add_entities(world, frame, seconds_since(0));
    add_markers(world, seconds_since(0));
    scenery_.add_fires(frame.camera.eye, seconds_since(0), effects_);
    for (const LiveEffect& live : live_effects_) {
        effects_.push_back(live.effect);
        effects_.back().age = seconds_since(live.born);
    }
    damage_.clear();
    for (const auto& [corner, barrier] : world.barriers) {
        if (barrier.damage < 1.0F) {
            damage_.push_back({barrier.area, barrier.damage});
        }
    }
    frame.damage = damage_;
    frame.actors = actors_;
    frame.lights = lights_;
    frame.effects = effects_;
    frame.markers = markers_;
    frame.x_ray = frame.x_ray || world.own<rules::WeaponState>().x_ray > 0;
    frame.post.night_vision = frame.post.night_vision || world.own<rules::Gear>().goggles;
    renderer_.draw(frame, size);
}

void WorldView::add_player(const rules::World& world, render::Frame& frame) {
    const render::Actor player = survivor_.actor(world, frame.tick_blend);
    const glm::vec3 head = player.position + glm::vec3(0.0F, 0.0F, 1.6F);
    const bool in_the_way = glm::distance(frame.camera.eye, head) < 0.8F;
    const bool own_eyes = glm::distance(glm::vec2(frame.camera.eye), glm::vec2(head)) < 0.01F && in_the_way;
    if (own_eyes && world.outcome == rules::RunOutcome::playing) {
        if (const auto arms = survivor_.first_person_actor(world, frame.tick_blend, frame.camera)) {
            actors_.push_back(*arms);
        }
    } else if (!in_the_way && !world.entities.has<rules::Hidden>(world.player)) {
        actors_.push_back(player);
    }
    const glm::vec2 facing = world.own<rules::Place>().facing();
    lights_.push_back(fill_light);
    lights_.back().position = head + glm::vec3(-0.25F * facing, 1.1F);
    if (world.own<rules::Gear>().torch && world.outcome == rules::RunOutcome::playing) {
        frame.torch = torch_light;
        frame.torch->position = head + glm::vec3(0.28F * facing, 0.15F);
        frame.torch->direction =
            in_the_way ? frame.camera.forward : glm::normalize(glm::vec3(facing, -0.12F));
    }
}

void WorldView::add_vehicle_lights(const rules::World& world, const render::Frame& frame) {
    Prop vehicle = world.level().props[world.own<rules::Ride>().prop];
    vehicle.position = world.own<rules::Place>().between_ticks(frame.tick_blend);
    std::ranges::copy(render::scenery_of({.props = {vehicle}}, props_).lights, std::back_inserter(lights_));
    lights_.push_back(headlights);
    lights_.back().position = vehicle.to_world({vehicle.shape.half_size.x + 0.2F, 0.0F, 0.9F});
    lights_.back().direction = glm::normalize(glm::vec3(vehicle.facing(), -0.1F));
}

void WorldView::add_entities(const rules::World& world, const render::Frame& frame, float seconds) {
    const rules::Entities& entities = world.entities;
    const auto position_of = [&](rules::Entity entity) {
        return entities.get<rules::Place>(entity).between_ticks(frame.tick_blend);
    };
    for (const auto& [entity, explosive] : entities.all<rules::Explosive>()) {
        const Prop& prop = world.level().props[explosive.prop];
        if (glm::distance(prop.position, frame.camera.eye) < farthest_barrel) {
            if (const std::optional<render::Actor> actor = render::actor_of(prop, props_)) {
                actors_.push_back(*actor);
            }
        }
    }
    for (const auto& [entity, model] : entities.all<rules::PropModel>()) {
        // Drops and bombs spin, to catch the eye.
        const bool spins = entities.has<rules::Lifetime>(entity) || entities.has<rules::Projectile>(entity) ||
                           entities.has<rules::PlacedSupply>(entity);
        if (const auto character = props_.find(model.name); character != props_.end()) {
            actors_.push_back({.position = position_of(entity),
                               .heading = rules::radians_of(entities.get<rules::Place>(entity).heading) +
                                          (spins ? 2.0F * seconds : 0.0F),
                               .character = character->second,
                               .phase = seconds,
                               .scale = model.scale});
            if (const auto rotor = model.name == "helicopter"
                                       ? render::rotor_of(actors_.back(), seconds, props_)
                                       : std::nullopt) {
                actors_.push_back(*rotor);
            }
        }
    }
    for (const auto& [entity, glow] : entities.all<rules::Glow>()) {
        float strength = 1.0F;
        if (entities.has<rules::Lifetime>(entity)) {
            const auto& lifetime = entities.get<rules::Lifetime>(entity);
            strength = std::min(1.0F, 1.5F * (1.0F - static_cast<float>(lifetime.age - 1) /
                                                         static_cast<float>(lifetime.ticks)));
        }
        lights_.push_back({.position = position_of(entity) + glm::vec3(0.0F, 0.0F, glow.height),
                           .range = glow.range,
                           .colour = strength * strength * glow.colour,
                           .flicker = glow.flicker});
    }
    for (const auto& [entity, fire] : entities.all<rules::GroundFire>()) {
        effects_.push_back(
            {.kind = render::EffectKind::camp_fire,
             .position = position_of(entity),
             .reach = 0.8F * fire.radius,
             .age = static_cast<float>(entities.get<rules::Lifetime>(entity).age) * rules::tick_seconds,
             .seed = static_cast<std::uint32_t>(entity)});
    }
}

void WorldView::add_markers(const rules::World& world, float seconds) {
    if (const std::optional<float> range = world.own<rules::WeaponState>().throw_range) {
        markers_.push_back(
            {rules::bomb_landing(world, *range), world.own<rules::Abilities>().bomb_radius, blast_colour});
    }
    if (const std::optional<glm::vec2> place = world.objective.place;
        place && world.objective.radius > 0.0F) {
        markers_.push_back(
            {*place, world.objective.radius, {objective_colour, 0.04F + 0.015F * std::sin(4.0F * seconds)}});
    }
}

}  // namespace shamble::view
