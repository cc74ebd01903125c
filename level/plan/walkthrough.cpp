#include "level/plan/walkthrough.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <queue>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "core/text.hpp"
#include "level/plan/walkable.hpp"
#include "level/story/doorway.hpp"

namespace shamble {
namespace {

constexpr float arms_reach = 1.5F;  ///< metres

/// A list's parts by id. Of two with the same id, the first counts.
template <typename Part>
class PartsById {
public:
    explicit PartsById(const std::vector<Part>& parts) {
        for (const Part& part : parts) {
            parts_.emplace(part.id, &part);
        }
    }

    const Part* operator[](std::string_view id) const {
        const auto found = parts_.find(id);
        return id.empty() || found == parts_.end() ? nullptr : found->second;
    }

private:
    std::unordered_map<std::string_view, const Part*> parts_;
};

/// An encounter is looked at only when ground beside it is reached or its door is unlocked, so the work is in
/// proportion to the story's size.
class Walkthrough {
public:
    explicit Walkthrough(const Level& level) : level_(level), story_(*level.story), walkable_(level) {
        reach(walkable_.near(level.player_start, arms_reach));
        for (const Door& door : story_.doors) {
            const Doorway doorway(door, level.grid());
            const glm::vec2 step = glm::vec2(doorway.through) * (0.5F * level.cell_size + 0.5F);
            Walkable::RegionSet sides = walkable_.near(doorway.centre + step, 0.4F);
            sides.merge(walkable_.near(doorway.centre - step, 0.4F));
            Encounter& encounter = add(&door, sides, [this, sides] { reach(sides); });
            encounter.locked = !door.open && (door.barred || !door.key.empty());
            locks_by_door_[door.id].push_back(&encounter);
            if (!door.barred) {
                locks_by_key_[door.key].push_back(&encounter);
            }
        }
        for (const Supply& supply : story_.supplies) {
            add(&supply, walkable_.near(supply.position, arms_reach), [this, &supply] { gain(supply.item); });
        }
        for (const Person& person : story_.people) {
            add(&person, walkable_.near(person.position, arms_reach),
                [this, &person] { perform(person.deeds); });
        }
        for (const Trigger& trigger : story_.triggers) {
            add(&trigger, walkable_.in(trigger.box), [this, &trigger] { perform(trigger.deeds); });
        }
        for (const Prop& prop : level.props) {
            prop_models_.insert(prop.model);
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
        std::function<void()> happen;
        bool in_reach = false;
        bool locked = false;
        bool met = false;
    };
    template <typename Key>
    using EncountersBy = std::unordered_map<Key, std::vector<Encounter*>>;

    Encounter& add(const void* part, const Walkable::RegionSet& where, std::function<void()> happen) {
        Encounter& encounter = encounters_[part] = {std::move(happen)};
        place(encounter, where);
        return encounter;
    }

    void place(Encounter& encounter, const Walkable::RegionSet& where) {
        if (is_reached(where)) {
            encounter.in_reach = true;
            due_.push(&encounter);
        } else {
            for (const std::uint32_t ground : where) {
                waiting_[ground].push_back(&encounter);
            }
        }
    }

    bool is_reached(const Walkable::RegionSet& parts) const {
        return std::ranges::any_of(parts, [this](std::uint32_t part) { return reached_.contains(part); });
    }

    void reach(Walkable::RegionSet parts) {
        while (!parts.empty()) {
            const std::uint32_t ground = parts.extract(parts.begin()).value();
            if (reached_.insert(ground).second) {
                parts.merge(walkable_.below(ground));
            }
            for (Encounter* encounter : std::exchange(waiting_[ground], {})) {
                encounter->in_reach = true;
                due_.push(encounter);
            }
        }
    }

    void unlock(std::vector<Encounter*>& doors) {
        for (Encounter* door : std::exchange(doors, {})) {
            door->locked = false;
            due_.push(door);
        }
    }

    void gain(const std::string& item) {
        items_.insert(item);
        unlock(locks_by_key_[item]);
    }

    void explore() {
        for (; !due_.empty(); due_.pop()) {
            if (Encounter& encounter = *due_.front();
                encounter.in_reach && !encounter.locked && !std::exchange(encounter.met, true)) {
                encounter.happen();
            }
        }
    }

    void perform(const std::vector<Deed>& deeds) {
        for (const Deed& deed : deeds) {
            if (deed.verb == Deed::Verb::open) {
                opened_.insert(deed.target);
                unlock(locks_by_door_[deed.target]);
            } else if (deed.verb == Deed::Verb::give) {
                gain(deed.target);
            } else if (deed.verb == Deed::Verb::walk) {
                meet_elsewhere(people_[deed.target], triggers_[deed.place]);
            } else if (deed.verb == Deed::Verb::ride && !prop_models_.contains(deed.target)) {
                problems_.push_back({"objectives", goal_, std::nullopt,
                                     fmt::format("there is no prop {} to ride in", in_quotes(deed.target)),
                                     false});
            } else if (const Wave* const wave = waves_[deed.target];
                       wave != nullptr && deed.verb == Deed::Verb::send) {
                zombies_ += wave->count;
            }
        }
    }

    void meet_elsewhere(const Person* person, const Trigger* trigger) {
        if (person != nullptr && trigger != nullptr) {
            place(encounters_.at(person), walkable_.in(trigger->box));
        }
    }

    void check(const Goal& goal) {
        // A target that doesn't exist is reported as a broken reference.
        const auto require = [&](const auto* part, std::string_view what, const auto& place_of) {
            if (part != nullptr && !encounters_.at(part).met) {
                problems_.push_back({"objectives", goal_, glm::vec2(place_of(*part)),
                                     fmt::format("the player can't {} {}: it is unreachable by then", what,
                                                 in_quotes(goal.target)),
                                     false});
            }
        };
        const auto position = [](const auto& part) { return part.position; };
        if (goal.task == Goal::Task::reach) {
            require(triggers_[goal.target], "get to",
                    [](const Trigger& trigger) { return trigger.box.centre(); });
        } else if (goal.task == Goal::Task::talk) {
            require(people_[goal.target], "talk to", position);
        } else if (goal.task == Goal::Task::take) {
            require(supplies_[goal.target], "pick up", position);
        } else if (goal.task == Goal::Task::open && !opened_.contains(goal.target)) {
            require(doors_[goal.target], "open", position);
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
    PartsById<Door> doors_{story_.doors};
    PartsById<Supply> supplies_{story_.supplies};
    PartsById<Person> people_{story_.people};
    PartsById<Trigger> triggers_{story_.triggers};
    PartsById<Wave> waves_{story_.waves};
    std::unordered_set<std::string_view> prop_models_;

    std::unordered_map<const void*, Encounter> encounters_;  ///< by the story's part
    EncountersBy<std::uint32_t> waiting_;                    ///< by the ground that has yet to be reached
    EncountersBy<std::string_view> locks_by_key_;
    EncountersBy<std::string_view> locks_by_door_;
    std::queue<Encounter*> due_;
    Walkable::RegionSet reached_;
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
