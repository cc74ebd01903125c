#include "game/ui/hints.hpp"

#include <algorithm>

#include "game/rules/siege/tools.hpp"
#include "game/view/vehicle_cameras.hpp"

namespace shamble::ui {
namespace {

using rules::Button;
using rules::Tool;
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
        "{use_weapon} " + std::string(weapon.hint.text),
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

bool changing_weapon(const World& world) {
    return world.has_event(rules::EventKind::weapon_change);
}

bool should_heal(const World& world) {
    return world.own<rules::Inventory>().medkits > 0 &&
           world.own<rules::Health>().points < 0.6F * world.own<rules::Abilities>().most_health;
}

bool has_upgrades(const World& world) {
    return !world.own<rules::Inventory>().upgrades.empty();
}

bool in_siege(const World& world) {
    return world.siege.has_value();
}

bool should_aim_down(const World& world) {
    return in_siege(world) && world.own<rules::Place>().position.z > 2.0F;
}

bool aiming_down(const World& world) {
    return rules::radians_of(world.controls.pitch) < -0.12F;
}

template <Tool Which>
bool manning(const World& world) {
    const rules::Defence* manned = view::manned_defence(world);
    return manned != nullptr && manned->tool == Which;
}

bool should_man_gun(const World& world) {
    return in_siege(world) &&
           std::ranges::any_of(world.entities.all<rules::Defence>(),
                               [](const auto& entry) { return entry.second.tool == Tool::mounted_gun; });
}

template <Tool Which>
bool can_afford(const World& world) {
    return in_siege(world) && world.toolbox.supplies >= rules::price_of(world, Which);
}

template <Tool Which>
bool has_bought(const World& world) {
    return rules::row(world.toolbox.bought, Which) > 0;
}

bool has_built(const World& world) {
    return std::ranges::any_of(world.toolbox.bought, [](int count) { return count > 0; });
}

bool should_strike(const World& world) {
    return can_afford<Tool::air_strike>(world) && world.stats.wave > 0;
}

bool should_upgrade(const World& world) {
    return !world.offer.empty();
}

std::vector<Hint> siege_hints() {
    return {
        {"{use_weapon} Fire. Sweep the foot of a pile, and let the barrel cool", manning<Tool::mounted_gun>,
         never},
        {"{move} Drive and steer. Keep your speed up, and mind the fuel", manning<Tool::truck>, never},
        {"{look} Aim down at the horde, and {use_weapon} fire", should_aim_down, aiming_down},
        {"{overhead} Go up, and spend your supplies on defences", can_afford<Tool::gate>, has_built},
        {"Walk up to the mounted gun, and {interact} take it", should_man_gun, manning<Tool::mounted_gun>},
        {"{first_choice} {second_choice} {third_choice} Take an upgrade. They work together", should_upgrade,
         has_upgrades},
        {"{overhead} Go up, and call an air strike on the thick of them", should_strike,
         has_bought<Tool::air_strike>},
        {"Put a gate in an open gateway that faces the assault", can_afford<Tool::gate>,
         has_bought<Tool::gate>, true},
        {"Put a turret on the wall by the gate", can_afford<Tool::turret>, has_bought<Tool::turret>, true},
        {"Call an air strike where they are thickest. The dead become ramps", should_strike,
         has_bought<Tool::air_strike>, true},
        {"Time runs on, and your body stands unguarded. {overhead} Drop back to it", has_built, never, true}};
}

}  // namespace

Hints::Hints()
    : hints_{{.text = "{heal} Use a medkit",
              .matters = should_heal,
              .learnt = pressing<Button::heal>,
              .is_urgent = true},
             {"{melee} Swing the bat", should_swing, pressing<Button::melee>}} {
    std::ranges::move(siege_hints(), std::back_inserter(hints_));
    std::ranges::transform(rules::weapons, std::back_inserter(hints_), hint_for);
    hints_.insert(hints_.end(),
                  {{"{move} Move", calm_after<0>, moving},
                   {"{sprint} Sprint, while your stamina lasts", calm_after<6>, pressing<Button::sprint>},
                   {"{next_weapon} Change weapon", should_change, changing_weapon},
                   {"{night_vision} Night vision", calm_after<45>, pressing<Button::night_vision>},
                   {"{torch} Torch", calm_after<65>, pressing<Button::torch>},
                   {"{inventory} Inventory", has_upgrades, never},
                   {"{camera} First or third person", calm_after<100>, never},
                   {"{photo} Take a photo", calm_after<130>, never}});
}

void Hints::observe(const World& world, bool from_above) {
    ++ticks_;
    for (std::size_t index = 0; index < hints_.size(); ++index) {
        hints_[index].done =
            hints_[index].done || hints_[index].learnt(world) || (showing_ == index && ticks_ > hint_ticks);
    }
    if (showing_ && (hints_[*showing_].done || hints_[*showing_].from_above != from_above)) {
        showing_.reset();
        ticks_ = 0;
    }
    const bool may_change = ticks_ > hint_gap_ticks;
    for (std::size_t index = 0; may_change && index < hints_.size(); ++index) {
        if (!hints_[index].done && hints_[index].from_above == from_above && hints_[index].matters(world)) {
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
