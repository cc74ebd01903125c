#include "tests/figure/figure_checks.hpp"
#include "tests/import/other_formats.hpp"

namespace shamble::test {
namespace {

GltfBuilder textured_cube(const Image& image = rust_image) {
    GltfBuilder file = unit_cube();
    file.set(first_primitive + "material", file.add_material(glm::vec4(1.0F), file.add_texture(image)));
    return file;
}

const std::string mapped_obj = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n";

/// Deep within its scratch folder, so that the search for textures meets no other test's files.
std::filesystem::path write_obj(const ScratchFolder& folder, const std::string& material) {
    folder.write("pack/models/obj/Ghoul.MTL", "newmtl skin\r\n" + material);
    return folder.write("pack/models/obj/ghoul.obj", "mtllib ghoul.mtl\nusemtl skin\n" + mapped_obj);
}

TEST(Materials, EachMapGoesToItsSlotWithItsFactors) {
    GltfBuilder file = textured_cube();
    int shade = 0;
    for (const std::string slot :
         {"normalTexture", "pbrMetallicRoughness/metallicRoughnessTexture", "emissiveTexture"}) {
        file.set("/materials/0/" + slot + "/index", file.add_texture(Image(1, 1, glm::u8vec4(++shade))));
    }
    file.set("/materials/0/emissiveFactor", "[0.5, 0, 1]");
    file.set("/materials/0/extensions/KHR_materials_emissive_strength/emissiveStrength", 2);
    file.set("/materials/0/pbrMetallicRoughness/roughnessFactor", "0.25");
    file.set("/samplers", R"([{"wrapS": 33071, "wrapT": 33648, "magFilter": 9728}])");
    file.set("/textures/0/sampler", 0);
    const Figure figure = figure_from(file);
    EXPECT_EQ(texel_of(figure), rust_colour);
    EXPECT_EQ(texel_of(figure, bake::normal_map).g, 1);
    EXPECT_EQ(texel_of(figure, bake::roughness_map).g, 2);
    EXPECT_EQ(texel_of(figure, bake::emission_map).g, 3);
    EXPECT_THAT(figure.materials[0].emission, is_near(1, 0, 2));
    EXPECT_EQ(figure.materials[0].roughness, 0.25F);
    const bake::Map& map = figure.materials[0].maps[bake::colour_map];
    EXPECT_EQ(std::tuple(map.wrap_u, map.wrap_v, map.nearest),
              std::tuple(bake::TextureWrap::clamp, bake::TextureWrap::mirror, true));
}

TEST(Materials, ATextureTransformAndASecondUvSetAndVertexColoursApply) {
    GltfBuilder file = textured_cube();
    file.set(first_primitive + "attributes/TEXCOORD_1",
             file.add_accessor(bytes_of(std::vector(24, glm::vec2(1, 0))), "VEC2"));
    file.set(first_primitive + "attributes/COLOR_0",
             file.add_accessor(bytes_of(std::vector(24, glm::u8vec3(255, 51, 0))), "VEC3", GltfBuilder::uint8,
                               true));
    file.set("/materials/0/pbrMetallicRoughness/baseColorTexture/extensions/KHR_texture_transform",
             R"({"texCoord": 1, "scale": [2, 1], "rotation": 1.5707963, "offset": [0.5, 3]})");
    const bake::FigureVertex vertex = figure_from(file).vertices[0];
    // A quarter turn anticlockwise takes the image's right to its top, which is towards lower v.
    EXPECT_THAT(glm::vec3(vertex.uv[bake::colour_map], 0), is_near(0.5F, 1, 0));
    EXPECT_EQ(vertex.colour, glm::vec4(1, 0.2F, 0, 1));
}

TEST(Materials, MetalsAndUnlitOnesKeepTheirColour) {
    for (const char* material :
         {R"({"pbrMetallicRoughness": {"baseColorFactor": [1, 0.5, 0, 1], "metallicFactor": 1}})",
          R"({"pbrMetallicRoughness": {"baseColorFactor": [1, 0.5, 0, 1]},
                                     "extensions": {"KHR_materials_unlit": {}}, "emissiveFactor": [1, 1, 1]})",
          R"({"extensions": {"KHR_materials_pbrSpecularGlossiness":
                                     {"diffuseFactor": [0, 0, 0, 1], "specularFactor": [1, 0.5, 0]}}})"}) {
        GltfBuilder file = unit_cube();
        file.set(first_primitive + "material", file.add("materials", material));
        const Figure figure = figure_from(file);
        EXPECT_THAT(figure.materials[0].colour, is_near(1, 0.5F, 0)) << material;
        EXPECT_THAT(figure.materials[0].emission, is_near(0, 0, 0)) << material;
    }
}

TEST(Materials, GlossinessBecomesRoughness) {
    GltfBuilder file = textured_cube();
    file.add_texture(Image(1, 1, {10, 10, 10, 204}));
    file.set("/materials/0", R"({"extensions": {"KHR_materials_pbrSpecularGlossiness":
        {"diffuseTexture": {"index": 0}, "specularGlossinessTexture": {"index": 1}, "glossinessFactor": 0.5}}})");
    const Figure figure = figure_from(file);
    EXPECT_EQ(texel_of(figure), rust_colour);
    EXPECT_NEAR(
        figure.materials[0].roughness * static_cast<float>(texel_of(figure, bake::roughness_map).g) / 255,
        0.6F, 0.01F);
}

