// Where a tool's click would put what, and why it might not.
#include <algorithm>
#include <cmath>

#include "game/rules/siege/systems.hpp"
#include "game/rules/systems.hpp"

namespace shamble::rules {
namespace {

constexpr std::size_t most_defences = 240;  ///< so that each can be one of the crowd's targets
constexpr float snap_range = 4.0F;          ///< metres from a gateway
constexpr float crowded_site = 0.5F;        ///< zombies a square metre
constexpr float building_range = 110.0F;    ///< metres from the quarter

/// Metres round it that belong to a thing.
float footprint_of(Tool tool) {
    return tool == Tool::tanker || tool == Tool::truck ? 2.0F : tool == Tool::fire_trap ? 1.5F : 0.75F;
}

/// The nearest defence under a point: one of the tool's own, or of any.
std::optional<Entity> defence_at(const World& world, glm::vec2 point, std::optional<Tool> tool,
                                 float margin) {
    std::optional<Entity> nearest;
    for (const auto& [entity, defence] : world.entities.all<Defence>()) {
        const float gap = is_barrier(defence.tool)
                              ? glm::distance(defence.area.nearest_to(point), point) - 0.5F
                              : glm::distance(world.entities.get<Place>(entity).ground(), point) -
                                    footprint_of(defence.tool);
        if (gap < margin && defence.tool != Tool::air_strike && defence.tool == tool.value_or(defence.tool)) {
            margin = gap;
            nearest = entity;
        }
    }
    return nearest;
}

/// A rectangle of open cells on one floor, which grows along one axis at a time.
struct OpenPatch {
    OpenPatch(const Terrain& of, glm::vec2 point)
        : terrain(of), first(of.cell_at(point)), last(first), floor(of.at(first).floor) {}

    /// By up to so many metres to each side. Returns whether it met something on both.
    bool grow(int axis, float metres) {
        int met = 0;
        for (const int side : {-1, 1}) {
            int& edge = (side < 0 ? first : last)[axis];
            int left = static_cast<int>(metres / terrain.cell_size);
            for (; left > 0 && is_open(axis, edge + side); --left) {
                edge += side;
            }
            met += left > 0 ? 1 : 0;
        }
        return met == 2;
    }
    bool is_open(int axis, int line) const {
        glm::ivec2 cell = first;
        for (cell[axis] = line; cell[1 - axis] <= last[1 - axis]; ++cell[1 - axis]) {
            if (terrain.at(cell).blocks_walking || terrain.at(cell).floor != floor) {
                return false;
            }
        }
        return true;
    }
    Rectangle area() const { return area_of(terrain, first, last - first + 1); }

