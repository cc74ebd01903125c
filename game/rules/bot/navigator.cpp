#include "game/rules/bot/navigator.hpp"

#include "game/rules/bot/search.hpp"
#include "game/rules/story/systems.hpp"

namespace shamble::rules {
namespace {

/// Metres and seconds.
struct NavigatorTuning {
    float detour = 9.0F;        ///< for a supply; it gives up after as many seconds
    float tether = 9.0F;        ///< how far it strays while it waits for a clock
    float patience = 5.0F;      ///< before it goes looking
    std::uint32_t horde = 300;  ///< with more about, it runs for its objective
    float search_seconds = 60.0F;
    float stall_seconds = 2.0F;
};
constexpr NavigatorTuning navigator_tuning;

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
                                   return built_wall(terrain.at(terrain.cell_at(point))) != 0 &&
                                          glm::distance(point, subject) < Door::width;
                               });
}

}  // namespace

bool is_fleeing(const World& world) {
    return world.events.alive > navigator_tuning.horde && has_task(world, Goal::Task::reach) &&
           objective_is_open(world);
}

glm::vec2 BotNavigator::where_to_go(const World& world, const Threat& threat, Controls& controls) {
    const glm::vec2 here = world.own<Place>().ground();
    const Objective& objective = world.objective;
    const bool open = objective_is_open(world);
    const bool waiting = objective.ticks_left || !world.story_state.lines.empty() ||
                         threat.distance < world.own<Abilities>().melee_range;
    idle_ticks_ = open || waiting ? 0 : idle_ticks_ + 1;
    last_place_ = objective.place ? objective.place : last_place_;

    // A bar that fills at a place empties away from it.
    const bool must_not_stray = is_fleeing(world) || (objective.place && objective.progress > 0.0F);
    if (detour_ && (is_done(world, detour_->place, detour_->subject) || world.tick > detour_->given_up ||
                    must_not_stray || world.has_event(EventKind::objective))) {
        detour_.reset();
    }
    const bool stranded = idle_ticks_ > ticks_in(navigator_tuning.patience);
    if (!detour_ && (stranded || !(must_not_stray || speaker_of(world))) &&
        world.tick % ticks_in(0.5F) == 0) {
        choose_detour(world, stranded);
    }

    const Route* route = detour_                                         ? &detour_->route
                         : (open || objective.ticks_left) && world.route ? &*world.route
                                                                         : nullptr;
    if (route == nullptr) {
        const bool strayed = objective.ticks_left && last_place_ &&
                             glm::distance(*last_place_, here) > navigator_tuning.tether &&
                             world.collider.clear_between(here, *last_place_);
        return strayed ? 0.6F * unit(*last_place_ - here) : glm::vec2(0.0F);
    }
    if (world.tick % ticks_a_thought == 0) {
        waypoint_ = route->next_turn(world.collider, world.own<Place>().position);
        controls.set(Button::interact, should_interact(world, *route));
    }
    const bool there =
        !detour_ && objective.place && glm::distance(*objective.place, here) < 0.5F * objective.radius;
    return there ? glm::vec2(0.0F) : unit(waypoint_ - here);
}

void BotNavigator::choose_detour(const World& world, bool stranded) {
    const glm::vec2 here = world.own<Place>().ground();
    std::vector<SearchTarget> targets = stranded ? search_targets(world) : std::vector<SearchTarget>();
    const auto add_if_handy = [&](Entity entity) {
        const glm::vec2 place = world.entities.get<Place>(entity).ground();
        if (stranded || (glm::distance(place, here) < navigator_tuning.detour &&
                         world.collider.clear_between(here, place))) {
            targets.push_back({place, entity});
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
    std::erase_if(targets, [this](const SearchTarget& target) {
        return tried_.contains({target.place.x, target.place.y});
    });
    if (const SearchTarget* target = easiest_of(world, targets, stranded)) {
        tried_.emplace(target->place.x, target->place.y);
        const float seconds = stranded ? navigator_tuning.search_seconds : navigator_tuning.detour;
        detour_ = BotDetour{target->place, route_to(world, target->place, body.pickup_reach, here),
                            target->subject, world.tick + ticks_in(seconds)};
        return;
    }
    if (stranded) {
        // What was out of reach may not be any more.
        tried_.clear();
        idle_ticks_ = 0;
    }
}

glm::vec2 BotNavigator::unstuck(const World& world, glm::vec2 wish) {
    constexpr int patience = ticks_in(navigator_tuning.stall_seconds);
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
