#include "render/post/post_processor.hpp"

#include "shaders/shared/view.h"

namespace shamble::render {
namespace {

constexpr float bloom_threshold = 0.7F;
constexpr float bloom_strength = 0.6F;
constexpr float bloom_sharpness = 0.45F;  ///< what each level keeps of itself against the wider ones

constexpr GLbitfield after_image_writes = GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT;

bool blooms(const Frame& frame) {
    return frame.post.bloom && !frame.quality.plain_shading;
}

}  // namespace

void PostProcessor::develop(const Frame& frame, const Targets& targets) const {
    const bool lit = frame.channel == Channel::lit;
    const bool smooths = lit && frame.post.fxaa && !frame.quality.plain_shading;
    // A smaller picture is finished at its own size, and then enlarged.
    const gpu::Texture& finished = targets.small_picture ? *targets.small_picture : targets.picture;
    if (lit && blooms(frame)) {
        bloom(targets);
    }
    (smooths ? targets.toned : finished).bind_image(glsl::output_image, GL_WRITE_ONLY);
    if (lit) {
        tone_map(frame, targets);
    } else {
        show_channel(frame.channel, targets);
    }
    if (smooths) {
        const gpu::Pass pass(timer_, "fxaa");
        glMemoryBarrier(after_image_writes);
        targets.toned.bind_sampler(0);
        targets.toned.bind_image(0, GL_READ_ONLY);
        finished.bind_image(glsl::output_image, GL_WRITE_ONLY);
        fxaa_.dispatch_area(finished.size());
    }
    if (targets.small_picture) {
        const gpu::Pass pass(timer_, "enlarge");
        glMemoryBarrier(GL_FRAMEBUFFER_BARRIER_BIT);
        glBlitNamedFramebuffer(targets.small_framebuffer.name(), targets.picture_framebuffer.name(), 0, 0,
                               finished.size().x, finished.size().y, 0, 0, targets.picture.size().x,
                               targets.picture.size().y, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    }
}

void PostProcessor::bloom(const Targets& targets) const {
    const gpu::Pass pass(timer_, "bloom");
    const auto blur = [this](const gpu::Texture& source, const gpu::Texture& target, float threshold,
                             float kept) {
        glMemoryBarrier(after_image_writes);
        source.bind_sampler(0);
        target.bind_image(0, GL_READ_WRITE);
        glProgramUniform1f(bloom_.name(), 0, threshold);
        glProgramUniform1f(bloom_.name(), 1, kept);
        bloom_.dispatch_area(target.size());
    };
    blur(targets.radiance, targets.bloom.front(), bloom_threshold, 0.0F);
    for (std::size_t level = 1; level < targets.bloom.size(); ++level) {
        blur(targets.bloom[level - 1], targets.bloom[level], 0.0F, 0.0F);
    }
    for (std::size_t level = targets.bloom.size() - 1; level > 0; --level) {
        blur(targets.bloom[level], targets.bloom[level - 1], 0.0F, bloom_sharpness);
    }
}

void PostProcessor::tone_map(const Frame& frame, const Targets& targets) const {
    const gpu::Pass pass(timer_, "tone map");
    glMemoryBarrier(after_image_writes);
    targets.radiance.bind_sampler(0);
    targets.bloom.front().bind_sampler(1);
    glProgramUniform1f(tone_map_.name(), 0, frame.atmosphere.exposure);
    glProgramUniform1f(tone_map_.name(), 1, blooms(frame) ? bloom_strength : 0.0F);
    glProgramUniform1i(tone_map_.name(), 2, frame.post.tone_mapping ? 1 : 0);
    glProgramUniform1i(tone_map_.name(), 3, frame.post.night_vision ? 1 : 0);
    tone_map_.dispatch_area(targets.toned.size());
}

void PostProcessor::show_channel(Channel channel, const Targets& targets) const {
    const gpu::Pass pass(timer_, "channel");
    glMemoryBarrier(after_image_writes);
    targets.g_buffer.bind_images();
    glProgramUniform1i(channel_.name(), 0, static_cast<int>(channel));
    channel_.dispatch_area(targets.toned.size());
}

}  // namespace shamble::render
