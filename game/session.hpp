#pragma once

#include "game/rules/world.hpp"
#include "scenes/scene.hpp"
#include "sim/crowd.hpp"

namespace shamble::game {

/// One run: the rules on the CPU and the crowd on the GPU, in step.
class Session {
public:
    Session(const scenes::Scene& scene, gpu::PassTimer& timer);

    void tick(const rules::Controls& controls);

    const rules::World& world() const { return world_; }
    const sim::Crowd& crowd() const { return crowd_; }

private:
    rules::World world_;
    sim::Crowd crowd_;
};

}  // namespace shamble::game
