#include "render/renderer.hpp"

#include <algorithm>
#include <optional>

#include "render/crowd/crowd_renderer.hpp"
#include "render/view.hpp"
#include "render/world/world_renderer.hpp"
#include "shaders/shared/lighting.h"
#include "shaders/shared/zombie.h"

namespace shamble::render {
namespace {

/// The textures whose size is the picture's.
struct Targets {
    explicit Targets(glm::ivec2 size)
        : g_buffer(size), picture("picture", {.size = size}), picture_framebuffer("picture", {&picture}) {}

    GBuffer g_buffer;
    gpu::Texture picture;
    gpu::Framebuffer picture_framebuffer;
};

}  // namespace

class Renderer::Passes {
public:
    Passes(std::span<const Character> characters, const Wardrobe& wardrobe, gpu::PassTimer& pass_timer)
        : timer(pass_timer), crowd(characters, wardrobe, pass_timer) {}

    void draw(const Frame& frame, glm::ivec2 size) {
        if (!targets || targets->picture.size() != size) {
            targets.emplace(size);
        }
        glsl::View view = view_through(frame.camera, size);
        view.tick_blend = frame.tick_blend;
        view.seconds = (static_cast<float>(frame.tick) + frame.tick_blend) / glsl::ticks_per_second;
        view_buffer.write(view);
        view_buffer.bind_uniform(glsl::view_binding);

        const GBuffer& g_buffer = targets->g_buffer;
        g_buffer.begin();
        if (world) {
            world->draw_walls(view);
        }
        crowd.draw(frame, g_buffer);
        if (world) {
            world->dress(g_buffer);
        }

        const gpu::Pass pass(timer, "lighting");
        glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
        targets->picture.bind_image(glsl::output_image, GL_WRITE_ONLY);
        if (frame.channel == Channel::lit) {
            const Atmosphere& air = frame.atmosphere;
            atmosphere.write({air.to_moon, air.exposure, air.moonlight, air.glow, air.sky_light,
                              air.fog_density, air.ground_light, air.fog_height, air.fog_colour,
                              air.sky ? 1.0F : 0.0F});
            atmosphere.bind_uniform(glsl::atmosphere_binding);
            lighting.dispatch_area(size);
        } else {
            glProgramUniform1i(channel.name(), 0, static_cast<int>(frame.channel));
            channel.dispatch_area(size);
        }
    }

    gpu::PassTimer& timer;
    CrowdRenderer crowd;
    std::optional<WorldRenderer> world;
    std::optional<Targets> targets;
    gpu::Buffer<glsl::View> view_buffer{"view", 1};
    gpu::Buffer<glsl::Atmosphere> atmosphere{"atmosphere", 1};
    gpu::ComputeProgram lighting{shaders::source, "render/lighting.comp"};
    gpu::ComputeProgram channel{shaders::source, "render/channel.comp"};
};

Renderer::Renderer(std::span<const Character> characters, const Wardrobe& wardrobe, gpu::PassTimer& timer)
    : passes_(std::make_unique<Passes>(characters, wardrobe, timer)) {}
Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;
Renderer::~Renderer() = default;

void Renderer::set_level(const Level& level) {
    passes_->world.emplace(level, passes_->timer);
}

void Renderer::set_scenery(std::span<const Actor> props, std::span<const Light> /*lights*/) {
    passes_->crowd.lists().set_scenery(props);
}

void Renderer::draw(const Frame& frame, glm::ivec2 size) {
    passes_->draw(frame, size);
}

void Renderer::present(glm::ivec2 size) const {
    const Targets& targets = passes_->targets.value();
    glMemoryBarrier(GL_FRAMEBUFFER_BARRIER_BIT);
    glBlitNamedFramebuffer(targets.picture_framebuffer.name(), 0, 0, 0, targets.picture.size().x,
                           targets.picture.size().y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_LINEAR);
}

std::uint32_t Renderer::picture_texture() const {
    return passes_->targets.value().picture.name();
}

DrawnCounts Renderer::recent_counts() {
    return passes_->crowd.lists().poll_counts();
}

Image Renderer::picture() const {
    const gpu::Texture& texture = passes_->targets.value().picture;
    const std::vector<glm::u8vec4> bottom_up = texture.read<glm::u8vec4>();
    Image image(texture.size().x, texture.size().y);
    for (int y = 0; y < image.height; ++y) {
        std::copy_n(&bottom_up[static_cast<std::size_t>(y) * image.width], image.width,
                    &image.at(0, image.height - 1 - y));
    }
    return image;
}

DrawnCounts Renderer::counts() const {
    return passes_->crowd.lists().read_counts();
}

}  // namespace shamble::render
