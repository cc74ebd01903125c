#include "impostor_bake/reference.hpp"

#include <algorithm>
#include <cmath>

#include "impostor_bake/figure/resample.hpp"

namespace shamble::bake {
namespace {

constexpr int reference_samples = 3;  ///< along a pixel's side; odd, so that one lies at its centre

int texel_index(float place, TextureWrap wrap, int size) {
    const auto whole = static_cast<int>(std::floor(std::clamp(place, -1e9F, 1e9F)));
    const int within = (whole % (2 * size) + 2 * size) % (2 * size);
    return wrap == TextureWrap::clamp    ? std::clamp(whole, 0, size - 1)
           : wrap == TextureWrap::repeat ? within % size
                                         : std::min(within, 2 * size - 1 - within);
}

/// Linear. Texels count by their alpha, so that a cut-out's hidden colour doesn't.
glm::vec4 map_value(const Map& map, glm::vec2 uv, bool is_cut_out) {
    if (!map.image || !std::isfinite(uv.x + uv.y)) {
        return glm::vec4(1.0F);
    }
    const glm::vec2 exact = uv * glm::vec2(map.image->width, map.image->height);
    const glm::vec2 place = map.nearest ? glm::floor(exact) : exact - 0.5F;
    glm::vec4 sum(0.0F);
    for (const glm::vec2 corner : {glm::vec2(0, 0), glm::vec2(1, 0), glm::vec2(0, 1), glm::vec2(1, 1)}) {
        const glm::u8vec4 texel =
            map.image->at(texel_index(place.x + corner.x, map.wrap_u, map.image->width),
                          texel_index(place.y + corner.y, map.wrap_v, map.image->height));
        const glm::vec2 share = glm::mix(1.0F - glm::fract(place), glm::fract(place), corner);
        sum += share.x * share.y * (is_cut_out ? static_cast<float>(texel.a) / 255.0F : 1.0F) *
               glm::vec4(linear_from_srgb(texel), 1.0F);
    }
    return {glm::vec3(sum) / std::max(sum.a, 1e-6F), sum.a};
}

float edge_side(glm::dvec2 from, glm::dvec2 to, glm::dvec2 point) {
    return static_cast<float>((to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x));
}

class ReferenceCanvas {
public:
    ReferenceCanvas(const Figure& figure, const FigurePose& pose, const glm::mat4& clip_from_object,
                    int pixels)
        : figure_(figure),
          normals_(pose.normals),
          side_(pixels * reference_samples),
          samples_(static_cast<std::size_t>(side_) * side_) {
        for (const glm::vec3 position : pose.positions) {
            const glm::vec4 clip = clip_from_object * glm::vec4(position, 1.0F);
            projected_.emplace_back(
                (0.5F + glm::vec2(0.5F, -0.5F) * glm::vec2(clip) / clip.w) * static_cast<float>(side_),
                1.0F / clip.w);
        }
    }

    void draw(const FigureMaterial& material, const std::uint32_t* corners) {
        const glm::vec3 a = projected_[corners[0]];
        const glm::vec3 b = projected_[corners[1]];
        const glm::vec3 c = projected_[corners[2]];
        const float area = edge_side(a, b, c);  // negative for a front face, since y runs down
        if (!std::isnormal(area) || (area > 0.0F && !material.double_sided) ||
            std::min({a.z, b.z, c.z}) <= 0.0F) {
            return;
        }
        const auto end = static_cast<float>(side_);
        const glm::ivec2 low(glm::clamp(glm::vec2(glm::min(a, glm::min(b, c))) + 0.5F, 0.0F, end));
        const glm::ivec2 high(glm::clamp(glm::vec2(glm::max(a, glm::max(b, c))) + 0.5F, 0.0F, end));
        for (int y = low.y; y < high.y; ++y) {
            for (int x = low.x; x < high.x; ++x) {
                const glm::dvec2 point(x + 0.5, y + 0.5);
                const glm::vec3 shares = glm::vec3(edge_side(b, c, point) * a.z, edge_side(c, a, point) * b.z,
                                                   edge_side(a, b, point) * c.z) /
                                         area;
                const float nearness = shares.x + shares.y + shares.z;
                Sample& sample = samples_[static_cast<std::size_t>(y) * side_ + x];
                if (std::min({shares.x, shares.y, shares.z}) >= 0.0F && nearness > sample.nearness) {
                    shade(material, corners, shares / nearness, nearness, sample);
                }
            }
        }
    }

