#include "impostor_bake/figure/character_mesh.hpp"

#include <cstring>

#include "core/random.hpp"
#include "shaders/shared/octahedral.h"
#include "tests/figure/mesh_checks.hpp"

namespace shamble::test {
namespace {

/// From the layer's largest level, by the BC3 specification.
glm::vec4 map_texel(const CharacterMesh& mesh, int layer, glm::vec2 uv) {
    const int side = mesh.maps.size.x;
    const glm::ivec2 texel = glm::min(glm::ivec2(glm::fract(uv) * static_cast<float>(side)), side - 1);
    const std::uint8_t* block =
        &mesh.maps
             .levels[0][mesh.maps.layer_bytes(0) * layer + (texel.y / 4 * (side / 4) + texel.x / 4) * 16];
    const int place = texel.y % 4 * 4 + texel.x % 4;
    std::uint64_t bits = 0;
    std::memcpy(&bits, block, 8);
    const auto alpha_code = static_cast<int>(bits >> (16 + 3 * place) & 7U);
    const float alpha_share =
        alpha_code < 2 ? static_cast<float>(alpha_code) : static_cast<float>(alpha_code - 1) / 7;
    const auto end = [&](int offset) {
        const int code = block[offset] | block[offset + 1] << 8;
        return glm::vec3(code >> 11, code >> 5 & 63, code & 31) / glm::vec3(31, 63, 31) * 255.0F;
    };
    const float share =
        std::array{0.0F, 1.0F, 1.0F / 3, 2.0F / 3}[block[12 + place / 4] >> (place % 4 * 2) & 3];
    return {glm::round(glm::mix(end(8), end(10), share)), glm::mix<float>(block[0], block[1], alpha_share)};
}

/// Every triangle has vertices of its own, with its own normal, and with `seams` its own patch of texture.
Shape faceted(const Shape& smooth, bool seams) {
    Shape shape;
    Random random(3);
    for (std::size_t first = 0; first < smooth.indices.size(); first += 3) {
        const glm::vec2 patch(random.between(0, 0.99F), random.between(0, 0.99F));
        for (std::size_t corner = 0; corner < 3; ++corner) {
            shape.positions.push_back(smooth.positions[smooth.indices[first + corner]]);
            shape.uvs.push_back(seams ? patch + 0.01F * glm::vec2(corner % 2, corner >> 1U)
                                      : glm::vec2(0.5F));
        }
        const glm::vec3* corners = &shape.positions[first];
        shape.normals.insert(shape.normals.end(), 3,
                             glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0])));
    }
    return shape;
}

Figure figure_of_shape(const Shape& shape, const Image& image,
                       std::string_view material_member = "doubleSided", std::string_view value = "false") {
    GltfBuilder file;
    file.add_mesh(file.add_node("Shape"), shape, file.add_material(glm::vec4(1.0F), file.add_texture(image)));
    file.set(fmt::format("/materials/0/{}", material_member), value);
    return figure_from(file);
}

const Shape sheet_shape{.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, .uvs = {{0, 0}, {1, 0}, {0, 1}}};

TEST(CharacterMesh, ReducesASmoothAFacetedAndASeamRiddenBallAndKeepsItsShape) {
    for (const Shape& ball :
         {sphere_shape(48), faceted(sphere_shape(48), false), faceted(sphere_shape(48), true)}) {
        const CharacterMesh mesh = mesh_of(figure_of_shape(ball, rust_image));
        expect_within_budget(mesh);
        for (int level = 0; level < mesh_detail_levels; ++level) {
            EXPECT_GT(mesh.detail[level].count / 3, bake::most_mesh_triangles[level] / 5);
            EXPECT_NEAR(volume_of(frame_of(mesh, 0), level_of(mesh, level)) / (4 * pi / 3), 1.0F, 0.08F);
        }
    }
}

