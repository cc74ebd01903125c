#include "game/rules/story/story_bot.hpp"

#include "game/rules/story/leads.hpp"
#include "game/rules/story/systems.hpp"
#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

/// Metres and seconds.
struct StoryBotTuning {
    float stands_at = 4.5F;  ///< from a zombie, it stops and lets them come
    float backs_at = 1.5F;
    float gun_range = 6.0F;
    float spray_range = 5.0F;
    float crowded = 0.2F;   ///< zombies a square metre that are worth a bomb or fuel
    float stubborn = 1.6F;  ///< under the bat for this long, a zombie is worth freezing
    float throw_range = 10.0F;
    float burst = 0.35F;
    float use_gap = 1.6F;
    float detour = 7.0F;        ///< for a supply
    float patience = 5.0F;      ///< before it goes looking
    std::uint32_t horde = 300;  ///< with more about, it runs for its objective
    float errand_seconds = 60.0F;
    float stall_seconds = 2.0F;
};
constexpr StoryBotTuning tactics;

/// The crowd reports zombies through walls, where a person wouldn't know of them.
sim::Press press_in_sight(const World& world) {
    sim::Press press = world.events.press;
    const glm::vec2 here = world.own<Place>().ground();
    for (std::size_t octant = 0; octant < sim::Press::octants; ++octant) {
        const glm::vec2 ahead = octant_direction(octant);
        const float distance = press.nearest[octant].value_or(0.0F);
        const bool seen =
            press.mass[octant] > 0.0F || std::ranges::any_of(std::array{0.0F, -0.3F, 0.3F}, [&](float aside) {
                return world.collider.clear_between(here,
                                                    here + distance * unit(ahead + aside * left_of(ahead)));
            });
        if (!seen) {
            press.nearest[octant].reset();
        }
    }
    return press;
}

bool is_done(const World& world, glm::vec2 place, std::optional<Entity> subject) {
    const Entities& entities = world.entities;
    if (!subject) {
        return glm::distance(place, world.own<Place>().ground()) < 0.4F;
    }
    return !entities.has<Place>(*subject) ||
           (entities.has<DoorState>(*subject) && entities.get<DoorState>(*subject).open) ||
           (entities.has<Friend>(*subject) && entities.get<Friend>(*subject).met);
}

/// Whether the objective's mark is somewhere that the player can get to, and do what it asks.
bool objective_is_open(const World& world) {
    const Goal* goal = world.goal();
    const std::optional<Entity> door = goal != nullptr && goal->task == Goal::Task::open
                                           ? entity_named<DoorState>(world, goal->target)
                                           : std::nullopt;
    return world.route && world.route->leads_from(world.terrain(), world.own<Place>().ground()) &&
           (!door || can_open(world, world.entities.get<DoorState>(*door)));
}

bool is_fleeing(const World& world) {
    return world.events.alive > tactics.horde && objective_is_open(world) && world.goal() != nullptr &&
           world.goal()->task == Goal::Task::reach;
}

/// It leaves alone the doors that are not on its way: there may be worse behind them.
bool should_interact(const World& world, const Route& route) {
    const std::optional<Prompt>& prompt = world.story_state.prompt;
    if (!prompt || !prompt->possible) {
        return false;
    }
    const Terrain& terrain = world.terrain();
    const glm::vec2 subject = world.entities.get<Place>(prompt->subject).ground();
    return world.entities.has<Friend>(prompt->subject) ||
           std::ranges::any_of(route.path_from(terrain, world.own<Place>().ground(), 64),
                               [&](glm::vec2 point) {
                                   return terrain.at(terrain.cell_at(point)).wall != 0 &&
                                          glm::distance(point, subject) < Door::width;
                               });
}

/// Where someone stands who is talking to the player.
std::optional<glm::vec2> speaker_of(const World& world) {
    const std::optional<Entity> person = world.story_state.talked_to;
    return person && !world.story_state.lines.empty()
               ? std::optional(world.entities.get<Place>(*person).ground())
               : std::nullopt;
}

void use_wanted_item(const World& world, std::string_view item, Controls& controls) {
    constexpr int ticks_a_press = ticks_in(0.5F * strikes.throw_swing_seconds);
    controls.set(Button::heal, item == "medkit");
    controls.set(Button::melee, item == "bat");
    if (const std::optional<Weapon> weapon = weapon_named(item)) {
        controls.set(Button::use_weapon,
                     wield(world, *weapon, controls) && world.own<WeaponState>().held < ticks_a_press);
    }
}

}  // namespace

