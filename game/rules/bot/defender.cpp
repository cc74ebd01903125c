#include "game/rules/bot/defender.hpp"

#include "game/rules/bot/builder.hpp"
#include "game/rules/siege/systems.hpp"
#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

/// Metres and seconds.
struct DefenderTuning {
    float thinks = 1.5F;
    float clicks = 0.7F;  ///< from deciding to the click, in which it does nothing else
    float gun_range = 55.0F;
    float leaves_gun = 3.5F;  ///< for a zombie so near
    float too_hot = 0.9F;
    float cool = 0.45F;
};
constexpr DefenderTuning defender_tuning;

/// The square of the minimap that is fullest for its distance, of those in sight outside the walls.
std::optional<glm::vec3> choose_mark(const World& world) {
    const sim::DensityMap* map = world.events.density.get();
    if (map == nullptr || map->zombies.empty()) {
        return std::nullopt;
    }
    const glm::vec3 hand = hand_of(world);
    const Rectangle civilians = grown(quarter_of(world).outer, -1.0F);
    const glm::ivec2 first =
        glm::max(glm::ivec2((glm::vec2(hand) - defender_tuning.gun_range) / map->cell_size), 0);
    const glm::ivec2 end =
        glm::min(glm::ivec2((glm::vec2(hand) + defender_tuning.gun_range) / map->cell_size), map->cells);
    std::optional<glm::vec3> best;
    float most = 0.0F;
    for (int y = first.y; y < end.y; ++y) {
        for (int x = first.x; x < end.x; ++x) {
            const glm::vec2 middle = (glm::vec2(x, y) + 0.5F) * map->cell_size;
            const glm::vec3 point(middle, world.collider.floor_at(middle) + 1.2F);
            const float worth = static_cast<float>(map->zombies[y * map->cells.x + x]) /
                                (10.0F + glm::distance(middle, civilians.nearest_to(middle)));
            if (worth > most && !civilians.contains(middle) &&
                world.collider.wall_distance(hand, point - hand, 1.0F) >= 1.0F) {
                most = worth;
                best = point;
            }
        }
    }
    return best;
}

std::optional<Entity> nearest_gun(const World& world) {
    std::optional<Entity> nearest;
    float least = defender_tuning.gun_range;
    for (const auto& [entity, defence] : world.entities.all<Defence>()) {
        const float distance =
            glm::distance(world.entities.get<Place>(entity).position, world.own<Place>().position);
        if (defence.tool == Tool::mounted_gun && distance < least) {
            least = distance;
            nearest = entity;
        }
    }
    return nearest;
}

/// The open ground nearest to the corner that is furthest from the player's start.
glm::vec2 hiding_place(const World& world) {
    const Rectangle inside = grown(quarter_of(world).outer, -5.0F);
    const glm::vec2 middle = inside.centre();
    glm::vec2 place = glm::mix(inside.low, inside.high, glm::lessThan(world.level().player_start, middle));
    while (!world.collider.has_room(place, 1.0F) && glm::distance(place, middle) > 1.0F) {
        place += unit(middle - place);
    }
    return place;
}

}  // namespace

std::optional<Controls> BotDefender::play(const World& world, const Threat& threat) {
    const Controls idle{.heading = world.own<Place>().heading};
    const bool is_manning = world.entities.has<Manning>(world.player);
    const bool is_close = threat.distance < defender_tuning.leaves_gun && style_ != BotStyle::turrets;
    if (const std::optional<Controls> building =
            style_ == BotStyle::hiding || is_close ? std::nullopt : build(world)) {
        return building;
    }
    const bool must_go =
        world.objective.place &&
        (style_ == BotStyle::full || (world.siege && world.siege->ticks_to_last_flight < ticks_in(40.0F)));
    if (must_go || is_close) {
        Controls off = idle;
        off.set(Button::interact);
        return is_manning ? std::optional(off) : std::nullopt;
    }
    if (style_ != BotStyle::full) {
        return style_ == BotStyle::hiding ? walk_to(world, hiding_place(world)) : idle;
    }
    if (is_manning) {
        return fire_gun(world, world.entities.get<Defence>(world.own<Manning>().defence));
    }
    const std::optional<Entity> gun = nearest_gun(world);
    if (!gun) {
        return std::nullopt;
    }
    Controls controls = walk_to(world, world.entities.get<Place>(*gun).ground());
    const std::optional<Handling> handling = handling_at_hand(world);
    controls.set(Button::interact,
                 handling && handling->defence == *gun && world.tick % ticks_a_thought == 0);
    return controls;
}

std::optional<Controls> BotDefender::build(const World& world) {
    if (!click_ && world.tick % ticks_in(defender_tuning.thinks) == 0) {
        click_ = choose_building(world, style_ == BotStyle::turrets);
        click_tick_ = world.tick + ticks_in(defender_tuning.clicks);
    }
    if (!click_) {
        return std::nullopt;
    }
    Controls controls{.heading = world.own<Place>().heading, .pitch = world.controls.pitch};
    if (world.tick >= click_tick_) {
        controls.use = *click_;
        click_.reset();
    }
    return controls;
}

Controls BotDefender::walk_to(const World& world, glm::vec2 place) {
    const auto& player = world.own<Place>();
    if (!way_ || way_->first != place) {
        way_.emplace(place, Route(world.terrain(), place));
    }
    const glm::vec2 step =
        glm::distance(place, player.ground()) < 1.0F
            ? glm::vec2(0.0F)
            : unit(way_->second.next_turn(world.collider, player.position) - player.ground());
    Controls controls;
    steer(world, step, step, controls);
    return controls;
}

Controls BotDefender::fire_gun(const World& world, const Defence& gun) {
    if (world.tick % ticks_in(0.5F) == 0) {
        mark_ = choose_mark(world);
    }
    Controls controls;
    if (!mark_) {
        const glm::vec2 ahead = world.level().player_start - quarter_of(world).outer.centre();
        steer(world, ahead, {}, controls);
        return controls;
    }
    // It knows only the square, so it sweeps that.
    const glm::vec3 line = *mark_ - hand_of(world);
    const glm::vec2 way = unit(line);
    const glm::vec2 aim = glm::vec2(line) + 5.0F * (sweeping(world, way) - way);
    steer(world, aim, {}, controls);
    controls.pitch = static_cast<std::int16_t>(heading_of({glm::length(glm::vec2(line)), line.z}));
    resting_ = gun.spent > (resting_ ? defender_tuning.cool : defender_tuning.too_hot);
    controls.set(Button::use_weapon,
                 !resting_ && glm::dot(direction_of(controls.heading), unit(aim)) > 0.99F);
    return controls;
}

}  // namespace shamble::rules