TEST(CharacterMesh, ReducesThousandsOfLoosePieces) {
    Shape leaves;
    Random random(5);
    for (int leaf = 0; leaf < 1500; ++leaf) {
        const glm::vec3 place(random.between(0, 1), random.between(0, 2), random.between(0, 1));
        leaves = joined(std::move(leaves), box_shape(place, place + 0.08F));
    }
    const Figure figure = figure_of_shape(leaves, rust_image);
    const CharacterMesh mesh = mesh_of(figure);
    expect_within_budget(mesh);
    for (int level = 0; level < mesh_detail_levels; ++level) {
        EXPECT_GT(silhouette_overlap(figure, mesh, level), 0.6F) << level;
    }
}

TEST(CharacterMesh, HoldsEveryFrameOfEveryClipWithItsHardEdges) {
    Biped biped;
    biped.add_walk("Walk", 1.0F, true);
    biped.add_fall("Die");
    const Figure figure = figure_from(biped.file);
    const std::vector<Clip> clips = frames_for(figure, 3);
    const CharacterMesh mesh = bake::build_character_mesh(figure, clips);
    ASSERT_EQ(mesh.poses.size(), 6 * mesh.vertices.size());
    for (int frame = 0; frame < 6; ++frame) {
        const bake::FigurePose pose = figure.clips[frame / 3].pose_at(clips[frame / 3].seconds_at(frame % 3));
        const std::vector<glm::vec3> positions = frame_of(mesh, frame);
        for (std::size_t vertex = 0; vertex < positions.size(); ++vertex) {
            const glm::vec3 normal = glsl::from_octahedral(
                glm::vec2(mesh.poses[frame * positions.size() + vertex].normal) / 127.0F);
            bool found = false;
            for (std::size_t source = 0; source < pose.positions.size(); ++source) {
                found = found || (glm::distance(pose.positions[source], positions[vertex]) < 1e-3F &&
                                  glm::dot(pose.normals[source], normal) > 0.999F);
            }
            EXPECT_TRUE(found) << frame << " " << vertex;
        }
    }
}

TEST(CharacterMesh, DoublesADoubleSidedSheetButNotAClosedSolid) {
    EXPECT_EQ(mesh_of(figure_of_shape(sheet_shape, rust_image)).detail[0].count, 3);
    EXPECT_EQ(
        mesh_of(figure_of_shape(box_shape(glm::vec3(0), glm::vec3(1)), rust_image, "doubleSided", "true"))
            .detail[0]
            .count,
        36);
    const CharacterMesh mesh = mesh_of(figure_of_shape(sheet_shape, rust_image, "doubleSided", "true"));
    ASSERT_EQ(mesh.detail[0].count, 6);
    const std::vector<glm::vec3> at = frame_of(mesh, 0);
    float facing = 0.0F;
    for (const std::uint32_t* corners : {mesh.indices.data(), &mesh.indices[3]}) {
        const glm::vec3 normal = glsl::from_octahedral(glm::vec2(mesh.poses[corners[0]].normal) / 127.0F);
        EXPECT_GT(
            glm::dot(normal, glm::cross(at[corners[1]] - at[corners[0]], at[corners[2]] - at[corners[0]])),
            0.9F);
        facing += normal.x;
    }
    EXPECT_NEAR(facing, 0.0F, 0.01F);
}

