#pragma once

#include "gpu/pass_timer.hpp"
#include "gpu/program.hpp"
#include "render/frame.hpp"
#include "render/targets.hpp"
#include "shaders/source.hpp"

namespace shamble::render {

/// Turns a frame's light, or one channel of its G-buffer, into the picture.
class PostProcessor {
public:
    explicit PostProcessor(gpu::PassTimer& timer) : timer_(timer) {}

    void develop(const Frame& frame, const Targets& targets) const;

private:
    void bloom(const Targets& targets) const;
    void tone_map(const Frame& frame, const Targets& targets) const;
    void show_channel(Channel channel, const Targets& targets) const;

    gpu::PassTimer& timer_;
    gpu::ComputeProgram bloom_{shaders::source, "render/post/bloom.comp"};
    gpu::ComputeProgram tone_map_{shaders::source, "render/post/tone_map.comp"};
    gpu::ComputeProgram channel_{shaders::source, "render/post/channel.comp"};
    gpu::ComputeProgram fxaa_{shaders::source, "render/post/fxaa.comp"};
};

}  // namespace shamble::render
