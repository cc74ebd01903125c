#include "game/rules/bot/builder.hpp"

#include <algorithm>

#include "game/rules/siege/systems.hpp"
#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

/// Metres.
struct BuilderTuning {
    float watched = 25.0F;          ///< round a gateway
    float worth_a_strike = 130.0F;  ///< zombies; times g^4
    float repairs_at = 0.55F;
    float trap_distance = 3.0F;
    int turrets_a_trap = 2;
    int turrets_a_gate = 3;
};
constexpr BuilderTuning builder_tuning;

struct Wish {
    Tool tool = Tool::none;
    glm::vec2 point{0.0F};
    bool saves_up = false;
};

/// All within a box, as the minimap shows them.
float crowd_within(const World& world, const Rectangle& box) {
    const sim::DensityMap* map = world.events.density.get();
    if (map == nullptr || map->zombies.empty()) {
        return 0.0F;
    }
    const glm::ivec2 first = glm::max(glm::ivec2(glm::round(box.low / map->cell_size)), 0);
    const glm::ivec2 end = glm::min(glm::ivec2(glm::round(box.high / map->cell_size)), map->cells);
    std::uint32_t count = 0;
    for (int y = first.y; y < end.y; ++y) {
        for (int x = first.x; x < end.x; ++x) {
            count += map->zombies[y * map->cells.x + x];
        }
    }
    return static_cast<float>(count);
}

/// Those of the outer line, the most threatened first.
std::vector<Gateway> gateways_by_threat(const World& world, const SiegeState& siege) {
    const Rectangle inner = grown(quarter_of(world).inner, 1.0F);
    std::vector<Gateway> gateways = world.toolbox.gateways;
    std::erase_if(gateways, [&inner](const Gateway& gateway) { return inner.encloses(gateway.area); });
    std::ranges::stable_sort(gateways, {}, [&](const Gateway& gateway) {
        const glm::vec2 before = gateway.area.centre() + (builder_tuning.watched + 3.0F) * gateway.outwards;
        const float near = crowd_within(world, grown({before, before}, builder_tuning.watched));
        return glm::distance(before, siege.threat.value_or(siege.plan.back().from)) -
               near / cubed(world.toolbox.growth);
    });
    return gateways;
}

/// Where the most stand clear of the walls.
std::optional<glm::vec2> strike_worth_calling(const World& world) {
    const Rectangle quarter = quarter_of(world).outer;
    const float growth = world.toolbox.growth;
    const Rectangle searched = grown(quarter, 50.0F * growth);
    const float stride = 5.0F * growth;
    std::optional<glm::vec2> best;
    float most = builder_tuning.worth_a_strike * cubed(growth) * growth;
    const glm::ivec2 steps(searched.size() / stride);
    for (int index = 0; index < steps.x * steps.y; ++index) {
        const glm::vec2 point = searched.low + stride * glm::vec2(index % steps.x, index / steps.x);
        if (density_at(world, point) < 0.3F || quarter.contains(point)) {
            continue;
        }
        const Rectangle area = plan_use(world, Tool::air_strike, point).area.value_or(quarter);
        const glm::vec2 player = world.own<Place>().ground();
        if (const float under = crowd_within(world, area);
            under > most && !overlap(area, grown(quarter, -2.0F)) && !area.contains(player)) {
            most = under;
            best = point;
        }
    }
    return best;
}

/// On a line's wall, as near to a point as there is room.
std::optional<glm::vec2> turret_site(const World& world, const Rectangle& line, glm::vec2 near) {
    const Rectangle walk = grown(line, -0.8F);
    std::vector<glm::vec2> sites;
    for (const int axis : {0, 1}) {
        constexpr float spacing = 2.5F;
        for (int step = 0; static_cast<float>(step) * spacing < walk.size()[axis]; ++step) {
            for (glm::vec2 site : {walk.low, walk.high}) {
                site[axis] = walk.low[axis] + static_cast<float>(step) * spacing;
                sites.push_back(site);
            }
        }
    }
    std::ranges::stable_sort(sites, {}, [near](glm::vec2 site) { return glm::distance(site, near); });
    const auto found = std::ranges::find_if(sites, [&world](glm::vec2 site) {
        const Placement placement = plan_use(world, Tool::turret, site);
        return placement.position.z > 1.0F && !placement.subject && placement.refusal.empty();
    });
    return found == sites.end() ? std::nullopt : std::optional(*found);
}

