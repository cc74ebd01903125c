#include "render/renderer.hpp"

#include <algorithm>
#include <optional>

#include "core/trace.hpp"
#include "gpu/host_state.hpp"
#include "render/crowd/crowd_renderer.hpp"
#include "render/crowd/crowding.hpp"
#include "render/crowd/heap_bodies.hpp"
#include "render/input_checks.hpp"
#include "render/light/lighting.hpp"
#include "render/occluders.hpp"
#include "render/overlay/overlay_renderer.hpp"
#include "render/post/composer.hpp"
#include "render/post/post_processor.hpp"
#include "render/read_picture.hpp"
#include "render/resolve.hpp"
#include "render/transparent/transparent_renderer.hpp"
#include "render/view.hpp"
#include "render/world/world_renderer.hpp"

namespace shamble::render {
namespace {

DrawnCounts counts_of(const glsl::DrawTotals& totals) {
    return {.mesh = totals.meshes, .quad = totals.quads, .splat = totals.splats + totals.specks};
}

}  // namespace

struct Renderer::Passes {
    Passes(std::span<const Character> characters, const Wardrobe& wardrobe, gpu::PassTimer& pass_timer,
           const Quality& quality)
        : character_count(characters.size()),
          timer(pass_timer),
          crowd(characters, wardrobe, quality.small_atlases, timer),
          lighting(timer),
          post(timer) {}

    void draw(Frame frame) {
        glm::vec3& to_moon = frame.atmosphere.to_moon;
        to_moon /= std::max(glm::length(to_moon), 1e-6F);
        const bool lit = frame.channel == Channel::lit;
        const bool solid_walls = world && !frame.x_ray;
        const GBuffer& g_buffer = targets->g_buffer;
        const glsl::View view = bind_view(frame, solid_walls);
        lighting.bind_atmosphere(frame.atmosphere);
        bind_ground(frame);
        g_buffer.begin();
        if (solid_walls) {
            world->draw_walls(view);
        }
        if (view.has_occluders != 0) {
            const gpu::Pass pass(timer, "occluders");
            occluders.build(g_buffer.raster_depth);
        }
        crowd.bind(frame);
        if (lit) {
            transparent.find_blazes(frame);
            lighting.draw_shadows(frame, crowd);
            view_buffer.bind_uniform(glsl::view_binding);
        }

        crowd.draw(frame, view, g_buffer);
        {
            const gpu::Pass pass(timer, "resolve");
            resolve.run(g_buffer, world ? terrain.size() : glm::vec2(0.0F));
        }
        crowd.shade(frame, g_buffer);
        if (world) {
            world->dress(g_buffer, frame.damage, frame.quality.plain_shading);
            transparent.stain_ground(frame, g_buffer);
        }

        if (lit) {
            {
                const gpu::Pass pass(timer, "crowding");
                crowding.weigh(frame, crowd.lists());
            }
            lighting.light(frame, *targets, transparent.blaze_lights());
            transparent.draw(frame, view, *targets, world ? &*world : nullptr, crowd.lists().plan());
            overlays.draw(frame, *targets, crowd.lists().most_listed());
        }
        post.develop(frame, *targets);
    }

    glsl::View bind_view(const Frame& frame, bool solid_walls) const {
        glsl::View view = view_through(frame.camera, targets->radiance.size(), frame);
        if (frame.overlays.frozen_camera) {
            cull_as(*frame.overlays.frozen_camera, view);
        } else if (solid_walls && frame.quality.crowd.occlusion_culling) {
            view.has_occluders = 1;
        }
        view_buffer.write(view);
        view_buffer.bind_uniform(glsl::view_binding);
        view_buffer.bind_uniform(glsl::eye_view_binding);
        return view;
    }

    /// Adds the bodies of the heaps to the frame's corpses.
    void bind_ground(Frame& frame) {
        lighting.walls().bind_heights();
        gpu::bind_texture(glsl::heaps_unit, frame.heaps.corners);
        if (frame.heaps.corners != 0 && frame.corpses.most > 0) {
            const gpu::Pass pass(timer, "heaps");
            frame.corpses = (heap_bodies ? *heap_bodies : heap_bodies.emplace()).with_corpses(frame);
        }
    }

    const Targets& last_targets() const {
        if (!targets) {
            throw InputError("the renderer has drawn no picture yet");
        }
        return *targets;
    }

