#include <algorithm>
#include <cmath>
#include <optional>

#include "benchmarks/benchmarks.hpp"
#include "benchmarks/measurement.hpp"
#include "core/geometry.hpp"
#include "gpu/device.hpp"
#include "level/dressing.hpp"
#include "render/memory.hpp"
#include "render/renderer.hpp"
#include "render/zombie_cast.hpp"
#include "scenes/aftermath.hpp"
#include "scenes/scene.hpp"
#include "scenes/scenery.hpp"
#include "sim/crowd.hpp"

namespace shamble::bench {
namespace {

constexpr int warm_up_frames = 1;

enum class Setting { crowd_alone, whole_world };

/// A scene with its crowd and a renderer, as the game wires them.
class FrameFixture {
public:
    FrameFixture(scenes::Scene scene, Setting setting, const render::Frame& frame)
        : scene_(std::move(scene)), setting_(setting), frame_(frame) {
        frame_.quality = render::Quality::of(settings.quality);
        frame_.quality.crowd.draw = frame.quality.crowd.draw;
        std::vector<Character> cast;
        const render::Wardrobe wardrobe = render::load_shipped_horde(cast);
        if (setting == Setting::crowd_alone) {
            renderer_.emplace(cast, wardrobe, timer_, frame_.quality);
        } else {
            dress_if_bare(scene_.level, 1, Dressing::keep_walls);
            const render::Aftermath aftermath = render::aftermath_of(scene_.level);
            scenery_ = render::scenery_of({.props = aftermath.props, .lights = scene_.level.lights},
                                          render::load_prop_characters(scene_.level, cast, aftermath.props));
            renderer_.emplace(cast, wardrobe, timer_, frame_.quality);
            renderer_->set_level(scene_.level);
            renderer_->set_decor(aftermath.decor);
            renderer_->set_scenery(scenery_.props, scenery_.lights);
        }
        renderer_->draw(frame_,
                        settings.size);  // What a frame takes with no zombie is not counted by the zombie.
        fixed_bytes_ = gpu::allocated_bytes();
        const gpu::Reservation lists = render::reserve_for_horde(frame_.quality.crowd.draw);
        crowd_.emplace(scene_.level, scene_.definition, timer_);
    }

    render::Frame& frame() { return frame_; }

    /// Returns where the player is.
    glm::vec2 tick() {
        const sim::Commands commands = scene_.script(crowd_->ticks());
        crowd_->tick(commands);
        return commands.player.value_or(scene_.player);
    }

    void draw() {
        frame_.tick = static_cast<std::uint32_t>(crowd_->ticks());
        frame_.zombies = crowd_->textures();
        frame_.corpses = crowd_->corpses();
        std::vector<render::Effect> fires;
        scenery_.add_fires(frame_.camera.eye, static_cast<float>(frame_.tick) / sim::ticks_per_second, fires);
        frame_.effects = fires;
        renderer_->draw(frame_, settings.size);
    }

