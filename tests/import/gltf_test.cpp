#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

#include "tests/import/model_checks.hpp"

namespace shamble::test {
namespace {

using testing::ElementsAre;

const Shape cube_shape = box_shape(glm::vec3(0.0F), glm::vec3(1.0F));

float model_volume(const model::Model& model) {
    return volume_of(posed(model).positions, model.meshes[0].indices);
}

glm::vec3 lowest_corner(const model::Model& model, float seconds) {
    return box_around(posed(model, seconds).positions).low;
}

TEST(Gltf, ReportsItsClipsMeshesAndBones) {
    Biped biped;
    biped.add_walk("Walk", 1.0F, false, 2);
    biped.add_bob("", 0.1F);
    const model::Model model = loaded(biped.file);
    ASSERT_EQ(model.clips.size(), 2);
    EXPECT_EQ(model.clips[0].name, "Walk");
    EXPECT_EQ(model.clips[0].seconds, 2.0F);
    EXPECT_EQ(model.clips[1].name, "clip1");
    EXPECT_THAT(model.mesh_names(), ElementsAre("Skin"));
    EXPECT_EQ(model.triangle_count(), 36);
    EXPECT_EQ(model.bones().size(), 5);
}

TEST(Gltf, ReadsBuffersFromDataUrisAndFromPercentEncodedFiles) {
    const GltfBuilder file = unit_cube();
    const ScratchFolder folder;
    folder.write("my ❤+data.bin", file.buffer());
    for (const std::string& text :
         {file.gltf(), file.gltf("my%20%E2%9D%A4+data.bin"), "\xEF\xBB\xBF\r\n" + file.gltf()}) {
        EXPECT_NEAR(model_volume(model::load_model(folder.write("cube.gltf", text))), 1.0F, 1e-5F);
    }
}

TEST(Gltf, ShowsOnlyTheNodesOfItsScene) {
    GltfBuilder file = unit_cube();
    file.add_mesh(file.add_node("Other"), cube_shape);
    file.set("/scenes", R"([{"nodes": [0]}, {"nodes": [1]}])");
    file.set("/scene", 1);
    EXPECT_THAT(loaded(file).mesh_names(), ElementsAre("Other"));
}

TEST(Gltf, ChildrenFollowParentsThatComeLaterInTheFile) {
    GltfBuilder file = unit_cube();
    file.add("nodes", R"({"children": [0], "matrix": [2,0,0,0, 1,2,0,0, 0,0,2,0, 5,6,7,1]})");
    const Box box = box_around(posed(loaded(file)).positions);
    EXPECT_THAT(box.low, is_near(5, 6, 7));
    EXPECT_THAT(box.high, is_near(8, 8, 9));
}

TEST(Gltf, InterpolatesByStepsLinesAndCubics) {
    const auto moved = [](std::string_view interpolation, const std::vector<float>& values) {
        GltfBuilder file = unit_cube();
        file.add_track("Move", 0, "translation", {0, 2}, values, interpolation);
        return lowest_corner(loaded(file), 0.5F);
    };
    EXPECT_THAT(moved("STEP", {1, 0, 0, 9, 0, 0}), is_near(1, 0, 0));
    EXPECT_THAT(moved("LINEAR", {1, 0, 0, 9, 0, 0}), is_near(3, 0, 0));
    // x = t^3 and y = t, whose slopes at 0 and 2 are the tangents.
    EXPECT_THAT(moved("CUBICSPLINE", {7, 7, 7, 0, 0, 0, 0, 1, 0, 12, 1, 0, 8, 2, 0, 7, 7, 7}),
                is_near(0.125F, 0.5F, 0));
}

TEST(Gltf, RotatesAtASteadyRateByTheShorterWay) {
    GltfBuilder file = unit_cube();
    const float half = std::sqrt(0.5F);
    file.add_track("Turn", 0, "rotation", {0, 3}, {0, 0, 0, 1, 0, 0, -half, -half});
    EXPECT_THAT(lowest_corner(loaded(file), 1.0F), is_near(-std::sin(pi / 6), 0, 0));
}

TEST(Gltf, AClipLateOnTheTimelineStartsAtItsFirstKey) {
    GltfBuilder file = unit_cube();
    file.add_track("Late", 0, "translation", {10, 12}, {0, 0, 0, 4, 0, 0});
    const model::Model model = loaded(file);
    EXPECT_EQ(model.clips[0].seconds, 2.0F);
    EXPECT_THAT(lowest_corner(model, 1.0F), is_near(2, 0, 0));
}

TEST(Gltf, BlendsMorphTargetsByDefaultAndAnimatedWeights) {
    GltfBuilder file = unit_cube();
    file.set(first_primitive + "targets/0/POSITION",
             file.add_accessor(bytes_of(std::vector(24, glm::vec3(4, 0, 0))), "VEC3"));
    file.set(first_primitive + "targets/1/POSITION",
             file.add_accessor(bytes_of(std::vector(24, glm::vec3(0, 2, 0))), "VEC3"));
    file.set("/meshes/0/weights", "[0.25, 0]");
    EXPECT_THAT(lowest_corner(loaded(file), 0.0F), is_near(1, 0, 0));
    file.add_track("Morph", 0, "weights", {0, 1}, {0, 0, 1, 1});
    EXPECT_THAT(lowest_corner(loaded(file), 0.5F), is_near(2, 1, 0));
}

TEST(Gltf, SkinsByEightWeightsThatDoNotSumToOneAndIgnoresTheMeshsOwnNode) {
    GltfBuilder file = unit_cube();
    for (int joint = 0; joint < 8; ++joint) {
        file.set("/skins/0/joints/-", file.add_node("Bone", -1, {joint, 0, 0}));
    }
    file.set("/nodes/0/skin", 0);
    file.set("/nodes/0/translation", "[0, 50, 0]");
    for (int set = 0; set < 2; ++set) {
        const std::vector joints(24, glm::u16vec4(0, 1, 2, 3) + glm::u16vec4(4 * set));
        file.set(fmt::format("{}attributes/JOINTS_{}", first_primitive, set),
                 file.add_accessor(bytes_of(joints), "VEC4", GltfBuilder::uint16));
        file.set(fmt::format("{}attributes/WEIGHTS_{}", first_primitive, set),
                 file.add_accessor(bytes_of(std::vector(24, glm::vec4(0.3F))), "VEC4"));
    }
    const Box box = box_around(posed(loaded(file)).positions);
    EXPECT_THAT(box.low, is_near(3.5F, 0, 0));
    EXPECT_THAT(box.size(), is_near(1, 1, 1));
}

TEST(Gltf, AppliesSparseChangesWithAndWithoutABase) {
    GltfBuilder file = unit_cube();
    const auto sparse = [&](std::uint8_t index, glm::vec3 value) {
        const int indices = file.add_view(bytes_of<std::uint8_t>({index}));
        return fmt::format(
            R"({{"count": 1, "indices": {{"bufferView": {}, "componentType": 5121}}, "values": {{"bufferView": {}}}}})",
            indices, file.add_view(bytes_of<glm::vec3>({value})));
    };
    file.set("/accessors/0/sparse", sparse(5, {0, 0, -3}));
    file.set(first_primitive + "targets/0/POSITION",
             file.add("accessors", R"({"type": "VEC3", "componentType": 5126, "count": 24})"));
    file.set("/accessors/4/sparse", sparse(0, {-2, 0, 0}));
    file.set("/meshes/0/weights", "[1]");
    EXPECT_THAT(lowest_corner(loaded(file), 0.0F), is_near(-2, 0, -3));
}

TEST(Gltf, ReadsQuantizedAndInterleavedVertices) {
    GltfBuilder file = unit_cube();
    std::vector<glm::i16vec4> packed;
    for (const glm::vec3 position : cube_shape.positions) {
        packed.emplace_back(position * 65535.0F - 32768.0F, 99);
    }
    file.set("/extensionsRequired", R"(["KHR_mesh_quantization"])");
    file.set(
        "/accessors/0",
        fmt::format(
            R"({{"bufferView": {}, "type": "VEC3", "componentType": 5122, "normalized": true, "count": 24}})",
            file.add_view(bytes_of(packed))));
    file.set("/bufferViews/4/byteStride", 8);
    EXPECT_NEAR(model_volume(loaded(file)), 8.0F, 1e-5F);
}

TEST(Gltf, TurnsStripsAndFansIntoTrianglesAndSkipsLines) {
    const auto normals_of = [](int mode, const std::vector<glm::vec3>& corners) {
        GltfBuilder file;
        file.add_mesh(file.add_node("Sheet"), {.positions = corners});
        file.set(first_primitive + "mode", mode);
        file.set("/meshes/0/primitives/1", R"({"attributes": {"POSITION": 0}, "mode": 1})");
        const model::Model model = loaded(file);
        EXPECT_EQ(model.triangle_count(), 3);
        return posed(model).normals;
    };
    EXPECT_THAT(normals_of(5, {{0, 1, 0}, {0, 0, 0}, {1, 1, 0}, {1, 0, 0}, {2, 1, 0}}),
                testing::Each(is_near(0, 0, 1)));
    EXPECT_THAT(normals_of(6, {{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}, {-1, 1, 0}}),
                testing::Each(is_near(0, 0, 1)));
}

TEST(Gltf, ComputesNormalsThatAreSmoothOnCurvesAndSharpAtEdges) {
    for (const Shape& shape : {sphere_shape(16), box_shape(glm::vec3(-1.0F), glm::vec3(1.0F))}) {
        const bool is_box = shape.positions.size() == 24;
        GltfBuilder file;
        file.add_mesh(file.add_node("Solid"), {.positions = shape.positions, .indices = shape.indices});
        const auto [positions, normals] = posed(loaded(file));
        for (std::size_t vertex = 0; vertex < positions.size(); ++vertex) {
            // On both, the true normal's component of the position is 1; at a box's corner a mean's is 1.7.
            EXPECT_NEAR(glm::dot(normals[vertex], positions[vertex]), 1.0F, is_box ? 1e-5F : 0.01F);
        }
    }
}

TEST(Gltf, UnpacksMeshoptBuffersThatHaveNoFallback) {
    GltfBuilder file = unit_cube();
    std::string vertices(4096, '\0');
    std::string indices(4096, '\0');
    vertices.resize(meshopt_encodeVertexBuffer(reinterpret_cast<unsigned char*>(vertices.data()),
                                               vertices.size(), cube_shape.positions.data(), 24, 12));
    indices.resize(meshopt_encodeIndexBuffer(reinterpret_cast<unsigned char*>(indices.data()), indices.size(),
                                             cube_shape.indices.data(), 36));
    const auto pack = [&](int view, const std::string& bytes, std::string_view mode, int count, int stride) {
        const std::size_t offset = file.buffer().size();
        file.add_view(bytes);
        file.set(fmt::format("/bufferViews/{}/buffer", view), 1);
        file.set(
            fmt::format("/bufferViews/{}/extensions/EXT_meshopt_compression", view),
            fmt::format(
                R"({{"buffer": 0, "byteOffset": {}, "byteLength": {}, "mode": "{}", "count": {}, "byteStride": {}}})",
                offset, bytes.size(), mode, count, stride));
    };
    file.set("/buffers",
             R"([{}, {"byteLength": 9999, "extensions": {"EXT_meshopt_compression": {"fallback": true}}}])");
    file.set("/extensionsRequired", R"(["EXT_meshopt_compression"])");
    pack(0, vertices, "ATTRIBUTES", 24, 12);
    pack(3, indices, "TRIANGLES", 36, 4);
    EXPECT_NEAR(model_volume(loaded(file)), 1.0F, 1e-5F);

    pack(0, vertices.substr(0, vertices.size() / 2), "ATTRIBUTES", 24, 12);
    EXPECT_THAT([&] { loaded(file); }, is_refused_with("buffer view 0", "meshopt"));
}

TEST(Gltf, UnpacksDraco) {
    draco::TriangleSoupMeshBuilder soup;
    soup.Start(12);
    const int attribute = soup.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    for (std::uint32_t face = 0; face < 12; ++face) {
        const auto corner = [&](int index) {
            return &cube_shape.positions[cube_shape.indices[3 * face + index]];
        };
        soup.SetAttributeValuesForFace(attribute, draco::FaceIndex(face), corner(0), corner(1), corner(2));
    }
    draco::EncoderBuffer packed;
    ASSERT_TRUE(draco::Encoder().EncodeMeshToBuffer(*soup.Finalize(), &packed).ok());
    const auto file_with = [&](std::size_t size) {
        GltfBuilder file;
        file.add_view({packed.data(), size});
        file.set(
            "/accessors",
            R"([{"type": "VEC3", "componentType": 5126, "count": 8}, {"type": "SCALAR", "componentType": 5123, "count": 36}])");
        file.set("/nodes/0/mesh", 0);
        file.set("/meshes/0/primitives/0", R"({"attributes": {"POSITION": 0}, "indices": 1})");
        file.set(first_primitive + "extensions/KHR_draco_mesh_compression",
                 R"({"bufferView": 0, "attributes": {"POSITION": 0}})");
        return file;
    };
    EXPECT_NEAR(model_volume(loaded(file_with(packed.size()))), 1.0F, 1e-5F);
    EXPECT_THAT([&] { loaded(file_with(packed.size() / 2)); }, is_refused_with("mesh 0", "Draco"));
}

}  // namespace
}  // namespace shamble::test
