#include "game/rules/bot/fighter.hpp"

#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

/// Metres and seconds.
struct FighterTuning {
    float watches = 7.0F;   ///< a nearer zombie is faced
    float crowded = 0.22F;  ///< zombies a square metre
    float stubborn = 1.6F;  ///< under the bat for this long, one zombie counts as a crowd
    float throw_range = 10.5F;
    float least_throw = 4.5F;  ///< to where it would land
    float burst = 0.4F;
};
constexpr FighterTuning fighter_tuning;

void use_wanted_item(const World& world, std::string_view item, Controls& controls) {
    constexpr int ticks_a_press = ticks_in(0.5F * strikes.throw_swing_seconds);
    controls.set(Button::heal, item == "medkit");
    controls.set(Button::melee, item == "bat");
    if (const std::optional<Weapon> weapon = world.weapon_named(item)) {
        controls.set(Button::use_weapon, select_weapon(world, *weapon, controls) &&
                                             world.own<WeaponState>().held < ticks_a_press);
    }
}

}  // namespace

std::optional<glm::vec2> BotFighter::fight(const World& world, const Threat& threat, Controls& controls) {
    if (has_task(world, Goal::Task::use)) {
        throw_.reset();
        use_wanted_item(world, world.goal()->target, controls);
        return std::nullopt;
    }
    const bool facing_it = glm::dot(threat.direction, world.own<Place>().facing()) > 0.78F;
    const bool in_reach = threat.distance < world.own<Abilities>().melee_range;
    close_ticks_ = world.events.kills > 0 ? 0 : close_ticks_ + (in_reach ? 1 : 0);
    controls.set(Button::melee, in_reach && facing_it);

    const WeaponRow* weapon = throw_ ? nullptr : choose_weapon(world, threat);
    if (weapon != nullptr && weapon->trigger == WeaponTrigger::released) {
        throw_ = {weapon_of(*weapon), threat.direction};
    }
    if (const std::optional<AimedThrow> aimed = throw_) {
        go_on_throwing(world, aimed->weapon, in_reach, controls);
        return aimed->direction;
    }
    if (weapon != nullptr && select_weapon(world, weapon_of(*weapon), controls)) {
        controls.set(Button::use_weapon, facing_it);
        if (world.own<WeaponState>().cooldown > 0 && world.tick % ticks_in(fighter_tuning.burst) == 0) {
            rest_after(world, *weapon);
        }
    }
    return weapon != nullptr || threat.distance < fighter_tuning.watches
               ? std::optional(sweeping(world, threat.direction))
               : std::nullopt;
}

const WeaponRow* BotFighter::choose_weapon(const World& world, const Threat& threat) const {
    const glm::vec2 here = world.own<Place>().ground();
    const auto has_crowd_for = [&](const WeaponRow& weapon) {
        if (world.toolbox.heads.civilians > 0) {
            return false;  // The minimap's crowd may be they, and these weapons spare nobody.
        }
        if (weapon.trigger == WeaponTrigger::released) {
            const glm::vec2 landing = here + fighter_tuning.throw_range * threat.direction;
            return density_at(world, landing) > fighter_tuning.crowded &&
                   world.collider.clear_between(here, landing);
        }
        return close_ticks_ > ticks_in(fighter_tuning.stubborn) ||
               density_at(world, here + (threat.distance + 2.0F) * threat.direction) > fighter_tuning.crowded;
    };
    const WeaponRow* best = nullptr;
    for (const WeaponRow& weapon : world.available_weapons) {
        const BotUse& use = weapon.bot;
        if (use.preference > (best != nullptr ? best->bot.preference : 0) &&
            has_ammunition(world, weapon_of(weapon)) && threat.distance >= use.nearest &&
            threat.distance < use.farthest && (use.rest == 0.0F || world.tick >= rested_tick_) &&
            (!use.needs_crowd || has_crowd_for(weapon))) {
            best = &weapon;
        }
    }
    return best;
}

void BotFighter::go_on_throwing(const World& world, Weapon weapon, bool zombie_in_reach, Controls& controls) {
    const bool release = world.own<WeaponState>().throw_range.value_or(0.0F) >= fighter_tuning.throw_range;
    const bool too_near =
        zombie_in_reach ||
        (release && glm::distance(bomb_landing(world, fighter_tuning.throw_range),
                                  world.own<Place>().ground()) < fighter_tuning.least_throw);
    // Changing weapon puts it away unthrown.
    controls.set(Button::next_weapon, too_near);
    controls.set(Button::use_weapon, select_weapon(world, weapon, controls) && !release && !too_near);
    if (release || too_near) {
        throw_.reset();
        rest_after(world, row(weapons, weapon));
    }
}

void BotFighter::rest_after(const World& world, const WeaponRow& weapon) {
    rested_tick_ = std::max(rested_tick_, world.tick + ticks_in(weapon.bot.rest));
}

}  // namespace shamble::rules
