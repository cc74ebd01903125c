#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/terrain.hpp"
#include "gpu/pass_timer.hpp"
#include "shaders/shared/crowd_textures.hpp"
#include "shaders/shared/flow_texture.hpp"
#include "sim/definition.hpp"
#include "sim/messages.hpp"

namespace shamble::sim {

/// A horde simulated on the GPU, with the same result on every GPU. It needs a current OpenGL context for
/// all its life, and a tick leaves that context's bindings changed.
class Crowd {
public:
    /// Copies what it needs of the terrain; `timer` must outlive it. Throws InputError for a definition out
    /// of range, and DeviceError, naming the size that would fit, for a horde too large for the device.
    Crowd(const Terrain& terrain, const CrowdDefinition& definition, gpu::PassTimer& timer);
    /// Goes on from a `save` of a crowd that was made from the same terrain and definition, on any device.
    /// Throws an InputError that starts with `name` for anything else.
    Crowd(const Terrain& terrain, const CrowdDefinition& definition, gpu::PassTimer& timer,
          std::string_view saved, std::string_view name);
    Crowd(Crowd&& other) noexcept;
    Crowd& operator=(Crowd&& other) noexcept;
    ~Crowd();

    /// Advances by 1/60 s and returns the events of event_delay_ticks ago. Throws InputError, and changes
    /// nothing, if the commands pass a limit of messages.hpp or hold a number that isn't finite.
    Events tick(const Commands& commands = {});
    /// How many ticks have run.
    std::uint64_t ticks() const;

    /// The living and the dying. A zombie is dying for glsl::dying_ticks, and then moves to the corpses.
    CrowdTextures textures() const;
    /// A ring of the latest corpses, in the same layout and all in the dying state's last tick.
    /// glsl::corpse_age(motion, ticks()) tells how long one has lain there.
    CrowdTextures corpses() const;
    HeapTexture heaps() const;
    /// The routes of group 0 as of the last tick, for drawing.
    FlowTexture flow() const;
    /// Whether a route leads from a point to a goal of a group, as of the last tick.
    bool has_route(glm::vec2 point, std::uint8_t group = 0) const;
    /// How many cells the crowd has broken.
    std::uint64_t broken_cells() const;

    // These wait for the GPU, so they have no place in a frame.

    /// Adds zombies whose ids the caller keeps distinct; later spawns take ids above them all. Throws
    /// InputError if one is outside the level or they don't fit the capacity.
    void place(std::span<const Agent> agents);
    /// Events::alive as of the last tick.
    std::uint32_t alive() const;
    std::array<std::uint32_t, most_kinds> alive_by_kind() const;
    /// How many have left by an exit.
    std::uint64_t arrived() const;
    /// The events that `tick` has not returned yet, oldest first. It will still return them.
    std::vector<Events> pending_events() const;
    /// A sum over the zombies of a hash of all their state.
    std::uint64_t state_hash() const;
    /// The living and the dying, by id.
    std::vector<Zombie> snapshot() const;
    /// All that decides what happens next, the changed cells and the pending events included, as bytes.
    std::string save() const;

private:
    class Simulation;
    std::unique_ptr<Simulation> simulation_;
};

}  // namespace shamble::sim