    ReferencePixel pixel(int x, int y) const {
        ReferencePixel result;
        int covered = 0;
        for (int index = 0; index < reference_samples * reference_samples; ++index) {
            const std::size_t row = y * reference_samples + index / reference_samples;
            const Sample& sample = samples_[row * side_ + x * reference_samples + index % reference_samples];
            result.colour += sample.colour;
            result.normal += sample.normal;
            covered += sample.nearness > 0.0F ? 1 : 0;
            result.sees_hole = result.sees_hole || (sample.has_hole && sample.nearness == 0.0F);
            if (index == reference_samples * reference_samples / 2) {
                result.centre_covered = sample.nearness > 0.0F;
            }
        }
        result.colour /= static_cast<float>(std::max(covered, 1));
        result.normal /= static_cast<float>(std::max(covered, 1));
        result.coverage = static_cast<float>(covered) / (reference_samples * reference_samples);
        return result;
    }

private:
    struct Sample {
        glm::vec3 colour{0.0F};
        glm::vec3 normal{0.0F};
        float nearness = 0.0F;  ///< one over its depth
        bool has_hole = false;
    };

    void shade(const FigureMaterial& material, const std::uint32_t* corners, glm::vec3 shares, float nearness,
               Sample& sample) const {
        FigureVertex at{.colour = glm::vec4(0.0F)};
        for (int corner = 0; corner < 3; ++corner) {
            const FigureVertex& vertex = figure_.vertices[corners[corner]];
            at.colour += shares[corner] * vertex.colour;
            at.uv[colour_map] += shares[corner] * vertex.uv[colour_map];
            at.uv[emission_map] += shares[corner] * vertex.uv[emission_map];
        }
        const glm::vec4 colour =
            material.colour * at.colour *
            map_value(material.maps[colour_map], at.uv[colour_map], material.alpha_cutoff > 0.0F);
        if (colour.a < material.alpha_cutoff) {
            sample.has_hole = true;
            return;
        }
        // An atlas keeps what glows in its colour.
        const glm::vec3 emission =
            material.emission * glm::vec3(map_value(material.maps[emission_map], at.uv[emission_map], false));
        const float glow = std::max({emission.r, emission.g, emission.b, 1e-6F});
        sample.colour = glm::mix(glm::vec3(colour), emission / glow, std::min(glow, 1.0F));
        sample.normal = glm::mat3(normals_[corners[0]], normals_[corners[1]], normals_[corners[2]]) * shares;
        sample.nearness = nearness;
    }

    const Figure& figure_;
    const std::vector<glm::vec3>& normals_;
    int side_;
    std::vector<Sample> samples_;
    std::vector<glm::vec3> projected_;  ///< in samples, with one over the depth
};

}  // namespace

std::vector<ReferencePixel> draw_reference(const Figure& figure, const FigurePose& pose,
                                           const glm::mat4& clip_from_object, int side) {
    ReferenceCanvas canvas(figure, pose, clip_from_object, side);
    for (const FigurePart& part : figure.parts) {
        for (std::uint32_t first = 0; first < part.index_count; first += 3) {
            canvas.draw(figure.materials[part.material], &figure.indices[part.first_index + first]);
        }
    }
    std::vector<ReferencePixel> pixels;
    pixels.reserve(static_cast<std::size_t>(side) * side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            pixels.push_back(canvas.pixel(x, y));
        }
    }
    return pixels;
}

}  // namespace shamble::bake
