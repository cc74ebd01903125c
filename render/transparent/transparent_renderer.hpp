#pragma once

#include <optional>

#include "render/targets.hpp"
#include "render/transparent/blazes.hpp"
#include "render/transparent/particles.hpp"
#include "render/transparent/pools.hpp"
#include "render/transparent/x_ray.hpp"

namespace shamble::render {

/// Draws what lies on or before the opaque picture: blood pools, markers, particles and the x-ray's walls.
class TransparentRenderer {
public:
    explicit TransparentRenderer(gpu::PassTimer& timer) : timer_(timer) {}

    /// Compiles the programs now. Otherwise the first frame that needs them does.
    void prepare();

    /// As soon as the crowd is bound.
    void find_blazes(const Frame& frame);
    /// Of those last found. Null if the frame had no crowd.
    const gpu::Buffer<glsl::Light>* blaze_lights() const {
        return blazes_ != nullptr ? &blazes_->lights() : nullptr;
    }

    /// Between dressing the world and lighting it.
    void stain_ground(const Frame& frame, const GBuffer& g_buffer);

    /// After lighting, with the view, the atmosphere and the crowd's lists still bound. `world` may be null.
    void draw(const Frame& frame, const glsl::View& view, const Targets& targets, const WorldRenderer* world,
              const gpu::RawBuffer& crowd_plan);

private:
    struct Parts {
        explicit Parts(gpu::PassTimer& timer) : blazes(timer), pools(timer), particles(timer), x_ray(timer) {}

        Blazes blazes;
        Pools pools;
        Particles particles;
        XRay x_ray;
        gpu::ComputeProgram markers{shaders::source, "render/transparent/markers.comp"};
    };

    Parts& parts();
    void draw_markers(const Frame& frame, glm::ivec2 size);

    gpu::PassTimer& timer_;
    std::optional<Parts> parts_;
    const Blazes* blazes_ = nullptr;  ///< of this frame
    PrefixedList<glsl::Marker> markers_{"markers"};
};

}  // namespace shamble::render