Controls StoryBot::play(const World& world) {
    const sim::Press press = press_in_sight(world);
    const Threat threat = nearest_threat(press);
    const Goal* goal = world.goal();
    Controls controls;
    glm::vec2 wish = where_to_go(world, controls);
    std::optional<glm::vec2> aim;
    if (goal != nullptr && goal->task == Goal::Task::use) {
        use_wanted_item(world, goal->target, controls);
    } else {
        aim = fight(world, press, controls);
    }
    if (const std::optional<glm::vec2> speaker = speaker_of(world);
        speaker && !aim && wish == glm::vec2(0.0F)) {
        // A little aside, so that the camera over its shoulder sees them.
        const glm::vec2 towards = *speaker - world.own<Place>().ground();
        aim = towards + 0.3F * left_of(towards);
    }

    // A zombie that comes no nearer is not worth waiting for.
    const bool armed = world.own<Inventory>().bat || has_ammunition(world, Weapon::gun);
    const bool stands = armed && !is_fleeing(world) && threat.distance < tactics.stands_at &&
                        world.tick % ticks_in(4.0F) < ticks_in(3.0F);
    const bool backs = threat.distance < (armed ? tactics.backs_at : tactics.stands_at);
    wish = stands || bomb_aim_ ? glm::vec2(0.0F) : unstuck(world, wish);
    idle_ticks_ = threat.distance < world.own<Abilities>().melee_range ? 0 : idle_ticks_;
    steer(world, aim.value_or(wish), backs ? safest_step(world, press, wish) : wish, controls);

    const bool in_a_hurry =
        threat.distance > 2.0F * tactics.stands_at && goal != nullptr && goal->task == Goal::Task::reach;
    const auto& movement = world.own<Movement>();
    controls.set(Button::sprint,
                 is_fleeing(world) ||
                     (armed ? in_a_hurry && movement.stamina > (movement.sprinting ? 0.6F : 0.99F) : backs));
    controls.set(Button::heal,
                 world.own<Health>().points <= world.own<Abilities>().most_health - body.medkit_health);
    return controls;
}

glm::vec2 StoryBot::where_to_go(const World& world, Controls& controls) {
    const glm::vec2 here = world.own<Place>().ground();
    const Goal* goal = world.goal();
    const bool open = objective_is_open(world);
    const bool waiting =
        goal != nullptr && (goal->task == Goal::Task::survive || !world.story_state.lines.empty());
    idle_ticks_ = open || waiting ? 0 : idle_ticks_ + 1;
    if (errand_ && (is_done(world, errand_->place, errand_->subject) || world.tick > errand_->given_up ||
                    is_fleeing(world) || world.has_event(EventKind::objective))) {
        errand_.reset();
    }
    const bool busy = speaker_of(world) || is_fleeing(world);
    if (!errand_ && (!busy || idle_ticks_ > ticks_in(tactics.patience)) && world.tick % ticks_in(0.5F) == 0) {
        choose_errand(world, idle_ticks_ > ticks_in(tactics.patience));
    }
    const Route* route = errand_ ? &errand_->route : open && world.route ? &*world.route : nullptr;
    if (route == nullptr) {
        return glm::vec2(0.0F);
    }
    if (world.tick % ticks_a_thought == 0) {
        waypoint_ = route->next_turn(world.collider, here);
        controls.set(Button::interact, should_interact(world, *route));
    }
    return unit(waypoint_ - here);
}

void StoryBot::choose_errand(const World& world, bool stranded) {
    const glm::vec2 here = world.own<Place>().ground();
    std::vector<Lead> leads = stranded ? leads_in(world) : std::vector<Lead>();
    const auto add_if_handy = [&](Entity entity) {
        const glm::vec2 place = world.entities.get<Place>(entity).ground();
        if (stranded ||
            (glm::distance(place, here) < tactics.detour && world.collider.clear_between(here, place))) {
            leads.push_back({place, entity});
        }
    };
    for (const auto& [entity, placed] : world.entities.all<PlacedSupply>()) {
        if (has_room_for(world, *placed.part)) {
            add_if_handy(entity);
        }
    }
    for (const auto& [entity, pickup] : world.entities.all<Pickup>()) {
        add_if_handy(entity);
    }
    std::erase_if(leads, [this](const Lead& lead) { return tried_.contains({lead.place.x, lead.place.y}); });
    if (const Lead* lead = easiest_of(world, leads, stranded)) {
        tried_.emplace(lead->place.x, lead->place.y);
        const float seconds = stranded ? tactics.errand_seconds : tactics.detour;
        errand_ = Errand{lead->place, route_to(world, lead->place, body.pickup_reach, here), lead->subject,
                         world.tick + ticks_in(seconds)};
        return;
    }
    if (stranded) {
        // What was out of reach may not be any more.
        tried_.clear();
        idle_ticks_ = 0;
    }
}

