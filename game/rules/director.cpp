#include "game/rules/director.hpp"

#include <algorithm>
#include <numeric>

namespace shamble::rules {
namespace {

/// Metres and seconds.
struct DirectorTuning {
    float stress_a_bite = 0.12F;
    float close = 3.0F;           ///< a zombie this near adds stress
    float stress_a_side = 0.05F;  ///< each second, for each octant that has one
    float calming = 0.08F;        ///< each second
    float peak_stress = 0.9F;
    float calm_stress = 0.3F;
    float peak_seconds = 5.0F;
    float longest_rest = 14.0F;
    float pack_gap = 5.0F;
    float largest_pack = 90.0F;
    float nearest_pack = 22.0F;
    float farthest_pack = 65.0F;
    float pack_spread = 3.5F;  ///< from its middle to its side
    int tries_a_pack = 48;
    float darkness = 170.0F;  ///< beyond this nobody sees a zombie appear
    float tile_side = 24.0F;
    float waiting_density = 0.15F;
    float shown_density = 0.6F;
    float shown_range = 110.0F;
    float chasing_density = 0.5F;
    float densest = 3.5F;
};
constexpr DirectorTuning director_tuning;

bool in_spawn_area(const Level& level, glm::vec2 point) {
    return level.spawn_areas.empty() ||
           std::ranges::any_of(level.spawn_areas,
                               [point](const Rectangle& area) { return area.contains(point); });
}

/// Open ground that walls hide, the nearer the better. Failing that, the farthest behind the player's back.
std::optional<Rectangle> find_pack_area(World& world) {
    const Level& level = world.level();
    const auto& player = world.own<Place>();
    const float scale =
        std::min(1.0F, 0.5F * std::max(level.size().x, level.size().y) / director_tuning.farthest_pack);
    std::optional<Rectangle> behind;
    for (int tries = 0; tries < director_tuning.tries_a_pack; ++tries) {
        const glm::vec2 direction = direction_of(static_cast<Heading>(world.random.next()));
        const float distance = scale * glm::mix(director_tuning.nearest_pack, director_tuning.farthest_pack,
                                                static_cast<float>(tries) / director_tuning.tries_a_pack);
        const glm::vec2 centre = player.ground() + distance * direction;
        const Rectangle area{centre - director_tuning.pack_spread, centre + director_tuning.pack_spread};
        if (!world.terrain().at(level.cell_at(centre)).blocks_walking && in_spawn_area(level, centre)) {
            if (out_of_sight(world, area)) {
                return area;
            }
            behind = glm::dot(direction, player.facing()) < -0.2F ? area : behind;
        }
    }
    if (behind || level.spawn_areas.empty()) {
        return behind;
    }
    const Rectangle& area = level.spawn_areas[world.random.below(level.spawn_areas.size())];
    const bool far_off =
        glm::distance(area.nearest_to(player.ground()), player.ground()) > director_tuning.close;
    return far_off ? std::optional(area) : std::nullopt;
}

/// Estimated from a few points.
float open_area_of(const Terrain& terrain, const Rectangle& area) {
    constexpr int points_a_side = 5;
    int open = 0;
    for (int point = 0; point < points_a_side * points_a_side; ++point) {
        const glm::vec2 share =
            (glm::vec2(point % points_a_side, point / points_a_side) + 0.5F) / float{points_a_side};
        open += terrain.at(terrain.cell_at(area.low + share * area.size())).blocks_walking ? 0 : 1;
    }
    return area.size().x * area.size().y * static_cast<float>(open) / (points_a_side * points_a_side);
}

/// Whether at least two of nine points of an area are in plain view.
bool shows_from(const World& world, glm::vec2 eye, const Rectangle& area) {
    int seen = 0;
    for (int point = 0; point < 9 && glm::distance(eye, area.centre()) < director_tuning.shown_range;
         ++point) {
        const glm::vec2 share = (glm::vec2(glm::ivec2(point % 3, point / 3)) + 0.5F) / 3.0F;
        seen += world.collider.clear_between(eye, area.low + share * area.size()) ? 1 : 0;
    }
    return seen >= 2;
}

}  // namespace

bool out_of_sight(const World& world, const Rectangle& area) {
    const glm::vec2 player = world.own<Place>().ground();
    const std::array<glm::vec2, 5> points{area.centre(), area.low, area.high,
                                          glm::vec2(area.low.x, area.high.y),
                                          glm::vec2(area.high.x, area.low.y)};
    return std::ranges::all_of(points, [&](glm::vec2 point) {
        constexpr float head_height = 1.7F;
        const float eye = world.own<Place>().position.z + head_height;
        const float rise = world.collider.floor_at(point) + head_height - eye;
        const float distance = glm::distance(player, point);
        return distance > director_tuning.darkness ||
               world.collider.wall_distance({player, eye},
                                            {unit(point - player), rise / std::max(distance, 1.0F)},
                                            distance) < distance;
    });
}

void Director::plan(std::uint32_t zombies, int ticks, float runner_share, float pack_scale) {
    unsent_ = zombies;
    ticks_left_ = ticks;
    until_pack_ = 0;
    runner_share_ = runner_share;
    pack_scale_ = pack_scale;
}

void Director::update(World& world) {
    update_stress(world);
    ticks_left_ = std::max(ticks_left_ - 1, 0);
    if (--until_pack_ <= 0 && phase_ != Phase::rest && unsent_ > 0 && ticks_left_ > 0) {
        send_pack(world);
    }
}

void Director::update_stress(const World& world) {
    const auto sides = std::ranges::count_if(world.events.press.nearest, [](std::optional<float> distance) {
        return distance && *distance < director_tuning.close;
    });
    const float change =
        sides > 0 ? director_tuning.stress_a_side * static_cast<float>(sides) : -director_tuning.calming;
    stress_ = std::clamp(stress_ + change * tick_seconds +
                             director_tuning.stress_a_bite * static_cast<float>(world.events.bites),
                         0.0F, 1.0F);

    const Phase before = phase_;
    if (phase_ == Phase::build_up && stress_ >= director_tuning.peak_stress) {
        phase_ = Phase::peak;
    } else if (phase_ == Phase::peak && phase_ticks_ >= ticks_in(director_tuning.peak_seconds)) {
        phase_ = Phase::rest;
    } else if (phase_ == Phase::rest && (stress_ <= director_tuning.calm_stress ||
                                         phase_ticks_ >= ticks_in(director_tuning.longest_rest))) {
        phase_ = Phase::build_up;
    }
    phase_ticks_ = phase_ == before ? phase_ticks_ + 1 : 0;
}

void Director::send_pack(World& world) {
    const std::optional<Rectangle> area = find_pack_area(world);
    if (!area) {
        until_pack_ = ticks_in(0.25F);
        return;
    }
    until_pack_ = ticks_in(director_tuning.pack_gap);
    const auto packs_left = static_cast<std::uint32_t>(1 + ticks_left_ / until_pack_);
    const std::uint32_t count =
        std::min((unsent_ + packs_left - 1) / packs_left,
                 static_cast<std::uint32_t>(pack_scale_ * director_tuning.largest_pack));
    const bool runners = world.random.between(0.0F, 1.0F) < runner_share_;
    world.commands.spawns.push_back({.area = *area,
                                     .count = count,
                                     .kind = runners ? std::optional(sim::Kind::runner) : std::nullopt,
                                     .chasing = true});
    unsent_ -= count;
}

void FarHorde::grow(const World& world, std::uint32_t size, float distance, bool chasing) {
    const Level& level = world.level();
    const glm::vec2 player = world.own<Place>().ground();
    const float level_side = std::max(level.size().x, level.size().y);
    const float side = std::min(director_tuning.tile_side, 0.125F * level_side);
    size_ = size;
    distance_ = std::min(distance, 0.3F * level_side);
    chasing_ = chasing;
    hides_ = true;
    next_tile_ = 0;
    tiles_.clear();
    float open_area = 0.0F;
    for (const Rectangle& area :
         level.spawn_areas.empty() ? std::vector<Rectangle>{{{0, 0}, level.size()}} : level.spawn_areas) {
        const glm::ivec2 count(glm::ceil(area.size() / side));
        for (int index = 0; index < count.x * count.y; ++index) {
            const glm::vec2 corner = area.low + side * glm::vec2(index % count.x, index / count.x);
            const Rectangle tile{corner, glm::min(corner + side, area.high)};
            if (const float open = open_area_of(world.terrain(), tile);
                open > 0.0F && glm::distance(tile.centre(), player) > distance_ &&
                (chasing || is_off_road(tile))) {
                tiles_.push_back({tile, open});
                open_area += open;
            }
        }
    }
    std::ranges::stable_sort(
        tiles_, {}, [player](const SpawnTile& tile) { return glm::distance(tile.area.centre(), player); });
    // Along the road, most of them are there already.
    const std::uint32_t to_come = road_.empty() ? size : size - std::min(size, world.events.alive);
    density_ = std::clamp(static_cast<float>(to_come) / std::max(open_area, 1.0F),
                          chasing ? director_tuning.chasing_density : director_tuning.waiting_density,
                          director_tuning.densest);
}

bool FarHorde::is_off_road(const Rectangle& area) const {
    return std::ranges::all_of(
        road_, [&](glm::vec2 point) { return glm::distance(area.nearest_to(point), point) >= clearance_; });
}

void FarHorde::line_road(const World& world, std::span<const glm::vec2> road, float clearance,
                         std::uint32_t size) {
    const glm::vec2 level_size = world.level().size();
    clearance_ = std::min(clearance, 0.3F * std::max(level_size.x, level_size.y));
    for (const glm::vec2 point : road) {
        if (road_.empty() || glm::distance(point, road_.back()) > 0.25F * clearance_) {
            road_.push_back(point);
        }
    }
    grow(world, size, clearance_, false);
    hides_ = false;

    // Those that show from the road are filled first and fullest, and first of all those that show now.
    const auto& player = world.own<Place>();
    const auto unseen = std::stable_partition(tiles_.begin(), tiles_.end(), [&](const SpawnTile& tile) {
        return std::ranges::any_of(road_,
                                   [&](glm::vec2 point) { return shows_from(world, point, tile.area); });
    });
    std::stable_partition(tiles_.begin(), unseen, [&](const SpawnTile& tile) {
        return glm::dot(unit(tile.area.centre() - player.ground()), player.facing()) > 0.7F &&
               shows_from(world, player.ground(), tile.area);
    });
    std::for_each(tiles_.begin(), unseen,
                  [](SpawnTile& tile) { tile.least_density = director_tuning.shown_density; });
}

void FarHorde::update(World& world, std::uint32_t reserved) {
    const std::uint64_t counted =
        std::accumulate(unreported_.begin(), unreported_.end(), std::uint64_t{reserved} + world.events.alive);
    std::uint32_t room = counted < size_ ? size_ - counted : 0;
    // At this rate it visits every tile in some ten seconds, whatever the size of the level.
    const std::size_t tiles_a_tick = 1 + tiles_.size() / ticks_in(10.0F);
    for (std::size_t visit = 0; visit < tiles_a_tick && room > 0 && !tiles_.empty(); ++visit) {
        const SpawnTile& tile = tiles_[next_tile_ % tiles_.size()];
        // Open country hides nothing, so a second round asks only for the distance.
        const bool hidden = next_tile_++ >= tiles_.size() || !hides_ || out_of_sight(world, tile.area);
        if (hidden && glm::distance(tile.area.centre(), world.own<Place>().ground()) > distance_) {
            const std::uint32_t count = std::min(
                room,
                1 + static_cast<std::uint32_t>(std::max(density_, tile.least_density) * tile.open_area));
            world.commands.spawns.push_back({.area = tile.area, .count = count, .chasing = chasing_});
            room -= count;
        }
    }
    unreported_.push_back(0);
    for (const sim::Spawn& spawn : world.commands.spawns) {
        unreported_.back() += spawn.count;
    }
    if (unreported_.size() > sim::event_delay_ticks) {
        unreported_.pop_front();
    }
}

}  // namespace shamble::rules
