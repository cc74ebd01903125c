#pragma once

#include "game/rules/siege/tools.hpp"
#include "game/view/player_animator.hpp"
#include "render/renderer.hpp"

namespace shamble::view {

/// Shows a world: it turns entities and events into the actors, lights and effects of frames.
class WorldView {
public:
    WorldView(const CharacterSet& character_set, gpu::PassTimer& timer, const render::Quality& quality);

    /// Whether it has the models of a level's props and people, and of a crowd's people if there are any.
    bool can_show(const Level& level, bool crowd_has_people) const;
    void set_world(const rules::World& world);

    /// After each tick, and at the start of a run.
    void observe(const rules::World& world);

    /// Draws `frame`, which has its camera, crowd and settings, with the world added, and what a click would
    /// build.
    void draw(const rules::World& world, render::Frame frame, glm::ivec2 size,
              const std::optional<rules::Placement>& ghost = {});

    /// How hard the camera should shake, from 0 to 1.
    float shake() const { return shake_; }
    render::Renderer& renderer() { return renderer_; }

private:
    struct LiveEffect {
        render::Effect effect;
        std::uint64_t born = 0;  ///< the tick
    };

    void start_effect(render::EffectKind kind, const rules::GameEvent& event, std::uint64_t tick);
    void place_scenery(const rules::World& world);
    void add_player(const rules::World& world, render::Frame& frame);
    void add_vehicle_lights(const rules::World& world, const render::Frame& frame);
    void add_entities(const rules::World& world, const render::Frame& frame, float seconds);
    void add_markers(const rules::World& world, float seconds);

    render::Renderer renderer_;
    render::PropCharacters props_;
    PeopleCharacters people_;
    std::string folder_;             ///< of the level whose own models it has
    std::vector<Prop> drawn_props_;  ///< as in render::Aftermath
    render::Scenery scenery_;
    std::optional<std::size_t> driven_;  ///< the prop that is left out of the scenery
    std::size_t broken_props_ = 0;       ///< how many others are
    PlayerAnimator survivor_;
    std::vector<LiveEffect> live_effects_;
    std::uint32_t effects_started_ = 0;
    float shake_ = 0.0F;
    std::optional<glm::vec3> eye_;  ///< of the last frame
    bool has_people_;

    // A frame's lists, kept for their memory.
    std::vector<render::Actor> actors_;
    std::vector<render::Light> lights_;
    std::vector<render::Effect> effects_;
    std::vector<render::Marker> markers_;
    std::vector<render::Damage> damage_;
};

}  // namespace shamble::view