std::optional<glm::vec2> StoryBot::fight(const World& world, const sim::Press& press, Controls& controls) {
    const auto& place = world.own<Place>();
    const auto& weapon_state = world.own<WeaponState>();
    const Threat threat = nearest_threat(press);
    const bool facing_it = glm::dot(threat.direction, place.facing()) > 0.75F;
    const bool in_reach = threat.distance < world.own<Abilities>().melee_range;
    const bool ready = world.tick >= next_use_tick_;
    close_ticks_ = in_reach && world.events.kills == 0 ? close_ticks_ + 1
                   : world.events.kills > 0            ? 0
                                                       : close_ticks_;
    controls.set(Button::melee, in_reach && facing_it);

    const glm::vec2 beyond = place.ground() + tactics.throw_range * threat.direction;
    if (!bomb_aim_ && ready && has_ammunition(world, Weapon::bomb) && threat.distance > tactics.stands_at &&
        threat.distance < 12.0F && density_at(world, beyond) > tactics.crowded &&
        world.collider.clear_between(place.ground(), beyond)) {
        bomb_aim_ = threat.direction;
    }
    if (bomb_aim_) {
        const glm::vec2 aim = *bomb_aim_;
        const bool release = weapon_state.throw_range.value_or(0.0F) >= tactics.throw_range;
        const bool too_near = in_reach || (release && glm::distance(bomb_landing(world, tactics.throw_range),
                                                                    place.ground()) < tactics.stands_at);
        // Changing weapon puts the bomb away unthrown.
        controls.set(Button::next_weapon, too_near);
        controls.set(Button::use_weapon, wield(world, Weapon::bomb, controls) && !release && !too_near);
        if (release || too_near) {
            bomb_aim_.reset();
            next_use_tick_ = world.tick + ticks_in(tactics.use_gap);
        }
        return aim;
    }
    if (threat.distance > tactics.gun_range) {
        return std::nullopt;
    }
    const bool thick =
        density_at(world, place.ground() + (threat.distance + 1.5F) * threat.direction) > tactics.crowded;
    const bool freezes = has_ammunition(world, Weapon::freeze) && threat.distance < 3.0F &&
                         (thick || close_ticks_ > ticks_in(tactics.stubborn));
    const bool burns =
        has_ammunition(world, Weapon::flamethrower) && thick && threat.distance < tactics.spray_range;
    if (ready && (freezes || burns)) {
        controls.set(Button::use_weapon,
                     wield(world, freezes ? Weapon::freeze : Weapon::flamethrower, controls) && facing_it);
        if (weapon_state.spraying && world.tick % ticks_in(tactics.burst) == 0) {
            next_use_tick_ = world.tick + ticks_in(tactics.use_gap);
        }
    } else if (has_ammunition(world, Weapon::gun) && (threat.distance < tactics.stands_at || thick)) {
        controls.set(Button::use_weapon, wield(world, Weapon::gun, controls) && facing_it);
    }
    return sweeping(world, threat.direction);
}

glm::vec2 StoryBot::unstuck(const World& world, glm::vec2 wish) {
    constexpr int patience = ticks_in(tactics.stall_seconds);
    const glm::vec2 here = world.own<Place>().ground();
    if (wish == glm::vec2(0.0F) || glm::distance(here, anchor_) > 1.0F) {
        anchor_ = here;
        stalled_ticks_ = 0;
    }
    if (++stalled_ticks_ % patience == 0) {
        dodge_ = direction_of(static_cast<Heading>(random_.next()));
    }
    return stalled_ticks_ >= patience && stalled_ticks_ % patience < patience / 3 ? dodge_ : wish;
}

}  // namespace shamble::rules
