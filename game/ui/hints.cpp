#include "game/ui/hints.hpp"

#include <algorithm>

namespace shamble::ui {
namespace {

using input::Action;
using rules::Button;
using rules::Weapon;
using rules::World;

constexpr int hint_ticks = rules::ticks_in(7.0F);
constexpr int hint_gap_ticks = rules::ticks_in(0.8F);

template <int Metres>
bool zombie_within(const World& world) {
    return std::ranges::any_of(world.events.press.nearest,
                               [](std::optional<float> distance) { return distance && *distance < Metres; });
}

template <int Seconds>
bool calm_after(const World& world) {
    return world.tick >= rules::ticks_in(Seconds) && !zombie_within<8>(world);
}

template <Button Which>
bool pressing(const World& world) {
    return world.controls.down(Which);
}

template <Weapon Which>
bool holding(const World& world) {
    return world.own<rules::WeaponState>().weapon == Which &&
           rules::row(world.own<rules::Inventory>().ammunition, Which);
}

template <Weapon Which>
bool using_weapon(const World& world) {
    return holding<Which>(world) && world.own<rules::WeaponState>().cooldown > 0;
}

bool never(const World& /*world*/) {
    return false;
}

bool moving(const World& world) {
    return world.own<rules::Movement>().walked > 3.0F;
}

bool should_shoot(const World& world) {
    return holding<Weapon::gun>(world) && zombie_within<12>(world);
}

bool should_swing(const World& world) {
    return world.own<rules::Inventory>().bat && zombie_within<5>(world);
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

/// The most urgent first.
constexpr std::array<Hint, 14> all_hints{{
    {Action::heal, "Use a medkit", should_heal, pressing<Button::heal>},
    {Action::melee, "Swing the bat", should_swing, pressing<Button::melee>},
    {Action::use_weapon, "Shoot. The noise draws them, and red barrels explode", should_shoot,
     using_weapon<Weapon::gun>},
    {Action::use_weapon, "Hold for the range, let go to throw", holding<Weapon::bomb>,
     using_weapon<Weapon::bomb>},
    {Action::use_weapon, "Fire spreads through a packed crowd", holding<Weapon::flamethrower>,
     using_weapon<Weapon::flamethrower>},
    {Action::use_weapon, "The frozen block the rest, and shatter at a blow", holding<Weapon::freeze>,
     using_weapon<Weapon::freeze>},
    {Action::use_weapon, "See through walls for a while", holding<Weapon::x_ray>,
     using_weapon<Weapon::x_ray>},
    {Action::forward, "Move", calm_after<0>, moving},
    {Action::sprint, "Sprint, while your stamina lasts", calm_after<6>, pressing<Button::sprint>},
    {Action::next_weapon, "Change weapon", should_change, pressing<Button::next_weapon>},
    {Action::night_vision, "Night vision", calm_after<45>, pressing<Button::night_vision>},
    {Action::torch, "Torch", calm_after<65>, pressing<Button::torch>},
    {Action::inventory, "Inventory",
     [](const World& world) { return !world.own<rules::Inventory>().upgrades.empty(); }, never},
    {Action::camera, "First or third person", calm_after<100>, never},
}};

}  // namespace

void Hints::observe(const World& world) {
    ++ticks_;
    for (std::size_t index = 0; index < all_hints.size(); ++index) {
        done_[index] =
            done_[index] || all_hints[index].learnt(world) || (showing_ == index && ticks_ > hint_ticks);
    }
    if (showing_ && done_[*showing_]) {
        showing_.reset();
        ticks_ = 0;
    }
    const bool may_change = ticks_ > hint_gap_ticks;
    for (std::size_t index = 0; may_change && index < all_hints.size(); ++index) {
        if (!done_[index] && all_hints[index].matters(world)) {
            ticks_ = showing_ == index ? ticks_ : 0;
            showing_ = index;
            return;
        }
    }
}

const Hint* Hints::current() const {
    return showing_ ? &all_hints[*showing_] : nullptr;
}

}  // namespace shamble::ui
