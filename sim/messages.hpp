// All that passes between a game and its crowd: commands in, events out. Metres and seconds.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/glm.hpp>
#include <memory>
#include <optional>
#include <vector>

#include "content/cell.hpp"
#include "core/geometry.hpp"

namespace shamble::sim {

inline constexpr int ticks_per_second = 60;
/// A tick's events are returned this many ticks later, so that reading them never stalls a frame.
inline constexpr int event_delay_ticks = 6;

inline constexpr std::size_t most_goals = 256;
inline constexpr std::size_t most_rays_a_tick = 32;
inline constexpr std::size_t most_strikes_a_tick = 256;  ///< blasts, cones, rays, fires, freezes and noises

enum class Kind : std::uint8_t { walker, runner, brute };
enum class State : std::uint8_t { idle, wander, chase, attack, stagger, burning, frozen, dying };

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
};

/// What a weapon does to each zombie that it hits. A frozen one shatters at any damage.
struct Harm {
    int damage = 0;           ///< a walker has 100 health
    float knock_back = 0.0F;  ///< metres a second, for a walker
};

/// A slice of a disc, as far as it can be seen from its apex: walls shield.
struct Sector {
    glm::vec2 apex{0.0F};
    float range = 0.0F;
    glm::vec2 direction{1.0F, 0.0F};
    float cos_half_angle = -1.0F;  ///< -1 is the whole disc
};

/// The harm is full at the centre and half at the rim. Walls shield.
struct Blast {
    glm::vec2 centre{0.0F};
    float radius = 0.0F;
    Harm harm;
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
};

/// A CellChange to cells that block both walking and sight, or neither.
struct ObstacleChange {
    glm::ivec2 first_cell{0};
    glm::ivec2 cells{1};
    bool solid = true;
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
    std::vector<CellChange> cell_changes;  ///< zombies caught where they can't walk are put outside
};

/// The nearest zombie on a ray.
struct RayHit {
    std::uint32_t ray = 0;  ///< its place in Commands::rays
    std::uint32_t id = 0;
    float distance = 0.0F;
    glm::vec2 point{0.0F};  ///< on the ray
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
};

/// What happened in one tick. The counts are exact.
struct Events {
    std::optional<std::uint64_t> tick;  ///< counted from 0; nothing until the first tick's events arrive
    std::uint32_t alive = 0;            ///< at its end; the dying don't count
    std::uint32_t spawned = 0;
    std::uint32_t kills = 0;
    std::uint32_t hits = 0;  ///< one for each zombie that each blast, cone or ray reached
    std::uint32_t bites = 0;
    std::uint32_t arrivals = 0;  ///< those who left by a goal's exit radius
    Press press;
    std::vector<RayHit> ray_hits;
    std::shared_ptr<const DensityMap> density;  ///< the latest; never null
};

}  // namespace shamble::sim