    const Terrain& terrain;
    glm::ivec2 first;
    glm::ivec2 last;
    int floor;
};

/// The axis along which a point lies furthest from the heart.
int outward_axis(const World& world, glm::vec2 point) {
    const glm::vec2 away = glm::abs(point - world.toolbox.heart);
    return away.x > away.y ? 0 : 1;
}

void face_outwards(const World& world, int axis, Placement& placement) {
    glm::vec2 outwards(0.0F);
    outwards[axis] = placement.position[axis] < world.toolbox.heart[axis] ? -1.0F : 1.0F;
    placement.heading = heading_of(outwards);
}

/// Just inside the outer face of a gateway near by, or else the point itself.
glm::vec2 snapped_to_gateway(const World& world, glm::vec2 point) {
    for (const Gateway& gateway : world.toolbox.gateways) {
        if (glm::distance(gateway.area.nearest_to(point), point) < snap_range) {
            return gateway.area.centre() +
                   gateway.outwards * (0.5F * gateway.area.size() - 0.5F * world.terrain().cell_size);
        }
    }
    return point;
}

/// From wall to wall if it can, and otherwise across the way to the heart.
void plan_barrier(const World& world, Placement& placement) {
    const bool is_gate = placement.tool == Tool::gate;
    const float longest = std::max(is_gate ? defence_tuning.widest_gate : defence_tuning.longest_barricade,
                                   6.0F * world.terrain().cell_size);
    const glm::vec2 point(placement.position);
    int along = 1 - outward_axis(world, point);
    for (const int axis : {1 - along, along}) {
        OpenPatch patch(world.terrain(), point);
        if (patch.grow(axis, longest) && patch.area().size()[axis] <= longest) {
            along = axis;
            placement.area = patch.area();
        }
    }
    if (!placement.area) {
        OpenPatch patch(world.terrain(), point);
        patch.grow(along, 0.5F * longest - 0.5F * world.terrain().cell_size);
        placement.area = patch.area();
        placement.refusal = is_gate ? "A gate needs a gap between two walls" : "";
    }
    placement.position = {placement.area->centre(), placement.position.z};
    face_outwards(world, 1 - along, placement);
    for (const auto& [entity, other] : world.entities.all<Defence>()) {
        if (is_barrier(other.tool) && overlap(other.area, *placement.area)) {
            placement.refusal = "There is no room there";
        }
    }
    if (const Cell under = world.terrain().at(world.terrain().cell_at(point));
        under.climbable || under.strength > 0) {
        placement.refusal = "It can't stand on a wall";
    }
}

void plan_air_strike(const World& world, Placement& placement) {
    const float growth = world.toolbox.growth;
    const int along = 1 - outward_axis(world, placement.position);
    placement.verb = "Call";
    placement.reach = defence_tuning.bomb_radius * growth;
    placement.heading = along == 0 ? 0 : quarter_turn;
    glm::vec2 half(placement.reach);
    half[along] += 0.65F * placement.reach * (std::round(defence_tuning.bombs * growth) - 1.0F);
    placement.area = {glm::vec2(placement.position) - half, glm::vec2(placement.position) + half};
    const auto strikes_out = std::ranges::count(world.entities.all<Defence>(), Tool::air_strike,
                                                [](const auto& entry) { return entry.second.tool; });
    if (strikes_out >= (world.toolbox.supplies ? 1 : 4)) {
        placement.refusal = "The jet is not back yet";
    }
}

void plan_people(const World& world, Placement& placement) {
    placement.verb = placement.tool == Tool::soldiers ? "Post" : "Add";
    placement.reach = placement.tool == Tool::outbreak ? 2.0F : 4.0F * world.toolbox.growth;
    if (placement.tool == Tool::soldiers) {
        // So that those on a wall stay on it.
        OpenPatch patch(world.terrain(), placement.position);
        patch.grow(0, 2.0F);
        patch.grow(1, 2.0F);
        placement.area = grown(patch.area(), -0.25F * world.terrain().cell_size);
    }
    if (world.events.alive >= world.toolbox.capacity ||
        (world.siege && row(world.toolbox.bought, Tool::soldiers) >= siege_tuning.most_squads)) {
        placement.refusal = "There is no room for more";
    }
}

void plan_thing(const World& world, Placement& placement) {
    const Tool tool = placement.tool;
    const glm::vec2 point(placement.position);
    const float growth = world.toolbox.growth;
    face_outwards(world, outward_axis(world, point), placement);
    placement.reach = tool == Tool::turret      ? defence_tuning.turret_range
                      : tool == Tool::fire_trap ? trap_radius(world)
                      : tool == Tool::tanker    ? defence_tuning.tanker_radius * growth
                                                : 2.0F * footprint_of(tool);
    const bool is_vehicle = tool == Tool::tanker || tool == Tool::truck;
    if (defence_at(world, point, std::nullopt, footprint_of(tool) - 0.1F) ||
        !world.collider.has_room(point, is_vehicle ? defence_tuning.truck_half_size.y : 0.2F)) {
        placement.refusal = "There is no room there";
    } else if (is_vehicle && placement.position.z > 0.0F) {
        placement.refusal = "It needs the street";
    }
}

/// For a click on something that is there.
void plan_work(const World& world, Entity entity, Placement& placement) {
    const auto& defence = world.entities.get<Defence>(entity);
    const auto& place = world.entities.get<Place>(entity);
    const auto share_of = [](int price, float share) {
        return static_cast<int>(std::ceil(share * static_cast<float>(price)));
    };
    placement.subject = entity;
    placement.position = place.position;
    placement.heading = place.heading;
    placement.area = is_barrier(defence.tool) ? std::optional(defence.area) : std::nullopt;
    placement.reach = 2.0F * footprint_of(defence.tool);
    const bool has_fuel = defence.tool == Tool::fire_trap || defence.tool == Tool::truck;
    const float wear = std::max(1.0F - defence.health, has_fuel ? defence.spent : 0.0F);
    if (placement.tool == Tool::remove) {
        placement.verb = "Remove";
        placement.price = defence.tool == Tool::lure ? 0 : -share_of(defence.price / 2, 1.0F - wear);
    } else if (defence.tool == Tool::tanker || (defence.tool == Tool::gate && wear == 0.0F)) {
        placement.verb = defence.tool == Tool::tanker ? "Set off" : defence.open ? "Shut" : "Open";
        placement.price = 0;
    } else {
        placement.verb = has_fuel ? "Refuel" : "Repair";
        placement.price = share_of(placement.price, (is_barrier(defence.tool) ? 0.4F : 0.75F) * wear);
        placement.refusal = wear == 0.0F ? "It needs nothing" : "";
    }
}

std::string_view why_not_in_siege(const World& world, const Placement& placement) {
    const Rectangle quarter = quarter_of(world).outer;
    const glm::vec2 point(placement.position);
    const float distance = glm::distance(quarter.nearest_to(point), point);
    if (distance > building_range) {
        return "It is too far from the walls";
    }
    // Within the walls the density may be that of civilians.
    return distance > 0.0F && density_round(world, point) > crowded_site ? "The horde is there" : "";
}

void plan_new(const World& world, Placement& placement) {
    const Terrain& terrain = world.terrain();
    const Tool tool = placement.tool;
    if (tool == Tool::air_strike) {
        return plan_air_strike(world, placement);
    }
    if (terrain.at(terrain.cell_at(placement.position)).blocks_walking) {
        placement.refusal = "It needs open ground";
    } else if (tool == Tool::soldiers || tool > Tool::remove) {
        plan_people(world, placement);
    } else if (world.entities.all<Defence>().size() >= most_defences) {
        placement.refusal = "There are as many defences as there can be";
    } else if (is_barrier(tool)) {
        plan_barrier(world, placement);
    } else {
        plan_thing(world, placement);
    }
    if (placement.refusal.empty() && world.siege) {
        placement.refusal = why_not_in_siege(world, placement);
    }
}

}  // namespace

Placement plan_use(const World& world, Tool tool, glm::vec2 point) {
    point = glm::clamp(tool == Tool::gate ? snapped_to_gateway(world, point) : point, glm::vec2(0.0F),
                       world.terrain().size());
    Placement placement{.tool = tool,
                        .position = world.collider.standing_at(point),
                        .reach = 1.0F,
                        .verb = "Build",
                        .price = price_of(world, tool)};
    const bool removes = tool == Tool::remove;
    if (std::ranges::count(world.toolbox.tools, tool) == 0) {
        placement.refusal = "There is no such tool here";
    } else if (const auto subject =
                   defence_at(world, point, removes ? std::nullopt : std::optional(tool), 0.3F)) {
        plan_work(world, *subject, placement);
    } else if (removes) {
        placement.verb = "Remove";
        placement.refusal = "There is nothing there";
    } else {
        plan_new(world, placement);
    }
    if (placement.refusal.empty() && placement.price > world.toolbox.supplies.value_or(0.0)) {
        placement.refusal = "Not enough supplies";
    }
    return placement;
}

}  // namespace shamble::rules
