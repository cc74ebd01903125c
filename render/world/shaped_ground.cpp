#include "render/world/shaped_ground.hpp"

#include <algorithm>
#include <map>

#include "content/shape_map.hpp"

namespace shamble::render {
namespace {

static_assert(glsl::shape_asphalt == static_cast<unsigned>(GroundShape::Kind::asphalt));
static_assert(glsl::shape_water == static_cast<unsigned>(GroundShape::Kind::water));
static_assert(glsl::shape_shop == static_cast<unsigned>(GroundShape::Kind::shop));
static_assert(glsl::shape_edge_step == ShapeMap::farthest_edge / ShapeMap::edge_steps);

}  // namespace

ShapedGround::ShapedGround(const Terrain& terrain, std::vector<glsl::Patch>& patches) {
    const ShapeMap shapes(terrain, terrain.ground_shapes);
    std::vector<std::uint32_t> words(shapes.texels.size());
    std::ranges::transform(shapes.texels, words.begin(), [](ShapeMap::Texel texel) {
        return texel.surface | unsigned{texel.edge} << glsl::shape_edge_shift |
               unsigned{texel.stroke} << glsl::shape_stroke_shift;
    });
    map = gpu::Texture("shape map", {.format = GL_R32UI, .size = shapes.cells});
    map.write(words);
    texel_size = shapes.cell_size;

    std::map<std::string_view, std::uint32_t> signs;
    const auto sign_of = [&](const std::string& name) {
        if (signs.size() < most_shop_signs && signs.try_emplace(name, signs.size()).second) {
            shop_names.push_back(name);
        }
        return signs.contains(name) ? signs[name] : glsl::no_sign;
    };
    patches.insert(patches.end(), ShapeMap::junction + 1, {.along = {1.0F, 0.0F}, .kind = glsl::shape_slabs});
    for (const auto& [line, start, number] : std::span(shapes.strokes).subspan(ShapeMap::junction + 1)) {
        const GroundShape& shape = terrain.ground_shapes[number];
        const bool is_shop = shape.kind == GroundShape::Kind::shop;
        patches.push_back({.centre = is_shop ? 0.5F * (line.from + line.to) : line.from - start * line.way(),
                           .half_size = 0.5F * glm::vec2(glm::distance(line.from, line.to), shape.width),
                           .along = line.way(),
                           .kind = static_cast<unsigned>(shape.kind),
                           .detail = is_shop ? sign_of(shape.name) : static_cast<unsigned>(shape.lanes)});
    }
}

std::size_t ShapedGround::bytes_for(const Terrain& terrain) {
    if (terrain.ground_shapes.empty()) {
        return 0;
    }
    std::size_t strokes = 0;
    std::size_t shops = 0;
    for (const GroundShape& shape : terrain.ground_shapes) {
        strokes += shape.is_line() ? shape.points.size() : 0;
        shops += shape.kind == GroundShape::Kind::shop ? 1 : 0;
    }
    // The last column of signs may be nearly empty, and the smaller levels add a third.
    const std::size_t signs =
        std::min(shops + std::min<std::size_t>(shops, glsl::signs_a_column), most_shop_signs);
    return sizeof(std::uint32_t) * ShapeMap::grid_for(terrain).cell_count() + sizeof(glsl::Patch) * strokes +
           signs * glsl::sign_width * glsl::sign_height * 4 / 3;
}

}  // namespace shamble::render
