#include "content/plan/walkthrough.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "content/plan/walkable.hpp"
#include "content/story/doorway.hpp"
#include "core/text.hpp"

namespace shamble {
namespace {

constexpr float arms_reach = 1.5F;  ///< metres

template <typename Part>
const Part* part_named(const std::vector<Part>& parts, const std::string& id) {
    const std::optional<std::size_t> index = index_named(parts, id);
    return index ? &parts[*index] : nullptr;
}

class Walkthrough {
public:
    explicit Walkthrough(const Level& level)
        : level_(level),
          story_(*level.story),
          walkable_(level),
          reached_(walkable_.near(level.player_start, arms_reach)) {
        for (const Door& door : story_.doors) {
            const Doorway doorway(door, level);
            const glm::vec2 step = glm::vec2(doorway.through) * (0.5F * level.cell_size + 0.5F);
            Walkable::Parts sides = walkable_.near(doorway.centre + step, 0.4F);
            sides.merge(walkable_.near(doorway.centre - step, 0.4F));
            waiting_.push_back({&door, sides, [this, &door] { return opens(door); },
                                [this, sides] { reached_.insert(sides.begin(), sides.end()); }});
        }
        for (const Supply& supply : story_.supplies) {
            waiting_.push_back({.part = &supply,
                                .where = walkable_.near(supply.position, arms_reach),
                                .happen = [this, &supply] { items_.insert(supply.item); }});
        }
        for (const Person& person : story_.people) {
            waiting_.push_back({.part = &person,
                                .where = walkable_.near(person.position, arms_reach),
                                .happen = [this, &person] { perform(person.deeds); }});
        }
        for (const Trigger& trigger : story_.triggers) {
            waiting_.push_back({.part = &trigger,
                                .where = walkable_.in(trigger.box),
                                .happen = [this, &trigger] { perform(trigger.deeds); }});
        }
    }

    std::vector<Problem> run() {
        for (std::size_t index = 0; index < story_.goals.size(); ++index) {
            goal_ = index;
            perform(story_.goals[index].on_start);
            explore();
            check(story_.goals[index]);
            perform(story_.goals[index].on_done);
        }
        explore();
        if (level_.rescue && !is_reached(walkable_.near(*level_.rescue, arms_reach))) {
            problems_.push_back({"rescue", 0, level_.rescue, "the player can't get to the rescue", false});
        }
        return std::move(problems_);
    }

private:
    /// What happens once the player comes by.
    struct Encounter {
        const void* part = nullptr;
        Walkable::Parts where;
        std::function<bool()> is_ready = [] { return true; };
        std::function<void()> happen;
    };

    bool is_reached(const Walkable::Parts& parts) const {
        return std::ranges::any_of(parts, [this](std::uint32_t part) { return reached_.contains(part); });
    }

    bool opens(const Door& door) const {
        return door.open || opened_.contains(door.id) ||
               (!door.barred && (door.key.empty() || items_.contains(door.key)));
    }

    void explore() {
        for (bool again = true; again;) {
            again = false;
            for (const Encounter& encounter : waiting_) {
                if (!met_.contains(encounter.part) && is_reached(encounter.where) && encounter.is_ready()) {
                    met_.insert(encounter.part);
                    encounter.happen();
                    again = true;
                }
            }
        }
    }

    void perform(const std::vector<Deed>& deeds) {
        for (const Deed& deed : deeds) {
            if (deed.verb == Deed::Verb::open) {
                opened_.insert(deed.target);
            } else if (deed.verb == Deed::Verb::give) {
                items_.insert(deed.target);
            } else if (deed.verb == Deed::Verb::walk) {
                meet_elsewhere(part_named(story_.people, deed.target),
                               part_named(story_.triggers, deed.place));
            } else if (deed.verb == Deed::Verb::ride &&
                       std::ranges::count(level_.props, deed.target, &Prop::model) == 0) {
                problems_.push_back({"objectives", goal_, std::nullopt,
                                     fmt::format("there is no prop {} to ride in", in_quotes(deed.target)),
                                     false});
            } else if (const Wave* const wave = part_named(story_.waves, deed.target);
                       wave != nullptr && deed.verb == Deed::Verb::send) {
                zombies_ += wave->count;
            }
        }
    }

    void meet_elsewhere(const Person* person, const Trigger* place) {
        if (person != nullptr && place != nullptr) {
            std::ranges::find(waiting_, person, &Encounter::part)->where.merge(walkable_.in(place->box));
        }
    }

    void check(const Goal& goal) {
        // A target that doesn't exist is reported as a broken reference.
        const auto require = [&](const auto* part, std::string_view what, const auto& place_of) {
            if (part != nullptr && !met_.contains(part)) {
                problems_.push_back({"objectives", goal_, glm::vec2(place_of(*part)),
                                     fmt::format("the player can't {} {}: it is unreachable by then", what,
                                                 in_quotes(goal.target)),
                                     false});
            }
        };
        const auto position = [](const auto& part) { return part.position; };
        if (goal.task == Goal::Task::reach) {
            require(part_named(story_.triggers, goal.target), "get to",
                    [](const Trigger& trigger) { return trigger.box.centre(); });
        } else if (goal.task == Goal::Task::talk) {
            require(part_named(story_.people, goal.target), "talk to", position);
        } else if (goal.task == Goal::Task::take) {
            require(part_named(story_.supplies, goal.target), "pick up", position);
        } else if (goal.task == Goal::Task::open && !opened_.contains(goal.target)) {
            require(part_named(story_.doors, goal.target), "open", position);
        } else if (goal.task == Goal::Task::use && !goal.target.empty()) {
            const bool usable = std::ranges::count(known_items, goal.target) > 0;
            if (!usable || (goal.target != "bat" && !items_.contains(goal.target))) {
                problems_.push_back(
                    {"objectives", goal_, std::nullopt,
                     fmt::format("the player can't use {}: {}", in_quotes(goal.target),
                                 usable ? "nothing gives it by then" : "it is neither a weapon nor a medkit"),
                     false});
            }
        } else if (goal.task == Goal::Task::kill) {
            if (goal.count > zombies_) {
                problems_.push_back(
                    {"objectives", goal_, std::nullopt,
                     fmt::format("it takes {} kills, but only {} zombies are left of the waves sent by then",
                                 goal.count, zombies_),
                     false});
            }
            zombies_ -= std::min<std::int64_t>(goal.count, zombies_);
        }
    }

    const Level& level_;
    const Story& story_;
    Walkable walkable_;
    Walkable::Parts reached_;
    std::vector<Encounter> waiting_;
    std::set<const void*> met_;
    std::set<std::string> items_;
    std::set<std::string> opened_;  ///< by deeds
    std::size_t goal_ = 0;
    std::int64_t zombies_ = 0;
    std::vector<Problem> problems_;
};

}  // namespace

std::vector<Problem> walk_through(const Level& level) {
    if (level.story->goals.empty() && !level.rescue) {
        return {};
    }
    return Walkthrough(level).run();
}

}  // namespace shamble
