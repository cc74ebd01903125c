#include "sim/strike_list.hpp"

#include <algorithm>

#include "sim/units.hpp"

namespace shamble::sim {
namespace {

constexpr float weapon_height = 1.3F;  ///< metres above the floor
constexpr float steepest_ray = 1000.0F;

constexpr float fastest_lift = 15.0F;  ///< metres a second, which reach 11 m

class StrikeList {
public:
    StrikeList(const glsl::CrowdConstants& rules, const Ground& ground)
        : rules_(rules), ground_(ground), answer_(kill_list_words(rules)) {}

    glsl::Strike& add(std::uint32_t type, const Sector& sector, const Harm& harm = {}) {
        const float range = std::clamp(sector.range, 0.0F, 2.0F * largest_world_side) * metre;
        glsl::Strike& strike = strikes.emplace_back(
            glsl::Strike{.origin = to_units(sector.apex),
                         .direction = unit_vector(sector.direction),
                         .range = range,
                         // Rounding must not leave a sliver out of a whole disc.
                         .cos_half_angle = sector.cos_half_angle <= -1.0F ? -2.0F : sector.cos_half_angle,
                         .fading = type == glsl::strike_blast ? 0.5F / std::max(range, 1.0F) : 0.0F,
                         .damage = static_cast<float>(std::clamp(harm.damage, 0, 1 << 20)),
                         .knock_back = std::clamp(harm.knock_back, -1000.0F, 1000.0F) * metre_a_second,
                         .type = type,
                         .height = ground_.height_at(sector.apex, sector.height, weapon_height) * metre,
                         .answer = answer_,
                         .origin_in_metres = sector.apex,
                         .lift = std::clamp(harm.lift, 0.0F, fastest_lift) * glsl::thrown_turn_a_lift});
        for (std::uint32_t kind = 0; kind < glsl::kind_limit; ++kind) {
            const glsl::Traits its = glsl::unpack_traits(rules_.kinds[kind].traits);
            const bool attacks = type != glsl::strike_target || its.behaviour == glsl::behaviour_hunt;
            strike.kinds |= attacks ? ((harm.sides >> its.side) & 1U) << kind : 0;
        }
        answer_ += answer_words_of(strike);
        return strike;
    }

    std::vector<glsl::Strike> strikes;

private:
    const glsl::CrowdConstants& rules_;
    const Ground& ground_;
    std::uint32_t answer_;
};

Sector disc(glm::vec2 centre, float radius, Height height = {}) {
    return {.apex = centre, .range = radius, .height = height};
}

void add_box(StrikeList& list, std::uint32_t type, std::optional<Rectangle> box, Sides whom) {
    const Rectangle world{glm::vec2(-1.0F), glm::vec2(largest_world_side + 1.0F)};
    const Rectangle area = box ? Rectangle{world.nearest_to(box->low), world.nearest_to(box->high)} : world;
    const glm::vec2 half = 0.5F * area.size();
    const float range = std::max({half.x, half.y, 1.0F});
    list.add(type, disc(area.centre(), range), {.sides = whom}).direction = half / range;
}

}  // namespace

std::uint32_t answer_words_of(const glsl::Strike& strike) {
    switch (strike.type) {
        case glsl::strike_ray:
        case glsl::strike_piercing_ray:
            return glsl::ray_answer_words;
        case glsl::strike_nearest:
        case glsl::strike_nearest_in_sight:
            return glsl::nearest_answer_words;
        case glsl::strike_target:
        case glsl::strike_count:
            return 1;
        default:
            return 0;
    }
}

std::vector<glsl::Strike> strikes_in(const Commands& commands, const glsl::CrowdConstants& rules,
                                     const Ground& ground) {
    StrikeList list(rules, ground);
    for (const Ray& ray : commands.rays) {
        const Sector line{
            .apex = ray.origin, .range = ray.range, .direction = ray.direction, .height = ray.height};
        list.add(ray.piercing ? glsl::strike_piercing_ray : glsl::strike_ray, line, ray.harm).slope =
            std::clamp(ray.slope, -steepest_ray, steepest_ray);
    }
    for (const Blast& blast : commands.blasts) {
        list.add(glsl::strike_blast, disc(blast.centre, blast.radius, blast.height), blast.harm);
    }
    for (const Cone& cone : commands.cones) {
        list.add(glsl::strike_cone, cone.sector, cone.harm);
    }
    for (const Fire& fire : commands.fires) {
        list.add(glsl::strike_fire, fire.sector);
    }
    for (const Freeze& freeze : commands.freezes) {
        list.add(glsl::strike_freeze, freeze.sector);
    }
    for (const Noise& noise : commands.noises) {
        list.add(glsl::strike_noise, disc(noise.centre, noise.radius), {.sides = noise.sides});
    }
    for (const Target& target : commands.targets) {
        const float reach = target.radius + rules.reach / metre - Target().radius;
        list.add(glsl::strike_target, disc(target.position, reach, target.height),
                 {.sides = target.attackers})
            .fading = std::clamp(target.radius, 0.0F, largest_world_side) * metre;
    }
    for (const NearestQuestion& question : commands.nearest) {
        list.add(question.in_sight ? glsl::strike_nearest_in_sight : glsl::strike_nearest,
                 disc(question.point, question.range, question.height), {.sides = question.sides});
    }
    for (const CountQuestion& question : commands.counts) {
        add_box(list, glsl::strike_count, question.area, question.sides);
    }
    for (const Order& order : commands.orders) {
        add_box(list, glsl::strike_order, order.area, order.sides);
        list.strikes.back().ids = {order.first_id, order.last_id};
        list.strikes.back().group = order.group | (order.leaves ? glsl::order_leaves_bit : 0);
    }
    return std::move(list.strikes);
}

}  // namespace shamble::sim
