#pragma once

#include "game/rules/world.hpp"

namespace shamble::rules {

/// Sends a wave's packs, out of sight and at a pace that follows how hard-pressed the player is. After Booth,
/// "The AI systems of Left 4 Dead" (2009).
class Director {
public:
    enum class Phase : std::uint8_t { build_up, peak, rest };

    /// `zombies` are to come in the next `ticks`, in place of any that have not yet.
    /// `pack_scale` is a factor on the largest pack.
    void plan(std::uint32_t zombies, int ticks, float runner_share, float pack_scale = 1.0F);
    void update(World& world);

    Phase phase() const { return phase_; }
    std::uint32_t unsent() const { return unsent_; }

private:
    void update_stress(const World& world);
    void send_pack(World& world);

    std::uint32_t unsent_ = 0;
    int ticks_left_ = 0;
    int until_pack_ = 0;
    float runner_share_ = 0.0F;
    float pack_scale_ = 1.0F;
    float stress_ = 0.0F;  ///< from 0 to 1
    Phase phase_ = Phase::build_up;
    int phase_ticks_ = 0;
};

/// Gathers the bulk of the horde far from the player, a few tiles of ground in each tick.
class FarHorde {
public:
    /// Raises the horde to `size`, counting those alive, from `distance` metres outwards.
    void grow(const World& world, std::uint32_t size, float distance, bool chasing);
    /// Before the first tick: those who wait will keep `clearance` metres from the road, and the first `size`
    /// of them gather as near as that, where the player sees them.
    void line_road(const World& world, std::span<const glm::vec2> road, float clearance, std::uint32_t size);
    /// Leaves room for `reserved` others.
    void update(World& world, std::uint32_t reserved);

private:
    struct SpawnTile {
        Rectangle area;
        float open_area = 0.0F;  ///< square metres
        float least_density = 0.0F;
    };

    bool is_off_road(const Rectangle& area) const;

    std::vector<glm::vec2> road_;  ///< some of its points, if the horde lines it
    float clearance_ = 0.0F;
    bool hides_ = true;
    std::vector<SpawnTile> tiles_;  ///< the nearest first
    std::size_t next_tile_ = 0;
    std::uint32_t size_ = 0;
    float distance_ = 0.0F;
    float density_ = 0.0F;  ///< zombies a square metre
    bool chasing_ = false;
    std::deque<std::uint32_t> unreported_;  ///< the spawns of the ticks whose events are still to come
};

/// Whether walls, or the night at a great distance, hide an area from the player.
bool out_of_sight(const World& world, const Rectangle& area);

}  // namespace shamble::rules
