// What tests of pictures are made from.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "gpu/buffer.hpp"
#include "gpu/texture.hpp"
#include "impostor_bake/figure/figure.hpp"
#include "level/level.hpp"
#include "render/renderer.hpp"
#include "shaders/shared/zombie.h"
#include "tests/support/gpu_test.hpp"

namespace shamble::test {

/// The sRGB colours of a box's sides: front (+X), left (+Y), back, right, top and bottom.
inline const std::array<glm::vec3, 6> side_colours{
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, 0}, {1, 1, 1}, {0, 1, 1}}};

/// Adds a box in those colours to a figure that has one still clip, making the clip if there is none.
void add_box(bake::Figure& figure, const Box& box);

/// A box a metre square and two tall, through the real baker.
const Character& box_character();

/// Open ground, `side` metres square.
Level open_level(int side);
/// `cells` runs from its low corner up to, and not including, its high one.
void add_wall(Level& level, glm::ivec4 cells, float height);

struct Extra {
    glm::vec2 position{0.0F};
    float heading = 0.0F;  ///< radians
    std::uint32_t state = glsl::state_chase;
    std::uint32_t state_ticks = 30;
    std::uint32_t kind = glsl::kind_walker;
    glm::vec2 move{0.0F};  ///< metres in the last tick
    float walked = 0.0F;   ///< metres
    float pace = 0.0F;     ///< metres a second
    float height = 0.0F;   ///< metres
    std::uint32_t fuel = 0;
};

/// State textures such as the simulation's, filled from a list. Ids follow its order.
class StillCrowd {
public:
    explicit StillCrowd(const std::vector<Extra>& extras);
    CrowdTextures textures() const { return {body_.name(), motion_.name(), count_.name(), most_}; }

private:
    std::uint32_t most_;
    gpu::Texture body_;
    gpu::Texture motion_;
    gpu::Buffer<std::uint32_t> count_{"count", 1};
};

/// Where a point of the world is in a picture, from its top left.
glm::ivec2 pixel_of(const render::Camera& camera, glm::vec3 point, glm::ivec2 size);

/// The index of the nearest of side_colours, or -1 for a transparent pixel.
int side_shown(glm::u8vec4 pixel);

int opaque_pixels(const Image& image);

/// A test that draws box characters.
class StageTest : public GpuTest {
protected:
    /// Draws `frame` with these zombies.
    Image shoot(const std::vector<Extra>& extras = {});
    /// The last picture at a point of the world.
    glm::u8vec4 pixel_at(glm::vec3 point) const;
    /// Red, green and blue together, from 0 to 765.
    int brightness_at(glm::vec3 point) const;

    gpu::PassTimer timer{false};
    render::Renderer renderer{{&box_character(), 1}, {}, timer};
    /// Plain light, with no post effects.
    render::Frame frame{.post = {.tone_mapping = false, .bloom = false, .fxaa = false},
                        .quality = {.shadow_pixels = 512}};
    glm::ivec2 size{128, 128};
    Image picture;
};

}  // namespace shamble::test
