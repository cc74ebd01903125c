#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "content/terrain.hpp"
#include "gpu/pass_timer.hpp"
#include "shaders/shared/crowd_textures.hpp"
#include "shaders/shared/flow_texture.hpp"
#include "sim/definition.hpp"
#include "sim/messages.hpp"

namespace shamble::sim {

/// One zombie of a snapshot.
struct Zombie {
    std::uint32_t id = 0;
    glm::vec2 position{0.0F};
    glm::vec2 velocity{0.0F};  ///< metres a second in the last tick
    float heading = 0.0F;      ///< radians anticlockwise from +X, in [0, 2π)
    Kind kind = Kind::walker;
    State state = State::idle;
    int health = 0;
};

/// A horde simulated on the GPU, with the same result on every GPU. It needs a current OpenGL context for
/// all its life, and a tick leaves that context's bindings changed.
class Crowd {
public:
    /// Copies what it needs of the terrain; `timer` must outlive it. Throws InputError for a definition out
    /// of range, and DeviceError, naming the size that would fit, for a horde too large for the device.
    Crowd(const Terrain& terrain, const CrowdDefinition& definition, gpu::PassTimer& timer);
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
    /// A ring of the latest corpses, in the same layout and all in the dying state's last tick. In place
    /// of a distance, Motion::walked holds the tick of arrival: glsl::corpse_age(motion, ticks()) reads it.
    CrowdTextures corpses() const;
    /// The routes as of the last tick, for drawing.
    FlowTexture flow() const;

    // These wait for the GPU, so they have no place in a frame.

    /// Adds zombies whose ids the caller keeps distinct; later spawns take ids above them all. Throws
    /// InputError if one is outside the level or they don't fit the capacity.
    void place(std::span<const Agent> agents);
    /// Events::alive as of the last tick.
    std::uint32_t alive() const;
    /// The events that `tick` has not returned yet, oldest first. It will still return them.
    std::vector<Events> pending_events() const;
    /// A sum over the zombies of a hash of all their state.
    std::uint64_t state_hash() const;
    /// The living and the dying, by id.
    std::vector<Zombie> snapshot() const;

private:
    class Simulation;
    std::unique_ptr<Simulation> simulation_;
};

}  // namespace shamble::sim
