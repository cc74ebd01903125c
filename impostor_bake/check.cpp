#include "impostor_bake/check.hpp"

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_transform.hpp>
#include <numeric>

#include "core/error.hpp"
#include "core/random.hpp"
#include "impostor_bake/capture.hpp"
#include "impostor_bake/shot.hpp"

namespace shamble::bake {
namespace {

double intersection_over_union(const Image& drawn, const Samples& source) {
    int both = 0;
    int either = 0;
    for (std::size_t index = 0; index < drawn.pixels.size(); ++index) {
        const bool in_drawn = drawn.pixels[index].a > 0;
        const bool in_source = source.depth[index] > 0.0F;
        both += in_drawn && in_source ? 1 : 0;
        either += in_drawn || in_source ? 1 : 0;
    }
    return either == 0 ? 1.0 : static_cast<double>(both) / either;
}

/// One role for each clip.
std::vector<Role> distinct_roles(const Character& character, const Figure& figure) {
    std::vector<Role> roles;
    for (std::size_t index = 0; index < role_count; ++index) {
        const auto role = static_cast<Role>(index);
        const Clip& clip = character.clip(role);
        if (figure.clips[figure.clip_of_role[index]].name != clip.name) {
            throw InputError("{}: it has no clip \"{}\" for {}, so it is not the model that was baked",
                             figure.name, clip.name, name_of(role));
        }
        if (std::ranges::none_of(roles, [&](Role earlier) { return &character.clip(earlier) == &clip; })) {
            roles.push_back(role);
        }
    }
    return roles;
}

}  // namespace

Likeness check_character(const Character& character, const Figure& figure, render::CrowdDraw tier) {
    const std::vector<Role> roles = distinct_roles(character, figure);
    gpu::PassTimer timer(false);
    render::Renderer renderer({&character, 1}, {}, timer);
    Capture capture(figure);
    Random random(1);
    std::vector<double> scores;
    for (int view = 0; view < checked_views; ++view) {
        const Role role = roles[view % roles.size()];
        const Shot shot{.phi = std::acos(random.between(character.layout.full_sphere ? -1.0F : 0.0F, 1.0F)),
                        .theta = random.between(0.0F, 2.0F * pi),
                        .role = role,
                        .seconds = random.between(0.0F, character.clip(role).seconds),
                        .tier = tier,
                        .channel = render::Channel::colour};
        draw_shot(renderer, character, shot, character.layout.cell);
        const Image drawn = renderer.picture();

        const render::Camera camera = camera_of(character, shot);
        const glm::mat4 top_row_first = glm::scale(glm::mat4(1.0F), {1.0F, -1.0F, 1.0F});
        const glm::mat4 clip_from_object =
            glm::translate(top_row_first * camera.clip_from_relative(1.0F), -camera.eye);
        capture.set_pose(
            figure.clips[figure.clip_of_role[static_cast<std::size_t>(role)]].pose_at(shot.seconds));
        scores.push_back(intersection_over_union(
            drawn, capture.shoot({&clip_from_object, 1}, glm::ivec2(character.layout.cell))));
    }
    std::ranges::sort(scores);
    return {.mean = std::accumulate(scores.begin(), scores.end(), 0.0) / checked_views,
            .fifth_percentile = scores[checked_views / 20 - 1],
            .least = scores.front()};
}

}  // namespace shamble::bake