    std::size_t character_count;
    gpu::PassTimer& timer;
    CrowdRenderer crowd;
    Crowding crowding;
    Occluders occluders;
    Resolve resolve;
    Lighting lighting;
    TransparentRenderer transparent{timer};
    OverlayRenderer overlays{timer};
    PostProcessor post;
    Terrain terrain;
    std::optional<WorldRenderer> world;
    std::optional<HeapBodies> heap_bodies;
    std::optional<Targets> targets;
    std::optional<Composer> composer;
    gpu::Buffer<glsl::View> view_buffer{"view", 1};
};

Renderer::Renderer(std::span<const Character> characters, const Wardrobe& wardrobe, gpu::PassTimer& timer,
                   const Quality& quality) {
    const trace::Scope scope("make renderer");
    check_cast(characters, wardrobe);
    passes_ = std::make_unique<Passes>(characters, wardrobe, timer, quality);
}

Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;
Renderer::~Renderer() = default;

void Renderer::set_level(Terrain terrain) {
    const trace::Scope scope("upload level");
    terrain.check();
    if (std::optional<WorldRenderer>& world = passes_->world) {
        world->set_level(terrain);
    } else {
        world.emplace(terrain, passes_->timer);
    }
    passes_->crowding.set_level_size(terrain.size());
    passes_->lighting.set_level(terrain);
    passes_->transparent.prepare();
    passes_->terrain = std::move(terrain);
}

void Renderer::change_cells(std::span<const CellChange> changes) {
    Terrain& terrain = passes_->terrain;
    if (!passes_->world) {
        return;
    }
    const WorldRenderer::Changed changed = passes_->world->change_cells(terrain, changes);
    if (changed == WorldRenderer::Changed::lowered) {
        passes_->lighting.walls().lower(terrain, changes);
    } else if (changed == WorldRenderer::Changed::needs_new_level) {
        set_level(std::move(terrain));
    }
}

void Renderer::set_decor(const Decor& decor) {
    const trace::Scope scope("upload decor");
    check_decor(decor);
    if (!passes_->world) {
        throw InputError("the renderer needs a level before its decor");
    }
    passes_->world->set_decor(decor);
}

void Renderer::set_scenery(std::span<const Actor> props, std::span<const Light> lights) {
    check_actors(props, passes_->character_count);
    check_lights(lights);
    passes_->crowd.lists().set_scenery(props);
    passes_->lighting.set_lamps(lights);
}

void Renderer::draw(const Frame& frame, glm::ivec2 size) {
    check_frame(frame, size, passes_->character_count);
    const gpu::PlainRaster raster;
    const glm::ivec2 drawn_size =
        glm::clamp(glm::ivec2(glm::vec2(size) * frame.quality.resolution), glm::ivec2(1), size);
    std::optional<Targets>& targets = passes_->targets;
    if (!targets || targets->picture.size() != size || targets->radiance.size() != drawn_size) {
        targets.emplace(drawn_size, size);
    }
    passes_->draw(frame);
}

void Renderer::present(glm::ivec2 size) const {
    const Targets& targets = passes_->last_targets();
    const gpu::PlainRaster raster;
    glMemoryBarrier(GL_FRAMEBUFFER_BARRIER_BIT);
    glBlitNamedFramebuffer(targets.picture_framebuffer.name(), 0, 0, 0, targets.picture.size().x,
                           targets.picture.size().y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_LINEAR);
}

void Renderer::compose(const glm::mat4& projection) {
    if (!std::isnormal(glm::determinant(glm::dmat4(projection)))) {
        throw InputError("the projection must be finite, and have an inverse");
    }
    std::optional<Composer>& composer = passes_->composer;
    (composer ? *composer : composer.emplace()).draw(passes_->last_targets(), projection);
}

std::uint32_t Renderer::depth_texture() const {
    return passes_->last_targets().g_buffer.depth.name();
}

std::uint32_t Renderer::picture_texture() const {
    return passes_->last_targets().picture.name();
}

DrawnCounts Renderer::recent_counts() {
    return counts_of(passes_->crowd.lists().poll_totals());
}

Image Renderer::picture() const {
    return read_picture(passes_->last_targets().picture);
}

DrawnCounts Renderer::counts() const {
    return counts_of(passes_->crowd.lists().read_totals());
}

Sightings Renderer::sightings() const {
    return passes_->crowd.sightings();
}

}  // namespace shamble::render
