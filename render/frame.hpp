#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "content/role.hpp"
#include "core/geometry.hpp"
#include "render/atmosphere.hpp"
#include "render/camera.hpp"
#include "render/effect.hpp"
#include "render/quality.hpp"
#include "shaders/shared/crowd_textures.hpp"
#include "shaders/shared/flow_texture.hpp"

namespace shamble::render {

/// Which of the renderer's characters each kind in a crowd wears.
struct Wardrobe {
    struct Costume {
        std::uint32_t character = 0;
        /// It is painted as ours are, and gets clothes, hair, skin and wounds by id. Otherwise what the
        /// character's own recolouring mask covers does.
        bool recoloured = false;
        std::uint32_t bodies = 1;  ///< so many characters, from `character` on, each count as a costume
    };
    /// What the recoloured wear, and whether they have wounds.
    enum class Dress : std::uint8_t { dead, civilian, soldier };
    static constexpr std::size_t most_costumes = 15;  ///< of one kind
    static constexpr std::size_t most_kinds = 16;

    std::array<Costume, 3> kinds{};  ///< walker, runner, brute
    /// Further costumes for each kind. A zombie's id picks one of these, or that in `kinds`. A kind from the
    /// fourth on has these alone, and with none it is dressed as a walker.
    std::array<std::vector<Costume>, most_kinds> variants{};
    std::array<Dress, most_kinds> dress{};

    /// Each with one body. Of more than `most_bodies`, an even sample is kept.
    std::vector<Costume> costumes_of(std::size_t kind, std::uint32_t most_bodies = ~0U) const {
        kind = kind >= kinds.size() && variants[kind].empty() ? 0 : kind;
        std::vector<Costume> listed = variants[kind];
        if (kind < kinds.size()) {
            listed.insert(listed.begin(), kinds[kind]);
        }
        std::vector<Costume> costumes;
        for (const Costume& costume : listed) {
            const std::uint32_t kept = std::max(std::min(costume.bodies, most_bodies), 1U);
            // One past the limit is enough to be refused.
            for (std::uint32_t body = 0; body < kept && body <= most_costumes; ++body) {
                const std::uint64_t chosen = (2ULL * body + 1) * costume.bodies / (2ULL * kept);
                costumes.push_back(
                    {costume.character + static_cast<std::uint32_t>(chosen), costume.recoloured});
            }
        }
        return costumes;
    }
};

/// A character or a prop that the CPU places and poses, such as the player.
struct Actor {
    glm::vec3 position{0.0F};
    float heading = 0.0F;  ///< radians
    std::uint32_t character = 0;
    Role role = Role::idle;
    float phase = 0.0F;  ///< loops of the role's clip played so far
    float scale = 1.0F;
};

/// A point light, or with a cone a spot light. Walls stop it.
struct Light {
    glm::vec3 position{0.0F};
    float range = 10.0F;     ///< metres: nothing farther is lit
    glm::vec3 colour{1.0F};  ///< linear: a white surface that faces it from 3 m gets a seventh of it
    glm::vec3 direction{0.0F, 0.0F, -1.0F};
    float cone = pi;       ///< radians from its axis to its edge
    float flicker = 0.0F;  ///< from 0, steady, to 1
};

/// Cracks on the walls of the cells whose centres are in an area, and on the actors and props there.
struct Damage {
    Rectangle area;
    float share = 0.0F;  ///< of its strength, from 0 to 1

    bool operator==(const Damage&) const = default;
};

/// An upright panel that stops light, such as the leaf of a door. It is not drawn.
struct DoorPanel {
    Segment span;
    float top = 3.0F;  ///< metres above the street
};

/// What the picture shows. All but the first skip lighting and post effects.
enum class Channel : std::uint8_t { lit, colour, normal, depth, roughness, emission, tier, atlas_cell };
inline constexpr std::array channel_names{"lit",       "colour",   "normal", "depth",
                                          "roughness", "emission", "tier",   "atlas cell"};

/// What a camera does to the light that reaches it.
struct PostEffects {
    bool tone_mapping = true;
    bool bloom = true;
    bool fxaa = true;
    bool night_vision = false;
};

/// Debug drawing over the picture.
struct Overlays {
    float grid_cell = 0.0F;  ///< metres; above 0 the ground shows a grid of such cells
    bool boxes = false;      ///< characters' bounding boxes
    bool spheres = false;    ///< and the spheres round the bounds by which they are culled
    /// Characters are culled as this camera would cull them, and its frustum is drawn.
    std::optional<Camera> frozen_camera;
    std::optional<FlowTexture> flow;  ///< shown as arrows on the ground
};

/// All that changes from one picture to the next.
struct Frame {
    Camera camera;
    CrowdTextures zombies;
    CrowdTextures corpses;
    std::uint32_t tick = 0;   ///< ticks simulated so far
    float tick_blend = 1.0F;  ///< 0 draws the crowd as it was a tick ago, 1 as it is
    std::span<const Actor> actors;
    std::span<const Light> lights;
    std::optional<Light> torch;  ///< the one spot light in which characters cast shadows
    std::span<const Effect> effects;
    std::span<const Marker> markers;
    bool x_ray = false;  ///< walls are transparent, and the horde shows behind them
    Atmosphere atmosphere;
    PostEffects post;
    Quality quality;
    Channel channel = Channel::lit;
    Overlays overlays;
    bool counts_seen = false;  ///< for Renderer::sightings
    HeapTexture heaps;         ///< the crowd's, if it follows heights
    std::span<const Damage> damage;
    std::span<const DoorPanel> doors;  ///< the 64 nearest the eye count
};

/// Characters drawn by each tier, props among them.
struct DrawnCounts {
    std::uint32_t mesh = 0;
    std::uint32_t quad = 0;
    std::uint32_t splat = 0;
};

/// How much of what was drawn shows.
struct Sightings {
    std::uint32_t listed = 0;  ///< characters that a tier drew
    std::uint32_t seen = 0;    ///< zombies that own a pixel
    std::uint32_t pixels = 0;  ///< that they own
};

}  // namespace shamble::render