    void run(benchmark::State& state, std::uint32_t zombies, const std::function<void()>& step) {
        const std::uint64_t picture_bytes = sizeof(std::uint32_t) * settings.size.x * settings.size.y;
        const std::uint64_t zombie_bytes = state_bytes + (setting_ == Setting::whole_world ? tick_bytes : 0);
        measure(
            state, timer_,
            {warm_up_frames, zombie_bytes * zombies + picture_bytes, [this] { return crowd_->state_hash(); }},
            step);
        report_memory(state, fixed_bytes_, zombies);
        const render::DrawnCounts drawn = renderer_->counts();
        state.counters["drawn_mesh"] = drawn.mesh;
        state.counters["drawn_quad"] = drawn.quad;
        state.counters["drawn_splat"] = drawn.splat;
        state.counters["fixed_mib"] = static_cast<double>(fixed_bytes_ >> 20U);
        if (settings.counts_work) {
            frame_.counts_seen = true;
            draw();
            const render::Sightings sightings = renderer_->sightings();
            state.counters["work_listed"] = sightings.listed;
            state.counters["work_seen"] = sightings.seen;
            state.counters["work_covered_pixels"] = sightings.pixels;
        }
    }

private:
    scenes::Scene scene_;
    Setting setting_;
    render::Frame frame_;
    render::Scenery scenery_;
    gpu::PassTimer timer_{false};
    std::optional<render::Renderer> renderer_;
    std::optional<sim::Crowd> crowd_;
    std::size_t fixed_bytes_ = 0;
};

render::Camera over_whole_horde(const scenes::Scene& scene) {
    constexpr float margin = 3.0F;  // metres, for the way that it walks during a run
    constexpr float from_vertical = 0.6F;
    return render::Camera::framing({{scene.horde.low - margin, 0.0F}, {scene.horde.high + margin, margin}},
                                   from_vertical, -0.5F * pi,
                                   static_cast<float>(settings.size.x) / settings.size.y);
}

render::Light torch_at(glm::vec3 head) {
    return {
        .position = head, .range = 30.0F, .colour = glm::vec3(40.0F), .direction = {1, 0, 0}, .cone = 0.5F};
}

/// A man's height above the nearest of the tall roofs.
glm::vec3 on_a_roof_near(glm::vec2 place, const Level& level) {
    const auto wall_of = [](std::uint8_t steps) { return steps == under_prop ? 0 : steps; };
    const int tall = 2 * wall_of(std::ranges::max(level.walls, {}, wall_of)) / 3;
    glm::vec3 nearest(-largest_world_side);
    for (int y = 0; y < level.cells.y; ++y) {
        for (int x = 0; x < level.cells.x; ++x) {
            const glm::vec2 middle = (glm::vec2(x, y) + 0.5F) * level.cell_size;
            const int steps = wall_of(level.walls[level.index_of({x, y})]);
            if (steps >= tall && glm::distance(middle, place) < glm::distance(glm::vec2(nearest), place)) {
                nearest = {middle, wall_height_step * static_cast<float>(steps) + 1.7F};
            }
        }
    }
    return nearest;
}

}  // namespace

void draw_crowd(benchmark::State& state, std::uint32_t zombies, render::CrowdDraw draw) {
    scenes::Scene scene = scenes::open(zombies);
    const render::Frame frame{.camera = over_whole_horde(scene),
                              .quality = {.crowd = {.draw = draw}},
                              .channel = render::Channel::colour};
    FrameFixture fixture(std::move(scene), Setting::crowd_alone, frame);
    fixture.tick();
    fixture.run(state, zombies, [&] { fixture.draw(); });
}

void frame_aerial(benchmark::State& state, std::uint32_t zombies) {
    scenes::Scene scene = scenes::open(zombies);
    const render::Frame frame{.camera = over_whole_horde(scene)};
    FrameFixture fixture(std::move(scene), Setting::whole_world, frame);
    fixture.run(state, zombies, [&] {
        fixture.tick();
        fixture.draw();
    });
}

void frame_street(benchmark::State& state, std::uint32_t zombies) {
    FrameFixture fixture(scenes::siege(zombies), Setting::whole_world, {});
    fixture.run(state, zombies, [&] {
        // Over the player's shoulder, with the torch on.
        const glm::vec3 head(fixture.tick(), 1.7F);
        fixture.frame().camera = render::Camera::orbiting(head, 1.3F, pi, 5.0F);
        fixture.frame().torch = torch_at(head);
        fixture.draw();
    });
}

void frame_crush(benchmark::State& state, std::uint32_t zombies) {
    // A blast leaves corpses ahead, the crowd closes over them, and a flamethrower plays on it.
    constexpr int ticks_to_close = glsl::dying_ticks + 20;
    scenes::Scene scene = scenes::siege(zombies);
    scene.script = [player = scene.player](std::uint64_t tick) {
        sim::Commands commands{.player = player};
        if (tick == 0) {
            commands.blasts = {{player + glm::vec2(4.0F, 0.0F), 2.0F, {.damage = 10'000}}};
        } else if (tick >= glsl::dying_ticks) {
            commands.fires = {{{player, 6.0F, {1.0F, 0.0F}, 0.9F}}};
        }
        return commands;
    };
    const glm::vec3 head(scene.player, 1.7F);
    FrameFixture fixture(
        std::move(scene), Setting::whole_world,
        {.camera = render::Camera::orbiting(head + glm::vec3(0.0F, -0.5F, 0.0F), 1.35F, pi, 3.0F),
         .torch = torch_at(head)});
    for (int tick = 0; tick < ticks_to_close; ++tick) {
        fixture.tick();
    }
    fixture.run(state, zombies, [&] {
        fixture.tick();
        fixture.draw();
    });
}

void frame_rooftop(benchmark::State& state, std::uint32_t zombies) {
    scenes::Scene scene = scenes::siege(zombies);
    const glm::vec3 eye = on_a_roof_near(scene.player, scene.level);
    // Over the player's street, with the horizon near the top of the picture.
    const glm::vec2 back = glm::vec2(eye) - scene.player;
    FrameFixture fixture(std::move(scene), Setting::whole_world,
                         {.camera = render::Camera::orbiting(eye, 1.2F, angle_of(back), 0.0F)});
    fixture.run(state, zombies, [&] {
        fixture.tick();
        fixture.draw();
    });
}

}  // namespace shamble::bench
