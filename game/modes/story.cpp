// Runs any level's story: its triggers, and its objectives in their order.
#include "core/error.hpp"
#include "game/audio/sound.hpp"
#include "game/modes/modes.hpp"
#include "game/rules/story/goals.hpp"
#include "level/plan/plan_file.hpp"
#include "level/plan/problems.hpp"

namespace shamble::modes {
namespace {

using namespace rules;

using Task = Goal::Task;

bool holds_player(const World& world, const Rectangle& box) {
    const glm::vec2 player = world.own<Place>().ground();
    return box.contains(player);
}

bool is_near(const World& world, glm::vec2 point) {
    const glm::vec2 player = world.own<Place>().ground();
    const float distance = glm::distance(player, point);
    return distance < body.pickup_reach ||
           (distance < story_tuning.found_range && world.collider.clear_between(player, point));
}

void face_the_way(World& world) {
    constexpr std::size_t cells_ahead = 10;
    auto& player = world.own<Place>();
    const std::vector<glm::vec2> path =
        world.route ? world.route->path_from(world.terrain(), player.ground(), cells_ahead)
                    : std::vector<glm::vec2>();
    player.heading = path.empty() ? player.heading : heading_of(path.back() - player.ground());
}

class StoryScript : public Script {
public:
    explicit StoryScript(const RunSetup& setup) : start_(setup.start) {}

    void begin(World& world) override {
        const std::vector<Goal>& goals = world.story().goals;
        const std::size_t first = std::min(start_.goal, std::max<std::size_t>(goals.size(), 1) - 1);
        world.switches = {.doors_stay_barred = true, .deeds_affect_player = true, .routes_avoid_props = true};
        world.own<Gear>().torch = false;
        world.own<Inventory>().bat = !provides_bat(world.story());
        std::optional<glm::vec2> place;
        if (start_.progress) {
            restore(world, *start_.progress);
        }
        for (std::size_t goal = 0; goal < first && !start_.progress; ++goal) {
            const std::optional<glm::vec2> where = skip_goal(world, goals[goal]);
            place = where ? where : place;
        }
        take_places(world, start_.place ? start_.place : place);
        for (const std::size_t wave : start_.progress ? start_.progress->waves : std::vector<std::size_t>()) {
            if (wave < world.story().waves.size()) {
                begin_wave(world, wave);
            }
        }
        world.game_events.clear();
        if (goals.empty()) {
            world.set_objective({.text = "Explore"});
        } else {
            begin_goal(world, first);
        }
        if (first > 0 && !start_.progress) {
            face_the_way(world);
        }
        // Zombies who were about at a checkpoint don't come back with it.
        expects_zombies_ = expects_zombies_ || first > 0;
    }

    void update(World& world) override {
        StoryState& story_state = world.story_state;
        if (story_state.ending) {
            play_ending(world);
            return;
        }
        for (std::size_t index = 0; index < story_state.entered.size(); ++index) {
            if (!story_state.entered[index] && holds_player(world, world.story().triggers[index].box)) {
                story_state.entered[index] = true;
                run_deeds(world, world.story().triggers[index].deeds);
            }
        }
        const Goal* goal = world.goal();
        if (goal == nullptr || story_state.ending) {
            return;
        }
        ++ticks_;
        quiet_ticks_ = world.events.alive == 0 && story_state.active_waves.empty() ? quiet_ticks_ + 1 : 0;
        if (idle_wave_place_ && (world.stats.kills > kills_before_ || is_near(world, *idle_wave_place_))) {
            idle_wave_place_.reset();
        }
        if (!is_met(world, *goal)) {
            show(world, *goal);
            return;
        }
        run_deeds(world, goal->on_done);
        const auto next = static_cast<std::size_t>(goal - world.story().goals.data()) + 1;
        if (next == world.story().goals.size() || story_state.ending) {
            story_state.ending = 0;
            play_ending(world);
            return;
        }
        world.emit(EventKind::objective);
        if (world.story().goals[next].checkpoint) {
            story_state.reached = checkpoint_of(world, next);
            world.emit(EventKind::checkpoint);
        }
        begin_goal(world, next);
    }

private:
    void take_places(World& world, std::optional<glm::vec2> wanted) const {
        const glm::vec2 start = world.level().player_start;
        const glm::vec2 place = wanted ? free_spot_near(world.collider, *wanted).value_or(start) : start;
        world.entities.add(world.player, Place{world.collider.standing_at(place), start_.heading});
        for (auto& [entity, person] : world.entities.all<Friend>()) {
            if (person.following) {
                const glm::vec2 side = left_of(direction_of(start_.heading));
                world.entities.add(
                    entity, Place{world.collider.standing_at(world.collider.slide(place, side, body.radius)),
                                  start_.heading});
                person.way.clear();
            }
        }
        for (auto& [entity, door] : world.entities.all<DoorState>()) {
            door.swing = door.open ? 1.0F : 0.0F;
        }
    }

    void begin_goal(World& world, std::size_t index) {
        const std::vector<Goal>& goals = world.story().goals;
        const Goal& goal = goals[index];
        StoryState& story_state = world.story_state;
        story_state.goal = index;
        story_state.talked_to.reset();
        // Someone whom the player met early need not be asked again, unless the story itself comes back to
        // them.
        const std::optional<Entity> subject = subject_of(world, goal);
        if (goal.task == Task::talk && subject && world.entities.get<Friend>(*subject).met &&
            std::ranges::none_of(std::span(goals).first(index), [&](const Goal& earlier) {
                return earlier.task == Task::talk && earlier.target == goal.target;
            })) {
            story_state.talked_to = subject;
        }
        expects_zombies_ = story_state.waves_sent > waves_before_;
        waves_before_ = story_state.waves_sent;
        kills_before_ = world.stats.kills;
        ticks_ = quiet_ticks_ = 0;
        run_deeds(world, goal.on_start);
        idle_wave_place_.reset();
        for (const ActiveWave& active : story_state.active_waves) {
            if (goal.task == Task::kill && !world.story().waves[active.wave].chasing) {
                idle_wave_place_ = active.area.centre();
            }
        }
        show(world, goal);
    }

