#include "impostor_bake/check.hpp"

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_transform.hpp>
#include <numeric>

#include "core/error.hpp"
#include "core/random.hpp"
#include "impostor_bake/figure/resample.hpp"
#include "impostor_bake/reference.hpp"
#include "impostor_bake/shot.hpp"

namespace shamble::bake {
namespace {

/// Sums over the pixels of one view or of many.
struct Comparison {
    double drawn_area = 0.0;
    double source_area = 0.0;
    double colour_error = 0.0;
    double coloured_pixels = 0.0;

    /// Returns the view's intersection over union. Where a cut-out is finer than a pixel, no picture can
    /// match it pixel by pixel, so there the areas within each small square are compared.
    double add(const Image& drawn, const std::vector<ReferencePixel>& source) {
        constexpr int square = 4;  // pixels; it divides every cell
        std::vector<glm::dvec2> fine(source.size() / square / square, glm::dvec2(0.0));
        double both = 0.0;
        double either = 0.0;
        const auto compare = [&](glm::dvec2 areas) {
            both += std::min(areas.x, areas.y);
            either += std::max(areas.x, areas.y);
            drawn_area += areas.x;
            source_area += areas.y;
        };
        for (std::size_t index = 0; index < source.size(); ++index) {
            const ReferencePixel& pixel = source[index];
            const double in_drawn = drawn.pixels[index].a > 0 ? 1.0 : 0.0;
            if (pixel.sees_hole && pixel.coverage > 0.0F) {
                fine[index / drawn.width / square * (drawn.width / square) + index % drawn.width / square] +=
                    glm::dvec2(in_drawn, pixel.coverage);
            } else {
                compare({in_drawn, pixel.centre_covered ? 1.0 : 0.0});
            }
            if (in_drawn > 0.0 && pixel.coverage > 0.0F) {
                const glm::vec3 gap =
                    glm::abs(glm::vec3(drawn.pixels[index]) - glm::vec3(srgb_from_linear(pixel.colour)));
                colour_error += (gap.r + gap.g + gap.b) / 3.0;
                ++coloured_pixels;
            }
        }
        std::ranges::for_each(fine, compare);
        return either == 0.0 ? 1.0 : both / either;
    }
};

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
    Comparison comparison;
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
        const glm::mat4 clip_from_object = glm::translate(camera.clip_from_relative(1.0F), -camera.eye);
        const FigurePose pose =
            figure.clips[figure.clip_of_role[static_cast<std::size_t>(role)]].pose_at(shot.seconds);
        scores.push_back(
            comparison.add(drawn, draw_reference(figure, pose, clip_from_object, character.layout.cell)));
    }
    std::ranges::sort(scores);
    return {.mean = std::accumulate(scores.begin(), scores.end(), 0.0) / checked_views,
            .fifth_percentile = scores[checked_views / 20 - 1],
            .least = scores.front(),
            .area_ratio = comparison.drawn_area / std::max(comparison.source_area, 1.0),
            .colour_error = comparison.colour_error / std::max(comparison.coloured_pixels, 1.0)};
}

}  // namespace shamble::bake
