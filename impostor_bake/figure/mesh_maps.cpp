#include "impostor_bake/figure/mesh_maps.hpp"

#include <algorithm>
#include <bit>

#include "core/parallel.hpp"
#include "impostor_bake/block_compression.hpp"
#include "impostor_bake/figure/character_mesh.hpp"
#include "impostor_bake/figure/map_layers.hpp"
#include "impostor_bake/figure/resample.hpp"

namespace shamble::bake {
namespace {

constexpr int largest_map_side = 1024;
constexpr std::size_t most_layer_sets = 255;  ///< with the untextured one, they fit at 64 pixels a side
constexpr int swatch_side = 4;                ///< pixels: one block
constexpr int most_swatch_columns = 16;

/// Materials that differ only in their colour factor, and the vertices that use them.
struct LayerSet {
    const FigureMaterial* material = nullptr;
    std::vector<std::uint32_t> vertices;
};

bool same_but_for_colour(const FigureMaterial& left, const FigureMaterial& right) {
    const auto same_map = [](const Map& one, const Map& other) {
        return one.image == other.image && one.wrap_u == other.wrap_u && one.wrap_v == other.wrap_v;
    };
    return std::equal(left.maps.begin(), left.maps.end(), right.maps.begin(), same_map) &&
           left.emission == right.emission && left.roughness == right.roughness &&
           left.normal_scale == right.normal_scale && left.alpha_cutoff == right.alpha_cutoff &&
           left.colour.a == right.colour.a && left.recolouring_mask == right.recolouring_mask;
}

/// The first map that it has; map_slot_count if it has none.
std::size_t leading_slot(const FigureMaterial& material) {
    return std::find_if(material.maps.begin(), material.maps.end(),
                        [](const Map& map) { return map.image != nullptr; }) -
           material.maps.begin();
}

/// The last set takes whatever comes once there are `most`.
LayerSet& set_for(const FigureMaterial& material, std::vector<LayerSet>& sets, std::size_t most) {
    const auto found = std::find_if(sets.begin(), sets.end(), [&](const LayerSet& set) {
        return same_but_for_colour(*set.material, material);
    });
    return found != sets.end()   ? *found
           : sets.size() == most ? sets.back()
                                 : sets.emplace_back(LayerSet{&material});
}

/// By least squares, the matrix that takes one map's coordinates to another's, if there is one.
std::optional<glm::mat3> uv_relation(const Figure& figure, const LayerSet& set, std::size_t from,
                                     std::size_t to) {
    const auto fits = [&](const glm::mat3& matrix) {
        return std::all_of(set.vertices.begin(), set.vertices.end(), [&](std::uint32_t vertex) {
            const auto& uv = figure.vertices[vertex].uv;
            return glm::distance(glm::vec2(matrix * glm::vec3(uv[from], 1.0F)), uv[to]) < 2e-3F;
        });
    };
    if (fits(glm::mat3(1.0F))) {
        return glm::mat3(1.0F);
    }
    glm::dmat3 products(0.0);
    glm::dmat3 squares(1e-12);
    for (const std::uint32_t vertex : set.vertices) {
        const glm::dvec3 source(figure.vertices[vertex].uv[from], 1.0);
        products += glm::outerProduct(glm::dvec3(figure.vertices[vertex].uv[to], 1.0), source);
        squares += glm::outerProduct(source, source);
    }
    const glm::mat3 best(products * glm::inverse(squares));
    return fits(best) ? std::optional(best) : std::nullopt;
}

/// From a layer's coordinates to the leading map's. Layers repeat, so along an axis where the map doesn't,
/// the layer holds all that the vertices reach.
glm::mat3 layer_window(const Figure& figure, const LayerSet& set, std::size_t slot, int side) {
    Rectangle reach;
    for (const std::uint32_t vertex : set.vertices) {
        reach.include(figure.vertices[vertex].uv[slot]);
    }
    const Map& map = set.material->maps[slot];
    glm::mat3 window(1.0F);
    for (int axis = 0; axis < 2; ++axis) {
        if ((axis == 0 ? map.wrap_u : map.wrap_v) != TextureWrap::repeat &&
            (reach.low[axis] < -0.01F || reach.high[axis] > 1.01F)) {
            const float margin = std::max(reach.size()[axis], 1.0F) / static_cast<float>(side);
            window[axis][axis] = reach.size()[axis] + 2.0F * margin;
            window[2][axis] = reach.low[axis] - margin;
        }
    }
    return window;
}

Layers textured_layers(const Figure& figure, const LayerSet& set, int side, std::uint32_t index,
                       MeshSurface& surface) {
    const std::size_t leading = leading_slot(*set.material);
    const glm::mat3 window = layer_window(figure, set, leading, side);
    MapPlacements placements;
    for (std::size_t slot = leading; slot < placements.size(); ++slot) {
        if (const auto relation =
                set.material->maps[slot].image ? uv_relation(figure, set, leading, slot) : std::nullopt) {
            placements[slot] = *relation * window;
        }
    }
    const glm::mat3 layer_from_map = glm::inverse(window);
    for (const std::uint32_t vertex : set.vertices) {
        const glm::vec2 uv = layer_from_map * glm::vec3(figure.vertices[vertex].uv[leading], 1.0F);
        surface.vertices[vertex].uv = std::isfinite(uv.x + uv.y) ? uv : glm::vec2(0.0F);
        surface.vertices[vertex].material = index;
    }
    return material_layers(*set.material, placements, side);
}

int swatch_columns(std::size_t count) {
    return static_cast<int>(
        std::bit_ceil(static_cast<unsigned>(std::ceil(std::sqrt(static_cast<double>(count))))));
}

/// One set of layers for all the untextured materials: a square each, for its emission, roughness and mask.
Layers swatch_layers(std::span<const LayerSet> swatches, int side, std::uint32_t index,
                     MeshSurface& surface) {
    const int columns = swatch_columns(swatches.size());
    Layers layers = material_layers({}, {}, columns);
    for (int swatch = 0; swatch < static_cast<int>(swatches.size()); ++swatch) {
        const Layers own = material_layers(*swatches[swatch].material, {}, 1);
        layers[1].pixels[swatch] = own[1].pixels[0];
        layers[2].pixels[swatch] = own[2].pixels[0];
        for (const std::uint32_t vertex : swatches[swatch].vertices) {
            surface.vertices[vertex].uv = (glm::vec2(glm::ivec2(swatch % columns, swatch / columns)) + 0.5F) /
                                          static_cast<float>(columns);
            surface.vertices[vertex].material = index;
        }
    }
    for (Image& layer : layers) {
        layer = resampled_nearest(layer, glm::ivec2(side));
    }
    return layers;
}

}  // namespace

MeshSurface build_mesh_surface(const Figure& figure) {
    MeshSurface surface{.vertices = std::vector<MeshVertex>(figure.vertices.size())};
    std::vector<LayerSet> textured;
    std::vector<LayerSet> swatches;
    std::vector<bool> taken(figure.vertices.size());
    for (const FigurePart& part : figure.parts) {
        const FigureMaterial& material = figure.materials[part.material];
        LayerSet& set = leading_slot(material) == map_slot_count
                            ? set_for(material, swatches, most_swatch_columns * most_swatch_columns)
                            : set_for(material, textured, most_layer_sets);
        for (const std::uint32_t vertex :
             std::span(figure.indices).subspan(part.first_index, part.index_count)) {
            if (!taken[vertex]) {
                taken[vertex] = true;
                set.vertices.push_back(vertex);
                surface.vertices[vertex].colour = {
                    srgb_from_linear(figure.vertices[vertex].colour * material.colour), 255};
            }
        }
    }

    int side = swatch_side * swatch_columns(swatches.size());
    for (const LayerSet& set : textured) {
        side = std::clamp(side_wanted_by(*set.material), side, largest_map_side);
    }
    const std::size_t set_count = textured.size() + (swatches.empty() ? 0 : 1);
    while (set_count * maps_a_material * side * side * 4 / 3 > most_mesh_map_bytes) {
        side /= 2;
    }
    surface.maps = BlockTexture::blank(glm::ivec2(side), static_cast<int>(set_count) * maps_a_material,
                                       std::countr_zero(static_cast<unsigned>(side / swatch_side)) + 1);
    for (std::uint32_t index = 0; index < set_count; ++index) {
        const Layers layers = index < textured.size()
                                  ? textured_layers(figure, textured[index], side, index, surface)
                                  : swatch_layers(swatches, side, index, surface);
        parallel_for(layers.size(), [&](std::size_t layer) {
            compress_layer(mips_of(layers[layer], static_cast<int>(layer)), BlockFormat::bc3,
                           static_cast<int>(index * layers.size() + layer), surface.maps);
        });
    }
    return surface;
}

}  // namespace shamble::bake