void wish_for_gates(const World& world, std::span<const Gateway> gateways, std::vector<Wish>& wishes) {
    for (const Gateway& gateway : gateways) {
        const Placement placement = plan_use(world, Tool::gate, gateway.area.centre());
        // Gates kill nobody, so it replaces them only as fast as it adds turrets.
        const auto replaced = row(world.toolbox.bought, Tool::gate) - std::ssize(gateways);
        if (placement.subject
                ? world.entities.get<Defence>(*placement.subject).health < builder_tuning.repairs_at
                : builder_tuning.turrets_a_gate * replaced < row(world.toolbox.bought, Tool::turret)) {
            wishes.push_back({Tool::gate, gateway.area.centre(), true});
        }
    }
}

void wish_for_trap(const World& world, const Gateway& gateway, std::vector<Wish>& wishes) {
    const glm::vec2 point = gateway.area.centre() +
                            gateway.outwards * (0.5F * gateway.area.size() + builder_tuning.trap_distance);
    const std::optional<Entity> trap = plan_use(world, Tool::fire_trap, point).subject;
    const auto& bought = world.toolbox.bought;
    if (trap ? world.entities.get<Defence>(*trap).spent >= 1.0F
             : row(bought, Tool::fire_trap) * builder_tuning.turrets_a_trap <= row(bought, Tool::turret)) {
        wishes.push_back({Tool::fire_trap, point});
    }
}

}  // namespace

std::optional<ToolUse> choose_building(const World& world, bool turrets_alone) {
    if (!world.siege || world.siege->plan.empty()) {
        return std::nullopt;
    }
    const SiegeState& siege = *world.siege;
    const Quarter quarter = quarter_of(world);
    const std::vector<Gateway> gateways = gateways_by_threat(world, siege);
    const glm::vec2 front = gateways.empty() ? world.level().player_start : gateways.front().area.centre();
    std::vector<Wish> wishes;
    if (!turrets_alone) {
        const double supplies = world.toolbox.supplies.value_or(0.0);
        if (const auto point = world.stats.wave > 0 && supplies >= price_of(world, Tool::air_strike)
                                   ? strike_worth_calling(world)
                                   : std::nullopt) {
            wishes.push_back({Tool::air_strike, *point});
        }
        wish_for_gates(world, gateways, wishes);
        if (!gateways.empty()) {
            wish_for_trap(world, gateways.front(), wishes);
        }
    }
    // With the last two assaults to come, it keeps enough for an air strike.
    const int reserve =
        !turrets_alone && world.stats.wave >= siege.assaults - 2 ? price_of(world, Tool::air_strike) : 0;
    if (world.toolbox.supplies.value_or(0.0) >= price_of(world, Tool::turret) + reserve) {
        const bool inner = siege.outer_breached || row(world.toolbox.bought, Tool::turret) % 4 == 3;
        if (const auto site = turret_site(world, inner ? quarter.inner : quarter.outer, front)) {
            wishes.push_back({Tool::turret, *site});
        }
    }
    for (const Wish& wish : wishes) {
        const Placement placement = plan_use(world, wish.tool, wish.point);
        if (placement.refusal.empty()) {
            return ToolUse::at(wish.tool, wish.point);
        }
        if (wish.saves_up && placement.price > world.toolbox.supplies.value_or(0.0)) {
            break;
        }
    }
    return std::nullopt;
}

}  // namespace shamble::rules