TEST(Materials, BlendedHairIsCutOutAndStaysEvenIfItIsNowhereSolid) {
    Image hair(2, 1, {90, 60, 20, 100});
    hair.pixels[1].a = 5;
    GltfBuilder file = textured_cube(hair);
    EXPECT_EQ(figure_from(file).materials[0].alpha_cutoff, 0.0F);
    file.set("/materials/0/alphaMode", R"("BLEND")");
    EXPECT_THAT(figure_from(file).materials[0].alpha_cutoff * 255,
                testing::AllOf(testing::Gt(5), testing::Lt(100)));
    file.set("/materials/0/alphaMode", R"("MASK")");
    file.set("/materials/0/alphaCutoff", "0.75");
    EXPECT_EQ(figure_from(file).materials[0].alpha_cutoff, 0.75F);
}

TEST(Materials, AnObjsOpacityMapCutsOutAndItsHeightMapIsNotTakenForNormals) {
    const ScratchFolder folder;
    Image grey(2, 1, glm::u8vec4(255));
    grey.pixels[0] = {0, 0, 0, 255};
    folder.write("pack/models/obj/rags.png", encode_png(rust_image));
    folder.write("pack/models/obj/grey.png", encode_png(grey));
    const Figure figure = bake::load_figure(
        write_obj(folder, "map_Kd rags.png\nmap_d grey.png\nmap_bump grey.png\nmap_Ks grey.png\n"), {});
    EXPECT_EQ(texel_of(figure), glm::u8vec4(200, 80, 30, 0));
    EXPECT_GT(figure.materials[0].alpha_cutoff, 0.0F);
    EXPECT_EQ(figure.materials[0].maps[bake::normal_map].image, nullptr);
    EXPECT_EQ(texel_of(figure, bake::roughness_map).g, 255);
    EXPECT_EQ(figure.vertices[0].uv[bake::colour_map], glm::vec2(0, 1));
}

TEST(Materials, AGuessAboutAlphaIsPrintedAndCanBeOverridden) {
    const ScratchFolder folder;
    const auto path = write_obj(folder, "map_Kd skin.png\n");
    for (const bool looks_cut_out : {true, false}) {
        Image skin(2, 1, rust_colour);
        skin.pixels[0].a = looks_cut_out ? 0 : 60;
        folder.write("pack/models/obj/skin.png", encode_png(skin));
        const Figure guessed = bake::load_figure(path, {});
        EXPECT_EQ(guessed.materials[0].alpha_cutoff > 0.0F, looks_cut_out);
        EXPECT_THAT(guessed.findings, mentions(looks_cut_out ? "--alpha opaque" : "--alpha cutout"));
        EXPECT_EQ(bake::load_figure(path, {.alpha = bake::AlphaMode::opaque}).materials[0].alpha_cutoff,
                  0.0F);
        const Figure cut = bake::load_figure(path, {.alpha = bake::AlphaMode::cutout});
        EXPECT_GT(cut.materials[0].alpha_cutoff * 255, 60.0F);
        EXPECT_EQ(bake::options_from_recipe(cut.recipe, path).alpha, bake::AlphaMode::cutout);
    }
}

TEST(Materials, GlassIsLeftOutUnlessItIsAllThereIs) {
    for (const char* glass :
         {R"({"alphaMode": "BLEND", "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.1]}})",
          R"({"extensions": {"KHR_materials_transmission": {"transmissionFactor": 1}}})"}) {
        GltfBuilder file = unit_cube();
        file.set(first_primitive + "material", file.add("materials", glass));
        const Figure bottle = figure_from(file);
        EXPECT_EQ(bottle.parts.size(), 1);
        EXPECT_LT(bottle.materials[0].alpha_cutoff, bottle.materials[0].colour.a);

        file.add_mesh(file.add_node("Ship"), box_shape(glm::vec3(0.2F), glm::vec3(0.8F)),
                      file.add_material({1, 0, 0, 1}));
        const Figure figure = figure_from(file);
        ASSERT_EQ(figure.parts.size(), 1);
        EXPECT_THAT(figure.materials[figure.parts[0].material].colour, is_near(1, 0, 0));
        EXPECT_THAT(figure.findings, mentions("glass of Cube", "--alpha opaque"));
        EXPECT_EQ(figure_from(file, {.alpha = bake::AlphaMode::opaque}).parts.size(), 2);
    }
}

TEST(Textures, ALargeCutOutKeepsItsCoverageAndColourWhenItIsReduced) {
    Image needles(4096, 8, {255, 255, 255, 0});
    for (std::size_t index = 0; index < needles.pixels.size(); index += 4) {
        needles.pixels[index] = rust_colour;
    }
    const Figure figure = figure_from(textured_cube(needles));
    const auto& kept = figure.materials[0].maps[bake::colour_map].image->pixels;
    EXPECT_NEAR(static_cast<double>(std::ranges::count(kept, rust_colour)) / kept.size(), 0.25, 0.02);
}