    bool is_met(const World& world, const Goal& goal) const {
        const std::optional<Entity> subject = subject_of(world, goal);
        switch (goal.task) {
            case Task::reach: {
                const std::optional<std::size_t> trigger = trigger_of(world, goal);
                return !trigger || holds_player(world, world.story().triggers[*trigger].box);
            }
            case Task::talk:
                return !subject ||
                       (world.story_state.talked_to == subject && world.story_state.lines.empty());
            case Task::take:
                return !subject;
            case Task::open:
                return !subject || world.entities.get<DoorState>(*subject).open;
            case Task::kill:
                return world.stats.kills - kills_before_ >= static_cast<std::uint64_t>(goal.count) ||
                       (quiet_ticks_ > ticks_in(story_tuning.quiet_seconds) &&
                        (expects_zombies_ || world.story_state.waves_sent > waves_before_ ||
                         !has_unsent_waves(world)));
            case Task::survive:
                return ticks_ >= goal.count * sim::ticks_per_second;
            case Task::use:
                return has_used(world, goal.target);
        }
        return false;
    }

    void show(World& world, const Goal& goal) const {
        Objective objective{.text = goal.text};
        if (const std::optional<std::size_t> trigger = trigger_of(world, goal)) {
            const Rectangle& box = world.story().triggers[*trigger].box;
            objective.place = box.centre();
            objective.radius = std::min({0.5F * box.size().x, 0.5F * box.size().y, story_tuning.widest_mark});
        } else if (const std::optional<Entity> subject = subject_of(world, goal)) {
            const bool listening = goal.task == Task::talk && world.story_state.talked_to == subject;
            const bool walking = goal.task == Task::talk && !world.entities.get<Friend>(*subject).way.empty();
            if (!listening) {
                objective.place = walking ? world.entities.get<Friend>(*subject).way.back()
                                          : world.entities.get<Place>(*subject).ground();
                objective.radius = 0.7F;
            }
        } else if (idle_wave_place_) {
            objective.place = idle_wave_place_;
        } else if (goal.task == Task::kill && goal.count > 1) {
            objective.progress =
                static_cast<float>(world.stats.kills - kills_before_) / static_cast<float>(goal.count);
        } else if (goal.task == Task::survive) {
            objective.ticks_left = goal.count * sim::ticks_per_second - ticks_;
        }
        world.set_objective(std::move(objective));
    }

    static void play_ending(World& world) {
        const int ticks = world.story_state.ending.value_or(0);
        const bool riding = world.entities.has<Ride>(world.player);
        world.own<Health>().immortal = true;
        world.set_objective({});
        if (world.story_state.lines.empty() && (!riding || ticks > ticks_in(story_tuning.ride_seconds))) {
            world.end(RunOutcome::won, world.level().name);
        }
    }

    Checkpoint start_;
    // These are of the present goal.
    int ticks_ = 0;
    int quiet_ticks_ = 0;  ///< without a zombie
    std::uint64_t kills_before_ = 0;
    std::uint32_t waves_before_ = 0;
    std::optional<glm::vec2>
        idle_wave_place_;           ///< where those to be killed stand about, until they are found
    bool expects_zombies_ = false;  ///< some were sent during the goal before
};

CrowdSetup story_crowd(const Level& level, const RunSetup& setup) {
    CrowdSetup crowd = empty_crowd(level, setup);
    crowd.definition.capacity =
        std::min<std::uint64_t>(zombies_in(*level.story, setup.zombies), sim::most_zombies);
    return crowd;
}

void require_playable_story(const Level& level, const RunSetup& setup) {
    if (level.story->goals.empty()) {
        throw InputError(
            "{} has no objectives, so it has no story to play; try --mode horde, or add some with --edit",
            setup.level);
    }
    const std::vector<Problem> problems =
        find_problems(load_plan(setup.level).plan, level,
                      [](std::string_view name) { return audio::sound_named(name).has_value(); });
    if (const auto faults = std::ranges::count_if(problems, &Problem::fatal); faults > 0) {
        throw InputError("{}: {}: {}{}", setup.level, problems.front().path(), problems.front().cause,
                         faults > 1 ? fmt::format(" (--edit lists this and {} more)", faults - 1) : "");
    }
}

HordeSizes story_sizes(const Level& level, std::uint32_t /*asked*/) {
    const std::uint32_t room = horde_room(*level.story).value_or(0);
    return {room / 2, room};
}

}  // namespace

constexpr Mode story{
    .name = "story",
    .texts = {.menu = "Begin the story", .editor = "As a story", .won = "THE END", .lost = "YOU DIED"},
    .default_level = "hospital",
    .script = make_script<StoryScript>,
    .crowd = story_crowd,
    .check_level = require_playable_story,
    .dress = nullptr,
    .horde_sizes = story_sizes,
    .horde_in_software = 5000,
    .has_checkpoints = true,
    .hud = HudLayout::quest,
    .close_camera = true};

}  // namespace shamble::modes
