#include "tests/render/stage.hpp"

#include <algorithm>
#include <cmath>

#include "impostor_bake/bake.hpp"

namespace shamble::test {

void add_box(bake::Figure& figure, const Box& box) {
    const std::array<glm::vec3, 6> normals{
        {{1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};
    bake::FigurePose pose = figure.clips.empty() ? bake::FigurePose{} : figure.clips.front().pose_at(0.0F);
    for (std::size_t side = 0; side < normals.size(); ++side) {
        const glm::vec3 normal = normals[side];
        const glm::vec3 across(normal.y, normal.z, normal.x);
        const glm::vec3 along = glm::cross(normal, across);
        const auto first = static_cast<std::uint32_t>(figure.vertices.size());
        for (const glm::vec3 corner : {-across - along, across - along, across + along, along - across}) {
            pose.positions.push_back(box.centre() + 0.5F * box.size() * (normal + corner));
            pose.normals.push_back(normal);
            figure.vertices.push_back({.colour = {side_colours[side], 1.0F}});
        }
        for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) {
            figure.indices.push_back(first + corner);
        }
    }
    figure.name = "box";
    figure.height = std::max(figure.height, box.high.z);
    figure.materials.resize(1);
    figure.parts = {{.index_count = static_cast<std::uint32_t>(figure.indices.size())}};
    figure.clips = {{.name = "still", .pose_at = [pose](float /*seconds*/) { return pose; }}};
}

const Character& box_character() {
    static const Character character = [] {
        bake::Figure figure;
        add_box(figure, {{-0.5F, -0.5F, 0.0F}, {0.5F, 0.5F, 2.0F}});
        return bake::bake_character(figure, {});
    }();
    return character;
}

Level open_level(int side) {
    return {.cells = glm::ivec2(side),
            .walls = std::vector<std::uint8_t>(static_cast<std::size_t>(side) * side)};
}

void add_wall(Level& level, glm::ivec4 cells, float height) {
    for (int y = cells.y; y < cells.w; ++y) {
        for (int x = cells.x; x < cells.z; ++x) {
            level.walls[level.index_of({x, y})] = static_cast<std::uint8_t>(height / wall_height_step);
        }
    }
}

StillCrowd::StillCrowd(const std::vector<Extra>& extras) : most_(static_cast<std::uint32_t>(extras.size())) {
    const glm::ivec2 size(1 << glsl::state_row_bits, (most_ >> glsl::state_row_bits) + 1);
    std::vector<glm::uvec4> bodies(static_cast<std::size_t>(size.x) * size.y);
    std::vector<glm::uvec4> motions(bodies.size());
    constexpr float units = glsl::units_per_metre;
    for (std::uint32_t id = 0; id < most_; ++id) {
        const Extra& extra = extras[id];
        const auto height = static_cast<int>(std::lround(extra.height * glsl::height_units));
        const int level = (height + glsl::level_height - 1) / glsl::level_height;
        bodies[id] = glsl::pack_body({.position = extra.position * units,
                                      .id = id,
                                      .kind = extra.kind,
                                      .state = extra.state,
                                      .fuel = extra.fuel,
                                      .level = level});
        motions[id] = glsl::pack_motion(
            {.heading =
                 static_cast<std::uint32_t>(std::lround(extra.heading / (2.0F * pi) * glsl::units_per_turn)),
             .move = extra.move * units,
             .walked = static_cast<std::uint32_t>(extra.walked * glsl::walked_units_per_metre),
             .pace = static_cast<std::uint32_t>(extra.pace * glsl::pace_units),
             .state_ticks = extra.state_ticks,
             .depth = level * glsl::level_height - height});
    }
    body_ = gpu::Texture("bodies", {.format = GL_RGBA32UI, .size = size});
    motion_ = gpu::Texture("motions", {.format = GL_RGBA32UI, .size = size});
    body_.write(bodies);
    motion_.write(motions);
    count_.write(most_);
}

glm::ivec2 pixel_of(const render::Camera& camera, glm::vec3 point, glm::ivec2 size) {
    const glm::vec3 from_eye = point - camera.eye;
    const float half_height = glm::dot(from_eye, camera.forward) * std::tan(0.5F * camera.field_of_view);
    const glm::vec2 across(glm::dot(from_eye, camera.right()), -glm::dot(from_eye, camera.up));
    return 0.5F * (glm::vec2(size) + across / half_height * static_cast<float>(size.y));
}

int side_shown(glm::u8vec4 pixel) {
    const auto distance = [&](glm::vec3 colour) { return glm::distance(colour, glm::vec3(pixel) / 255.0F); };
    return pixel.a == 0 ? -1
                        : static_cast<int>(std::ranges::min_element(side_colours, {}, distance) -
                                           side_colours.begin());
}

int opaque_pixels(const Image& image) {
    return static_cast<int>(
        std::ranges::count_if(image.pixels, [](glm::u8vec4 pixel) { return pixel.a > 127; }));
}

Image StageTest::shoot(const std::vector<Extra>& extras) {
    const StillCrowd crowd(extras);
    frame.zombies = crowd.textures();
    renderer.draw(frame, size);
    return picture = renderer.picture();
}

glm::u8vec4 StageTest::pixel_at(glm::vec3 point) const {
    const glm::ivec2 pixel = pixel_of(frame.camera, point, size);
    const glm::ivec2 inside = glm::clamp(pixel, glm::ivec2(0), size - 1);
    EXPECT_EQ(pixel, inside) << "the point is not in the picture";
    return picture.at(inside.x, inside.y);
}

int StageTest::brightness_at(glm::vec3 point) const {
    const glm::u8vec4 pixel = pixel_at(point);
    return pixel.r + pixel.g + pixel.b;
}

}  // namespace shamble::test
