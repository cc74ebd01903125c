#include "impostor_bake/figure/recolouring.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/random.hpp"
#include "impostor_bake/figure/resample.hpp"
#include "impostor_bake/import/names.hpp"
#include "impostor_bake/import/vertices.hpp"

namespace shamble::bake {
namespace {

/// Heights are shares of the figure's.
struct RecolouringTuning {
    int samples = 1500;
    float trunk_bottom = 0.25F;
    float trunk_top = 0.8F;       ///< the head is above it
    float least_of_trunk = 0.1F;  ///< that the colour must cover
    float most_of_head = 0.25F;   ///< more, and it is skin or fur
    int largest_mask = 512;       ///< pixels a side
};
constexpr RecolouringTuning recolouring_tuning;

std::shared_ptr<const Image> even_mask(float share) {
    return std::make_shared<const Image>(1, 1, glm::u8vec4(byte_of(share)));
}

/// Of a material at a texel of its colour map: sRGB, from 0 to 1.
glm::vec3 colour_shown(const FigureMaterial& material, glm::u8vec4 texel) {
    return glm::vec3(srgb_from_linear(linear_from_srgb(texel) * glm::vec3(material.colour))) / 255.0F;
}

/// From 1 for the same cloth, in any fold's shade, to 0 for another.
float colour_match(glm::vec3 one, glm::vec3 other) {
    const auto lifted = [](glm::vec3 colour) { return colour + 0.06F; };  // Near black, hue is noise.
    const float hue_gap = glm::distance(glm::normalize(lifted(one)), glm::normalize(lifted(other)));
    const float doublings = std::abs(std::log2(glm::length(lifted(one)) / glm::length(lifted(other))));
    return 1.0F - glm::smoothstep(0.7F, 1.3F, std::max(hue_gap / 0.11F, doublings / 0.75F));
}

bool is_flesh_colour(glm::vec3 colour) {
    const glm::vec2 to_red = glm::vec2(colour.g, colour.b) / std::max(colour.r, 1e-3F);
    return to_red.x > 0.58F && to_red.x < 0.88F && to_red.y > 0.6F * to_red.x && to_red.y < to_red.x;
}

struct BodyColours {
    std::vector<glm::vec3> trunk;
    std::vector<glm::vec3> head;
};

/// At points spread evenly over the surface as it stands.
BodyColours body_colours(const Figure& figure) {
    const std::vector<glm::vec3> positions =
        figure.clips[figure.clip_of_role[static_cast<std::size_t>(Role::idle)]].pose_at(0.0F).positions;
    const auto area_at = [&](std::size_t first) {
        return static_cast<double>(glm::length(model::face_normal(positions, &figure.indices[first])));
    };
    double spacing = 1e-12;
    for (std::size_t first = 0; first < figure.indices.size(); first += 3) {
        spacing += area_at(first) / recolouring_tuning.samples;
    }
    BodyColours colours;
    Random random(1);
    double owed = 0.0;
    for (const FigurePart& part : figure.parts) {
        const FigureMaterial& material = figure.materials[part.material];
        const Image* map = material.maps[colour_map].image.get();
        for (std::size_t first = part.first_index; first < part.first_index + part.index_count; first += 3) {
            owed += area_at(first);
            while (owed >= spacing) {
                owed -= spacing;
                const float across = std::sqrt(random.between(0.0F, 1.0F));
                const float along = across * random.between(0.0F, 1.0F);
                const glm::vec3 weights(1.0F - across, across - along, along);
                glm::vec2 uv(0.0F);
                float height = 0.0F;
                for (int corner = 0; corner < 3; ++corner) {
                    uv += weights[corner] * figure.vertices[figure.indices[first + corner]].uv[colour_map];
                    height += weights[corner] * positions[figure.indices[first + corner]].z / figure.height;
                }
                glm::u8vec4 texel(255);
                if (map != nullptr && std::isfinite(uv.x + uv.y)) {
                    const glm::ivec2 size(map->width, map->height);
                    const glm::ivec2 place = glm::min(glm::ivec2(glm::fract(uv) * glm::vec2(size)), size - 1);
                    texel = map->at(place.x, place.y);
                }
                if (height > recolouring_tuning.trunk_bottom) {
                    (height > recolouring_tuning.trunk_top ? colours.head : colours.trunk)
                        .push_back(colour_shown(material, texel));
                }
            }
        }
    }
    return colours;
}

std::optional<glm::vec3> clothes_colour(const BodyColours& colours) {
    const auto share_among = [](const std::vector<glm::vec3>& samples, glm::vec3 colour) {
        float sum = 0.0F;
        for (const glm::vec3 sample : samples) {
            sum += colour_match(sample, colour);
        }
        return sum / static_cast<float>(std::max<std::size_t>(samples.size(), 1));
    };
    std::optional<glm::vec3> best;
    float best_share = recolouring_tuning.least_of_trunk;
    for (const glm::vec3 colour : colours.trunk) {
        const float share = is_flesh_colour(colour) ? 0.0F : share_among(colours.trunk, colour);
        if (share > best_share && share_among(colours.head, colour) < recolouring_tuning.most_of_head) {
            best = colour;
            best_share = share;
        }
    }
    return best;
}

std::shared_ptr<const Image> mask_of_colour(const FigureMaterial& material, glm::vec3 colour) {
    const Image* map = material.maps[colour_map].image.get();
    Image mask = map == nullptr ? Image(1, 1, glm::u8vec4(255))
                                : resampled_nearest(*map, glm::min(glm::ivec2(map->width, map->height),
                                                                   recolouring_tuning.largest_mask));
    bool is_used = false;
    for (glm::u8vec4& texel : mask.pixels) {
        texel = glm::u8vec4(byte_of(colour_match(colour_shown(material, texel), colour)));
        is_used = is_used || texel.r > 0;
    }
    return is_used ? std::make_shared<const Image>(std::move(mask)) : nullptr;
}

}  // namespace

void apply_recolouring(const model::Model& model, const FigureOptions& options, const TextureLoader& textures,
                       Figure& figure) {
    for (const std::string& text : options.recoloured) {
        if (lower_case(text) == "none") {
            continue;
        }
        const MaterialChoice choice = material_choice(text);
        require_material(model, choice, "--recolour");
        std::shared_ptr<const Image> mask = even_mask(1.0F);
        if (!choice.image.empty()) {
            Image painted = *textures.image_from(choice.image);
            for (glm::u8vec4& texel : painted.pixels) {
                texel = glm::u8vec4(std::max({texel.r, texel.g, texel.b}) * texel.a / 255);
            }
            mask = std::make_shared<const Image>(std::move(painted));
        }
        for (FigureMaterial& material : figure.materials) {
            if (model::name_fits(material.name, choice.pattern)) {
                material.recolouring_mask = mask;
                // The mask needs a colour map to be laid out as.
                if (Map& colours = material.maps[colour_map]; !colours.image && !choice.image.empty()) {
                    colours.image = even_mask(1.0F);
                }
            }
        }
    }
}

void guess_recolouring(Figure& figure) {
    constexpr std::string_view flag = "(--recolour MATERIAL, MASK.png or none)";
    const std::shared_ptr<const Image> whole = even_mask(1.0F);
    std::vector<std::string> clothes;
    for (FigureMaterial& material : figure.materials) {
        // A lone material is the skin too, whatever it is called.
        if (figure.materials.size() > 1 &&
            model::has_word(
                model::words_of(material.name),
                {"shirt*", "tshirt*", "top", "tops", "topmat", "cloth*", "jacket*", "coat", "hood*", "dress",
                 "sweater*", "uniform", "vest", "outfit*", "robe*", "tunic*", "suit"})) {
            material.recolouring_mask = whole;
            clothes.push_back(material.name);
        }
    }
    if (!clothes.empty()) {
        figure.findings.push_back(
            fmt::format("in a crowd, the colour of {} varies {}", model::listed(clothes), flag));
    } else if (const std::optional<glm::vec3> colour = clothes_colour(body_colours(figure))) {
        for (FigureMaterial& material : figure.materials) {
            material.recolouring_mask = mask_of_colour(material, *colour);
        }
        figure.findings.push_back(
            fmt::format("in a crowd, the commonest colour of its clothes varies: #{:02x}{:02x}{:02x} {}",
                        byte_of(colour->r), byte_of(colour->g), byte_of(colour->b), flag));
    } else {
        figure.findings.push_back(fmt::format("no clothes were found whose colour could vary {}", flag));
    }
}

}  // namespace shamble::bake
