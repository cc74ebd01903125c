#include "level/plan/plan.hpp"

#include <algorithm>
#include <cmath>

#include "content/ground_map.hpp"
#include "content/shape_map.hpp"
#include "core/error.hpp"
#include "level/level_defaults.hpp"
#include "level/plan/walkable_top.hpp"
#include "level/story/doorway.hpp"
#include "level/wall_painter.hpp"

namespace shamble {
namespace {

constexpr std::uint64_t most_painting_work = std::uint64_t{1} << 31U;
constexpr float deepest_doorway = 1.5F;  ///< metres to either side of the door
constexpr float deepest_gateway = 8.0F;  ///< likewise, through a walkable wall

/// Draws all that makes or opens walls.
class PlanPainter {
public:
    explicit PlanPainter(Level& level) : level_(level), painter_(level) {}

    void paint(const Plan& plan) {
        // Neighbouring rooms share a wall, so all are hollowed before any is walled.
        paint_each("rooms", plan.rooms,
                   [this](const Room& room) { painter_.box(room.box.low, room.box.high, 0); });
        paint_each("rooms", plan.rooms, [this](const Room& room) { wall_in(room); });
        if (!std::ranges::all_of(plan.walls, &WallShape::is_plain)) {
            level_.traits.resize(level_.walls.size());
        }
        paint_each("walls", plan.walls, [this](const WallShape& wall) { raise(wall); });
        if (!level_.traits.empty()) {
            painter_.finish_with([this](glm::ivec2 cell) { level_.traits[level_.index_of(cell)] = {}; });
        }
        paint_each("openings", plan.openings, [this](const WallShape& opening) { fill(opening, 0); });
        paint_each("doors", plan.story.doors,
                   [this](const Door& door) { cut(Doorway(door, level_.grid())); });
    }

private:
    template <typename Part, typename Paint>
    void paint_each(std::string_view list, const std::vector<Part>& parts, const Paint& paint_part) {
        for (std::size_t index = 0; index < parts.size(); ++index) {
            paint_part(parts[index]);
            if (painter_.work() > most_painting_work) {
                throw InputError("{}[{}]: the shapes up to here cover more than the limit of {} cells in all",
                                 list, index, most_painting_work);
            }
        }
    }

    void wall_in(const Room& room) {
        const auto& [low, high] = room.box;
        const std::array<glm::dvec2, 4> corners{low, {high.x, low.y}, high, {low.x, high.y}};
        for (std::size_t side = 0; side < corners.size(); ++side) {
            painter_.segment(corners[side], corners[(side + 1) % corners.size()], 0.0,
                             wall_steps(room.height));
        }
    }

    void raise(const WallShape& wall) {
        const std::uint8_t steps = wall.walkable ? 0 : wall_steps(static_cast<float>(wall.height));
        if (!level_.traits.empty()) {
            const CellTraits given{.climbable = wall.climbable.value_or(false),
                                   .sheer = !wall.climbable.value_or(true),
                                   .strength = strength_code(wall.strength.value_or(0.0F))};
            painter_.finish_with(
                [this, given, steps, top = WalkableTop(wall, level_.cell_size)](glm::ivec2 cell) {
                    CellTraits& traits = level_.traits[level_.index_of(cell)];
                    // A wall stands on a platform that it rises above.
                    const std::uint8_t kept = traits.floor < steps ? traits.floor : 0;
                    traits = given;
                    traits.floor = steps == 0 ? top.steps_at(level_.centre_of(cell)) : kept;
                });
        }
        fill(wall, steps);
    }

    void fill(const WallShape& shape, std::uint8_t steps) {
        const std::vector<glm::dvec2>& points = shape.points;
        if (shape.kind == WallShape::Kind::polygon) {
            painter_.polygon(points, steps);
        } else if (shape.kind == WallShape::Kind::box) {
            painter_.box(glm::min(points.at(0), points.at(1)), glm::max(points.at(0), points.at(1)), steps);
        } else {
            for (std::size_t index = 1; index < points.size() && painter_.work() <= most_painting_work;
                 ++index) {
                painter_.segment(points[index - 1], points[index], shape.thickness, steps);
            }
        }
    }

    /// Whether `holds` is true of the index of every cell in a slice of a doorway, `depth` cells through it.
    template <typename Holds>
    bool slice(const Doorway& doorway, int depth, const Holds& holds) const {
        const glm::ivec2 first = doorway.first_cell + depth * doorway.through;
        bool all = true;
        for (int index = 0; all && index < doorway.cells.x * doorway.cells.y; ++index) {
            const glm::ivec2 cell = first + glm::ivec2(index % doorway.cells.x, index / doorway.cells.x);
            all = level_.contains(cell) && holds(level_.index_of(cell));
        }
        return all;
    }

    /// Opens the door's own cells, and on through the wall for as long as it is solid.
    void cut(const Doorway& doorway) {
        const auto is_wall = [this](std::size_t index) { return level_.walls[index] != 0; };
        const auto open = [this](std::size_t index) {
            if (std::exchange(level_.walls[index], 0) != 0 && !level_.traits.empty()) {
                level_.traits[index] = {.floor = level_.traits[index].floor};
            }
            return true;
        };
        slice(doorway, 0, open);
        const int deepest = static_cast<int>(deepest_doorway / level_.cell_size);
        for (const int way : {-1, 1}) {
            for (int depth = 1; depth <= deepest && slice(doorway, way * depth, is_wall); ++depth) {
                slice(doorway, way * depth, open);
            }
        }
        if (!level_.traits.empty()) {
            cut_gateway(doorway);
        }
    }

