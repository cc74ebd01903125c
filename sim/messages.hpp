// All that passes between a game and its crowd: commands in, events out. Metres and seconds.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/glm.hpp>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "content/cell.hpp"
#include "core/geometry.hpp"

namespace shamble::sim {

inline constexpr int ticks_per_second = 60;
/// A tick's events are returned this many ticks later, so that reading them never stalls a frame.
inline constexpr int event_delay_ticks = 6;

inline constexpr std::size_t most_goals = 256;  ///< of all groups together
inline constexpr std::size_t most_kinds = 16;
inline constexpr std::size_t most_sides = 8;
inline constexpr std::size_t most_groups = 15;
inline constexpr std::size_t most_rays_a_tick = 1024;
inline constexpr std::size_t most_strikes_a_tick = 256;  ///< blasts, cones, fires, freezes, noises and orders
inline constexpr std::size_t most_questions_a_tick = 1024;  ///< of each sort
inline constexpr std::size_t most_targets = 256;

/// A row of the tuning's kinds. Every tuning has the first three, and the preset "siege" all of these.
enum class Kind : std::uint8_t { walker, runner, brute, civilian, soldier, pedestrian };
enum class State : std::uint8_t {
    idle,
    wander,
    chase,
    attack,
    stagger,
    burning,
    frozen,
    dying,
    climbing,
    falling,
    turning,
    flee
};
inline constexpr std::array<std::string_view, 12> state_names{"idle",     "wander",  "chase",   "attack",
                                                              "stagger",  "burning", "frozen",  "dying",
                                                              "climbing", "falling", "turning", "flee"};

/// In place of a group. Those in none hunt their side's enemies, flee them or hold their ground.
inline constexpr std::uint8_t no_group = most_groups;

/// A bit for each side.
using Sides = std::uint8_t;
inline constexpr Sides all_sides = 0xFF;
constexpr Sides only_side(int side) {
    return 1U << side;
}
constexpr Sides enemies_of(int side) {
    return all_sides ^ only_side(side);
}

/// Metres above the street. By default it follows from the floor there. A flat crowd ignores it.
using Height = std::optional<float>;

/// New zombies. One that finds no room in the crowd, or no ground that leads to a goal, is left out.
struct Spawn {
    Rectangle area;
    std::uint32_t count = 0;
    /// 0 scatters them at random. Otherwise the area is divided into rows of this many equal plots, which
    /// are filled from the south-west, a zombie in the middle of each.
    std::uint32_t columns = 0;
    float jitter = 0.0F;          ///< how far from its plot's middle a zombie may stand, along each axis
    std::optional<Kind> kind;     ///< by default the tuning's mix
    std::optional<bool> chasing;  ///< by default as the crowd's definition says
    bool sealed_too = false;      ///< open ground will do even if it leads to no goal, as behind a shut door
    std::uint8_t group = 0;
};

/// What a weapon does to each zombie that it hits. A frozen one shatters at any damage.
struct Harm {
    int damage = 0;           ///< a walker has 100 health
    float knock_back = 0.0F;  ///< metres a second, for a walker
    Sides sides = all_sides;  ///< it passes through the others
    /// Metres a second at which a walker that it kills is thrown upwards, at most. A flat crowd ignores it.
    float lift = 0.0F;
};

/// A slice of a disc, as far as it can be seen from its apex: walls shield.
struct Sector {
    glm::vec2 apex{0.0F};
    float range = 0.0F;
    glm::vec2 direction{1.0F, 0.0F};
    float cos_half_angle = -1.0F;  ///< -1 is the whole disc
    Height height;                 ///< of the apex; by default 1.3 m above the floor, as for all strikes
};

/// The harm is full at the centre and half at the rim. Walls shield.
struct Blast {
    glm::vec2 centre{0.0F};
    float radius = 0.0F;
    Harm harm;
    Height height;
};

struct Cone {
    Sector sector;
    Harm harm;
};

/// Hits the nearest zombie before the first wall, or all of them if it pierces.
struct Ray {
    glm::vec2 origin{0.0F};
    glm::vec2 direction{1.0F, 0.0F};
    float range = 0.0F;
    Harm harm;
    bool piercing = false;
    Height height;
    float slope = 0.0F;  ///< metres up for each metre over the ground, along which the range is measured
};

/// Sets zombies alight, and they light those that they touch.
struct Fire {
    Sector sector;
};

/// Frozen zombies stop burning, stand still and block the others.
struct Freeze {
    Sector sector;
};

/// Starts a chase among those who hear it, through walls too. They alarm others in turn.
struct Noise {
    glm::vec2 centre{0.0F};
    float radius = 0.0F;
    Sides sides = all_sides;
};

/// Moves some into another group, and alarms them unless that is no_group. Spawns take their ids in turn from
/// 0, so a range of ids can name those of some spawns.
struct Order {
    std::uint8_t group = 0;
    std::uint32_t first_id = 0;
    std::uint32_t last_id = ~0U;
    Sides sides = all_sides;
    std::optional<Rectangle> area;  ///< by default the whole level
    bool leaves = false;            ///< they go out of the crowd instead, as Events::arrivals
};

/// A CellChange to cells that block both walking and sight, or neither.
struct ObstacleChange {
    glm::ivec2 first_cell{0};
    glm::ivec2 cells{1};
    bool solid = true;
};

/// Something that its enemies attack when it is within their reach, such as a turret. It draws nobody unless
/// it is a goal too, and is in nobody's way unless its cells are closed.
struct Target {
    glm::vec2 position{0.0F};
    float radius = 0.3F;
    Sides attackers = only_side(0);
    Height height;
};

/// Asks who is nearest to a point.
struct NearestQuestion {
    glm::vec2 point{0.0F};
    float range = 0.0F;
    Sides sides = all_sides;
    bool in_sight = true;  ///< or through walls too
    Height height;
};

/// Asks how many are in an area, at any height.
struct CountQuestion {
    Rectangle area;
    Sides sides = all_sides;
};

struct GroupGoals {
    std::uint8_t group = 0;
    std::vector<glm::vec2> goals;  ///< at least one
};

struct Commands {
    /// The one whom zombies see, bump into and bite. Give it every tick, or there is nobody.
    std::optional<glm::vec2> player;
    /// A chasing zombie heads for the nearest. With none the player is the goal, and with no player either
    /// the goals stay as they were.
    std::vector<glm::vec2> goals;
    std::vector<Spawn> spawns;
    std::vector<Blast> blasts;
    std::vector<Cone> cones;
    std::vector<Ray> rays;
    std::vector<Fire> fires;
    std::vector<Freeze> freezes;
    std::vector<Noise> noises;
    std::vector<ObstacleChange> obstacles;
    std::vector<CellChange>
        cell_changes;      ///< zombies caught in a wall are put outside; a barrier's own value repairs it
    Height player_height;  ///< of the feet
    std::vector<GroupGoals> group_goals;  ///< `goals` are those of group 0
    std::vector<Target> targets;          ///< give them every tick
    // Answered for the crowd as it is before the tick's weapons land.
    std::vector<NearestQuestion> nearest;
    std::vector<CountQuestion> counts;
    std::vector<Order> orders;  ///< for a crowd with groups, sides or heights; the last to reach one counts
};

/// One zombie of a snapshot or of an answer.
struct Zombie {
    std::uint32_t id = 0;
    glm::vec2 position{0.0F};
    glm::vec2 velocity{0.0F};  ///< metres a second in the last tick
    float heading = 0.0F;      ///< radians anticlockwise from +X, in [0, 2π)
    Kind kind = Kind::walker;
    State state = State::idle;
    int health = 0;
    float height = 0.0F;  ///< of its feet above the street
    std::uint8_t group = 0;
};

/// A cone is a blow, a bite is any neighbour's attack, and a crush is a wall that left no way out.
enum class Cause : std::uint8_t { ray, blast, cone, fire, bite, shot, fall, crush };
inline constexpr std::size_t cause_count = 8;

struct Kill {
    std::uint32_t id = 0;
    glm::vec2 position{0.0F};
    float height = 0.0F;  ///< to half a metre
    Kind kind = Kind::walker;
    Cause cause = Cause::ray;
};

/// A stretch of breakable cells, at most 3 m a side, that has been clawed at.
struct BarrierDamage {
    Rectangle area;
    float damage = 0.0F;  ///< so far, as a share of its strength; at 1 it has broken
};

/// The nearest zombie on a ray.
struct RayHit {
    std::uint32_t ray = 0;  ///< its place in Commands::rays
    std::uint32_t id = 0;
    float distance = 0.0F;
    glm::vec2 point{0.0F};  ///< on the ray
    float height = 0.0F;
};

/// The horde as the player feels it. Octant k is centred on the direction k × 45° anticlockwise from +X.
struct Press {
    static constexpr std::size_t octants = 8;

