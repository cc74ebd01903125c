#include <optional>

#include "benchmarks/benchmarks.hpp"
#include "benchmarks/measurement.hpp"
#include "content/dressing.hpp"
#include "gpu/device.hpp"
#include "render/memory.hpp"
#include "render/renderer.hpp"
#include "render/scenery.hpp"
#include "render/zombie_cast.hpp"
#include "scenes/scene.hpp"
#include "sim/crowd.hpp"

namespace shamble::bench {
namespace {

constexpr glm::ivec2 full_hd(1920, 1080);
constexpr int warm_up_frames = 1;

enum class Setting { crowd_alone, whole_world };

/// A scene with its crowd and a renderer, as the game wires them.
class Production {
public:
    Production(scenes::Scene scene, Setting setting, const render::Frame& frame)
        : scene_(std::move(scene)), setting_(setting), frame_(frame) {
        std::vector<Character> cast;
        const render::Wardrobe wardrobe = render::load_shipped_zombies(cast);
        if (setting == Setting::crowd_alone) {
            renderer_.emplace(cast, wardrobe, timer_);
        } else {
            dress_if_bare(scene_.level, 1, Dressing::keep_walls);
            const render::PropCharacters models = render::load_prop_characters(scene_.level, cast);
            scenery_ = render::scenery_of(scene_.level, models);
            renderer_.emplace(cast, wardrobe, timer_);
            renderer_->set_level(scene_.level);
            renderer_->set_scenery(scenery_.props, scenery_.lights);
        }
        renderer_->draw(frame_, full_hd);  // What a frame takes with no zombie is not counted by the zombie.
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
        renderer_->draw(frame_, full_hd);
    }

    void run(benchmark::State& state, std::uint32_t zombies, const std::function<void()>& step) {
        const std::uint64_t picture_bytes = sizeof(std::uint32_t) * full_hd.x * full_hd.y;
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
                                   from_vertical, -0.5F * pi, static_cast<float>(full_hd.x) / full_hd.y);
}

}  // namespace

void draw_crowd(benchmark::State& state, std::uint32_t zombies, render::CrowdDraw draw) {
    scenes::Scene scene = scenes::open(zombies);
    const render::Frame frame{.camera = over_whole_horde(scene),
                              .quality = {.crowd = {.draw = draw}},
                              .channel = render::Channel::colour};
    Production production(std::move(scene), Setting::crowd_alone, frame);
    production.tick();
    production.run(state, zombies, [&] { production.draw(); });
}

void frame_aerial(benchmark::State& state, std::uint32_t zombies) {
    scenes::Scene scene = scenes::open(zombies);
    const render::Frame frame{.camera = over_whole_horde(scene)};
    Production production(std::move(scene), Setting::whole_world, frame);
    production.run(state, zombies, [&] {
        production.tick();
        production.draw();
    });
}

void frame_street(benchmark::State& state, std::uint32_t zombies) {
    Production production(scenes::siege(zombies), Setting::whole_world, {});
    production.run(state, zombies, [&] {
        // Over the player's shoulder, with the torch on.
        const glm::vec3 head(production.tick(), 1.7F);
        production.frame().camera = render::Camera::orbiting(head, 1.3F, pi, 5.0F);
        production.frame().torch = {.position = head,
                                    .range = 30.0F,
                                    .colour = glm::vec3(40.0F),
                                    .direction = {1, 0, 0},
                                    .cone = 0.5F};
        production.draw();
    });
}

}  // namespace shamble::bench
