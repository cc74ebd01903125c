#pragma once

#include <glm/gtc/type_precision.hpp>
#include <vector>

#include "game/rules/world.hpp"
#include "game/ui/canvas.hpp"

namespace shamble::ui {

inline constexpr int minimap_side = 192;  ///< texels

/// Row by row from the south, with texels of so many metres. `density` may be null.
std::vector<glm::u8vec4> minimap_picture(const Terrain& terrain, const sim::DensityMap* density,
                                         glm::vec2 middle, float texel);

/// The streets round the player with the horde's density on them, turned so that ahead is up. It is painted
/// anew with each density map, and so follows the cells that change.
class Minimap {
public:
    void draw(Canvas& canvas, const rules::World& world, glm::vec2 centre, float radius, glm::vec2 ahead);

private:
    void paint(const rules::World& world);

    gpu::Texture texture_;
    float texel_ = 1.0F;                              ///< metres
    glm::vec2 middle_{0.0F};                          ///< of the texture, in the world
    std::shared_ptr<const sim::DensityMap> density_;  ///< that the texture shows
};

}  // namespace shamble::ui
