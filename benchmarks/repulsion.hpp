#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <memory>
#include <vector>

#include "gpu/pass_timer.hpp"

namespace shamble::bench {

struct RepulsionDefinition {
    std::uint32_t count = 0;
    std::uint64_t seed = 1;
    int workgroup_size = 128;
};

/// The least that a crowd can be, for comparison with other engines: points at 2/m² on the game's own
/// grid, with 16 bytes of state, a linear repulsion within 1 m and a constant pull along +X.
class Repulsion {
public:
    static constexpr float range = 1.0F;     ///< metres
    static constexpr float strength = 2.0F;  ///< metres a second from a point at no distance
    static constexpr float pull = 1.0F;      ///< metres a second

    /// `timer` must outlive it. Throws DeviceError if there are too many for the device.
    Repulsion(const RepulsionDefinition& definition, gpu::PassTimer& timer);
    ~Repulsion();

    void tick();

    // These wait for the GPU.
    std::uint64_t state_hash() const;
    std::vector<glm::dvec2> positions() const;  ///< by id

private:
    class Simulation;
    std::unique_ptr<Simulation> simulation_;
};

}  // namespace shamble::bench