TEST(CharacterMesh, UntexturedMaterialsShareOneSetOfLayersAndKeepTheirFactors) {
    GltfBuilder file;
    for (int index = 0; index < 2; ++index) {
        file.add_mesh(file.add_node("Box", -1, {2 * index, 0, 0}), box_shape(glm::vec3(0), glm::vec3(1)),
                      file.add_material({index, 0.214F, 0, 1}));
    }
    file.set("/materials/1/emissiveFactor", "[0, 0, 1]");
    file.set("/materials/1/pbrMetallicRoughness/roughnessFactor", "0.2");
    const CharacterMesh mesh = mesh_of(figure_from(file));
    EXPECT_EQ(mesh.maps.layers, maps_a_material);
    for (const MeshVertex& vertex : mesh.vertices) {
        const bool second = vertex.colour.r == 255;
        EXPECT_NEAR(vertex.colour.g, 127.5, 1);
        EXPECT_EQ(map_texel(mesh, 0, vertex.uv), glm::vec4(255));
        EXPECT_EQ(map_texel(mesh, 1, vertex.uv), second ? glm::vec4(0, 0, 255, 51) : glm::vec4(0, 0, 0, 255));
        EXPECT_THAT(map_texel(mesh, 2, vertex.uv), is_near(128, 128, 255, 3));
    }
}

TEST(CharacterMesh, APalettesColoursStayApart) {
    Image palette(8, 8);
    Random random(11);
    for (glm::u8vec4& texel : palette.pixels) {
        texel = {random.below(256), random.below(256), random.below(256), 255};
    }
    const CharacterMesh mesh = mesh_of(figure_of_shape(sheet_shape, palette));
    for (int index = 0; index < 64; ++index) {
        const glm::vec3 colour(palette.pixels[index]);
        const glm::vec2 uv = (glm::vec2(glm::ivec2(index % 8, index / 8)) + 0.5F) / 8.0F;
        EXPECT_THAT(map_texel(mesh, 0, uv), is_near(colour.r, colour.g, colour.b, 4));
    }
}

TEST(CharacterMesh, ACutOutIsCutAtOneHalfAndItsHolesTakeTheColourAround) {
    Image rags(2, 1, {200, 0, 0, 70});
    rags.pixels[1] = {255, 255, 255, 0};
    const CharacterMesh mesh = mesh_of(figure_of_shape(sheet_shape, rags, "alphaMode", R"("BLEND")"));
    EXPECT_GE(map_texel(mesh, 0, {0.25F, 0.5F}).a, 128);
    EXPECT_LT(map_texel(mesh, 0, {0.75F, 0.5F}).a, 128);
    EXPECT_THAT(map_texel(mesh, 0, {0.75F, 0.5F}), is_near(200, 0, 0, 4));
}

TEST(CharacterMesh, AClampedTextureDoesNotRepeat) {
    Image halves(2, 1, {255, 0, 0, 255});
    halves.pixels[1] = {0, 0, 255, 255};
    Shape sheet = sheet_shape;
    sheet.uvs = {{-0.25F, 0.5F}, {1.25F, 0.5F}, {2.25F, 0.5F}};
    Figure figure = figure_of_shape(sheet, halves);
    figure.materials[0].maps[bake::colour_map].wrap_u = bake::TextureWrap::clamp;
    const CharacterMesh mesh = mesh_of(figure);
    std::vector<float> reds;
    for (const MeshVertex& vertex : mesh.vertices) {
        reds.push_back(map_texel(mesh, 0, vertex.uv).r);
    }
    EXPECT_THAT(reds, testing::ElementsAre(255, 0, 0));
}

TEST(CharacterMesh, ManyLargeTexturesShrinkToFit) {
    Figure figure = figure_of_shape(box_shape(glm::vec3(0), glm::vec3(1)), rust_image);
    figure.parts.clear();
    figure.materials.resize(6);
    for (std::uint32_t face = 0; face < 6; ++face) {
        figure.materials[face].maps[bake::colour_map].image = std::make_shared<Image>(1024, 600, rust_colour);
        figure.parts.push_back({6 * face, 6, face});
    }
    const CharacterMesh mesh = mesh_of(figure);
    expect_within_budget(mesh);
    EXPECT_EQ(mesh.maps.layers, 6 * maps_a_material);
    EXPECT_THAT(map_texel(mesh, 15, {0.5F, 0.5F}), is_near(200, 80, 30, 4));
}

}  // namespace
}  // namespace shamble::test