    /// Cuts a walkable wall down to the ground if that is near on both sides. Otherwise the door stands on
    /// it.
    void cut_gateway(const Doorway& doorway) {
        const int top = level_.traits_at(doorway.first_cell).floor;
        const auto is_below = [&](std::size_t index) {
            return level_.traits[index].floor < top - highest_stair;
        };
        const int deepest = static_cast<int>(deepest_gateway / level_.cell_size) + 1;
        glm::ivec2 ends(0);
        std::uint8_t ground = 0;
        for (const int side : {0, 1}) {
            while (!slice(doorway, ends[side], is_below)) {
                ends[side] += side == 0 ? -1 : 1;
                if (std::abs(ends[side]) > deepest) {
                    return;
                }
            }
            ground =
                std::max(ground, level_.traits_at(doorway.first_cell + ends[side] * doorway.through).floor);
        }
        for (int depth = ends[0] + 1; depth < ends[1]; ++depth) {
            slice(doorway, depth, [&](std::size_t index) {
                level_.walls[index] = 0;
                level_.traits[index] = {.floor = ground};
                return true;
            });
        }
    }

    Level& level_;
    WallPainter painter_;
};

std::vector<GroundPatch> ground_of(const Plan& plan) {
    std::vector<GroundPatch> ground = plan.ground;
    const auto in_rooms =
        std::stable_partition(ground.begin(), ground.end(), [&plan](const GroundPatch& patch) {
            return std::ranges::none_of(plan.rooms,
                                        [&patch](const Room& room) { return room.box.encloses(patch.area); });
        });
    std::vector<GroundPatch> floors;
    floors.reserve(plan.rooms.size());
    for (const Room& room : plan.rooms) {
        floors.push_back({room.floor, room.box});
    }
    ground.insert(in_rooms, floors.begin(), floors.end());
    if (ground.size() > most_ground_patches) {
        throw InputError("ground: there are {} patches and rooms; the limit is {}", ground.size(),
                         most_ground_patches);
    }
    return ground;
}

/// Closes the open ground where water lies on top of all the shapes.
void flood(Level& level) {
    if (std::ranges::count(level.ground_shapes, GroundShape::Kind::water, &GroundShape::kind) == 0) {
        return;
    }
    const ShapeMap shapes(level.grid(), level.ground_shapes);
    const GroundMap patches(level.grid(), level.ground);
    level.traits.resize(level.walls.size());
    for (glm::ivec2 cell(0); cell.y < level.cells.y; ++cell.y) {
        for (cell.x = 0; cell.x < level.cells.x; ++cell.x) {
            if (shapes.at(level.centre_of(cell)).kind() == GroundShape::Kind::water && !level.is_wall(cell) &&
                level.traits_at(cell).floor == 0 && !patches.patch_at(level.centre_of(cell))) {
                level.walls[level.index_of(cell)] = under_prop;
                level.traits[level.index_of(cell)] = {.water = true};
            }
        }
    }
}

LevelLight with_unit_direction(LevelLight light) {
    light.direction =
        glm::length(light.direction) > 0.0F ? glm::normalize(light.direction) : LevelLight().direction;
    return light;
}

std::optional<glm::vec2> if_open(std::optional<glm::vec2> place, const Level& level) {
    return place && !level.why_not_open(*place) ? place : std::nullopt;
}

}  // namespace

Rectangle Plan::clipped(const Rectangle& box) const {
    const Rectangle inside{glm::max(box.low, 0.0F), glm::min(box.high, size())};
    return glm::all(glm::lessThan(inside.low, inside.high)) ? inside : Rectangle();
}

Level build_level(const Plan& plan) {
    Level level = open_level(plan.cells, plan.cell_size, "size");
    level.properties = plan.properties;
    level.name = plan.properties.name;
    if (plan.grid.size() == level.walls.size()) {
        level.walls = plan.grid;
    }
    PlanPainter(level).paint(plan);
    level.ground = ground_of(plan);
    check_ground_shapes(level.grid(), plan.ground_shapes);
    level.ground_shapes = plan.ground_shapes;
    flood(level);
    for (Prop prop : plan.props) {
        if (prop.light) {
            prop.light = with_unit_direction(*prop.light);
        }
        level.add_prop(std::move(prop));
    }
    std::ranges::transform(plan.lights, std::back_inserter(level.lights), with_unit_direction);
    for (const SpawnArea& area : plan.story.spawn_areas) {
        if (const Rectangle inside = plan.clipped(area.box); !inside.empty()) {
            level.spawn_areas.push_back(inside);
        }
    }
    level.rescue = if_open(plan.rescue, level);
    level.player_start = 0.5F * level.size();
    if (std::ranges::find(level.walls, 0) != level.walls.end()) {
        place_player_and_spawns(level, if_open(plan.player_start, level), level.name);
    }
    level.story = SharedStory(plan.story);
    return level;
}

}  // namespace shamble
