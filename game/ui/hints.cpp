#include "game/ui/hints.hpp"

#include <algorithm>

namespace shamble::ui {
namespace {

using input::Action;
using rules::Button;

using rules::World;

constexpr int hint_ticks = rules::ticks_in(7.0F);
constexpr int hint_gap_ticks = rules::ticks_in(0.8F);

bool zombie_within(const World& world, float metres) {
    return std::ranges::any_of(world.events.press.nearest, [metres](std::optional<float> distance) {
        return distance && *distance < metres;
    });
}

template <int Seconds>
bool calm_after(const World& world) {
    return world.tick >= rules::ticks_in(Seconds) && !zombie_within(world, 8.0F);
}

template <Button Which>
bool pressing(const World& world) {
    return world.controls.down(Which);
}

Hint hint_for(const rules::WeaponRow& weapon) {
    const auto holds = [which = rules::weapon_of(weapon)](const World& world) {
        return world.own<rules::WeaponState>().weapon == which &&
               rules::row(world.own<rules::Inventory>().ammunition, which);
    };
    return {
        Action::use_weapon, weapon.hint.text,
        [holds, within = weapon.hint.zombie_within](const World& world) {
            return holds(world) && (!within || zombie_within(world, *within));
        },
        [holds](const World& world) { return holds(world) && world.own<rules::WeaponState>().cooldown > 0; }};
}

bool never(const World& /*world*/) {
    return false;
}

bool moving(const World& world) {
    return world.own<rules::Movement>().walked > 3.0F;
}

bool should_swing(const World& world) {
    return world.own<rules::Inventory>().bat && zombie_within(world, 5.0F);
}

bool should_change(const World& world) {
    return world.stats.kills >= 5 &&
           std::ranges::count_if(world.own<rules::Inventory>().ammunition,
                                 [](std::optional<int> found) { return found.has_value(); }) > 1;
}

bool should_heal(const World& world) {
    return world.own<rules::Inventory>().medkits > 0 &&
           world.own<rules::Health>().points < 0.6F * world.own<rules::Abilities>().most_health;
}

bool has_upgrades(const World& world) {
    return !world.own<rules::Inventory>().upgrades.empty();
}

}  // namespace

Hints::Hints()
    : hints_{{Action::heal, "Use a medkit", should_heal, pressing<Button::heal>},
             {Action::melee, "Swing the bat", should_swing, pressing<Button::melee>}} {
    std::ranges::transform(rules::weapons, std::back_inserter(hints_), hint_for);
    hints_.insert(
        hints_.end(),
        {{Action::forward, "Move", calm_after<0>, moving},
         {Action::sprint, "Sprint, while your stamina lasts", calm_after<6>, pressing<Button::sprint>},
         {Action::next_weapon, "Change weapon", should_change, pressing<Button::next_weapon>},
         {Action::night_vision, "Night vision", calm_after<45>, pressing<Button::night_vision>},
         {Action::torch, "Torch", calm_after<65>, pressing<Button::torch>},
         {Action::inventory, "Inventory", has_upgrades, never},
         {Action::camera, "First or third person", calm_after<100>, never}});
}

void Hints::observe(const World& world) {
    ++ticks_;
    for (std::size_t index = 0; index < hints_.size(); ++index) {
        hints_[index].done =
            hints_[index].done || hints_[index].learnt(world) || (showing_ == index && ticks_ > hint_ticks);
    }
    if (showing_ && hints_[*showing_].done) {
        showing_.reset();
        ticks_ = 0;
    }
    const bool may_change = ticks_ > hint_gap_ticks;
    for (std::size_t index = 0; may_change && index < hints_.size(); ++index) {
        if (!hints_[index].done && hints_[index].matters(world)) {
            ticks_ = showing_ == index ? ticks_ : 0;
            showing_ = index;
            return;
        }
    }
}

const Hint* Hints::current() const {
    return showing_ ? &hints_[*showing_] : nullptr;
}

}  // namespace shamble::ui