    glm::vec2 push{0.0F};                               ///< metres a second, away from those who touch
    std::array<float, octants> mass{};                  ///< within arm's reach, in walkers
    std::array<std::optional<float>, octants> nearest;  ///< the distance to a zombie, up to 12 m

    /// What becomes of the velocity that the player wants: one zombie in the way slows it, three stop it.
    glm::vec2 resist(glm::vec2 velocity) const;
};

/// Living zombies by square, row by row from the south-west. It is renewed about four times a second.
struct DensityMap {
    glm::ivec2 cells{0};
    float cell_size = 0.0F;
    std::vector<std::uint32_t> zombies;
    std::vector<Sides> sides;  ///< who is there; empty in a crowd of one side, and just after a restore

    /// All in a square, if any of them may be of those sides.
    std::uint32_t count_with(Sides wanted, std::size_t square) const {
        return sides.empty() || (sides[square] & wanted) != 0 ? zombies[square] : 0;
    }
};

/// What happened in one tick. The counts are exact.
struct Events {
    std::optional<std::uint64_t> tick;  ///< counted from 0; nothing until the first tick's events arrive
    std::uint32_t alive = 0;            ///< at its end; the dying don't count
    std::uint32_t spawned = 0;
    std::uint32_t kills = 0;
    std::uint32_t hits = 0;  ///< one for each zombie that each blast, cone or ray reached
    std::uint32_t bites = 0;
    std::uint32_t arrivals = 0;  ///< those who left by a goal's exit radius, or by an order
    Press press;
    std::vector<RayHit> ray_hits;
    std::shared_ptr<const DensityMap> density;  ///< the latest; never null
    std::array<std::uint32_t, most_kinds> alive_by_kind{};
    std::array<std::uint32_t, cause_count> kills_by_cause{};
    std::uint32_t turned = 0;
    std::uint32_t shots = 0;  ///< by the crowd's own guns
    /// By id, if the definition asks for them. Of more than 1,024 it has one in 32, or else one in 1,024.
    std::vector<Kill> killed;
    std::vector<BarrierDamage> barriers;  ///< about four times a second
    /// What the crowd has broken. It has made these changes itself; give them to the renderer.
    std::vector<CellChange> broken_cells;
    // In the order of the tick's commands.
    std::vector<std::uint32_t> target_bites;
    std::vector<std::optional<Zombie>> nearest;
    std::vector<std::uint32_t> counts;
};

}  // namespace shamble::sim