TEST(Textures, AWebpIsReadAndADamagedOneIsNamed) {
    const std::string webp = "UklGRh4AAABXRUJQVlA4TBEAAAAvA8AAAAdQqCLXo/+BiOh/AAA=";
    GltfBuilder file = textured_cube(Image(1, 1));
    file.set("/textures/0", R"({"extensions": {"EXT_texture_webp": {"source": 0}}})");
    file.set("/extensionsRequired", R"(["EXT_texture_webp"])");
    file.set("/images/0", fmt::format(R"({{"uri": "data:image/webp;base64,{}"}})", webp));
    EXPECT_EQ(texel_of(figure_from(file)), rust_colour);
    file.set("/images/0", fmt::format(R"({{"uri": "data:image/webp;base64,{}"}})", webp.substr(0, 36)));
    EXPECT_THAT([&] { figure_from(file); }, is_refused_with("image 0", "WebP"));
}

TEST(Textures, ComeFromDataUrisAndPercentEncodedFiles) {
    const ScratchFolder folder;
    folder.write("old rust ❤.png", encode_png(rust_image));
    for (const std::string& uri : {"data:image/png;base64," + base64(encode_png(rust_image)),
                                   std::string("old%20rust%20%E2%9D%A4.png")}) {
        GltfBuilder file = textured_cube(Image(1, 1));
        file.set("/images/0", fmt::format(R"({{"uri": "{}"}})", uri));
        EXPECT_EQ(texel_of(bake::load_figure(folder.write("cube.gltf", file.gltf()), {})), rust_colour);
    }
}

TEST(Textures, AreFoundByNameNearTheModelWhateverThePathOrCase) {
    for (const char* place : {"pack/models/obj/skin.png", "pack/models/obj/maps/2k/SKIN.PNG",
                              "pack/Textures/Skin.png", "pack/models/Art/Skin.TGA"}) {
        const ScratchFolder folder;
        folder.write(place, encode_png(rust_image));
        const Figure figure =
            bake::load_figure(write_obj(folder, "map_Kd C:\\Users\\ann\\Art\\Skin.TGA\r\n"), {});
        EXPECT_EQ(texel_of(figure), rust_colour) << place;
        EXPECT_THAT(figure.warnings, testing::IsEmpty());
    }
}

TEST(Textures, OneThatIsMissingOrUnreadableIsNamedWithTheFix) {
    const ScratchFolder folder;
    const auto path = write_obj(folder, "map_Kd maps\\skin.dds\n");
    EXPECT_THAT(bake::load_figure(path, {}).warnings, mentions("skin.dds", "not found", "--texture"));
    folder.write("pack/models/obj/skin.dds", "DDS |");
    EXPECT_THAT(bake::load_figure(path, {}).warnings, mentions("skin.dds", "PNG"));
    folder.write("pack/models/obj/skin.png", encode_png(rust_image).substr(0, 40));
    EXPECT_THAT([&] { bake::load_figure(path, {}); }, is_refused_with("ghoul.obj", "skin.png"));
    const Figure painted =
        bake::load_figure(path, {.texture = folder.write("paint.png", encode_png(rust_image))});
    EXPECT_EQ(texel_of(painted), rust_colour);

    std::filesystem::remove(folder / "pack/models/obj/Ghoul.MTL");
    EXPECT_THAT(bake::load_figure(path, {}).warnings, mentions("ghoul.mtl", "not found"));
}

TEST(Textures, AnObviousOneBesideAnUntexturedModelIsUsedButNoPreview) {
    const ScratchFolder folder;
    const auto path = write_obj(folder, "Kd 0.8 0.8 0.8\n");
    folder.write("pack/models/obj/ghoul_preview.png", encode_png(Image(1, 1)));
    folder.write("pack/models/obj/holiday.png", encode_png(Image(1, 1)));
    EXPECT_EQ(bake::load_figure(path, {}).materials[0].maps[bake::colour_map].image, nullptr);
    folder.write("pack/models/obj/GhoulTexture.png", encode_png(rust_image));
    const Figure figure = bake::load_figure(path, {});
    EXPECT_EQ(texel_of(figure), rust_colour);
    EXPECT_THAT(figure.findings, mentions("GhoulTexture.png", "--texture"));
    EXPECT_THAT(bake::load_figure(write_obj(folder, "Kd 0 0.5 0\n"), {}).materials[0].colour,
                is_near(0, 0.5F, 0));
}

TEST(Textures, AnMd2TakesTheSkinBesideIt) {
    const ScratchFolder folder;
    folder.write("grunt.png", encode_png(rust_image));
    const Figure figure = bake::load_figure(folder.write("tris.md2", small_md2({"stand1", "stand2"})), {});
    EXPECT_EQ(texel_of(figure), rust_colour);
    EXPECT_FLOAT_EQ(figure.height, 1.75F);
}

}  // namespace
}  // namespace shamble::test
