#include "impostor_bake/import/meshopt_khr.hpp"
#include "tests/import/model_checks.hpp"

namespace shamble::test {
namespace {

std::string from_hex(std::string_view digits) {
    std::string bytes;
    for (std::size_t first = 0; first < digits.size(); first += 2) {
        bytes += static_cast<char>(std::stoi(std::string(digits.substr(first, 2)), nullptr, 16));
    }
    return bytes;
}

/// The test's elements, as meshoptimizer 1.3 packs them. It has every kind of channel and control.
const std::string packed_elements = from_hex(
    "a16d57aea90000010201010202010002004ade8d069ad13d56ea8112a6c53162f6751eb2b9256efd692abead197af15d36ca"
    "a10d86e55142153abeafabb1b6b1b6b1b6eafabeafb1b6b1b6b1b6b1abea0000b6b100909090909090909090909090909090"
    "909090909090909090909090909090909090909090909090151555555555555555555500002a033333333333333333333333"
    "3333333333333333000000001515555555555555555555000000331c5b765b201b761b5c335663685306431c3b263b507b46"
    "7b5c232653084316731c1b761b401b2a066666666666666666666666666666666666666600000000000000000700005a0000"
    "60ea000000000000000000012200");

TEST(GltfExtensions, MeshoptVersion1UnpacksToWhatWasPackedAndEveryCutIsRefused) {
    std::vector<glm::uvec4> elements;
    for (unsigned index = 0; index < 40; ++index) {
        elements.emplace_back(
            (7 + index / 8) | (index * index * 37 & 255) << 8 | ((index % 5 == 0 ? 90 : 0) + index) << 24,
            200 * index | (60000 - 130 * index) << 16, ((index * index * 73 + index * 29) & 255) << 5,
            3 * index);
    }
    EXPECT_EQ(model::decode_meshopt_attributes(packed_elements, 40, 16), bytes_of(elements));
    for (std::size_t length = 0; length < packed_elements.size(); ++length) {
        EXPECT_THAT([&] { model::decode_meshopt_attributes(packed_elements.substr(0, length), 40, 16); },
                    is_refused_with("meshopt"));
    }
}

TEST(GltfExtensions, KhrMeshoptGivesFilteredColours) {
    // Every delta is zero, so each vertex has the baseline: (0.2, 0.6, 1, 0.4) as meshoptimizer filters it.
    const std::string packed = from_hex("a1aa") + std::string(19, '\0') + from_hex("999a00b300");
    GltfBuilder file = unit_cube();
    file.set(first_primitive + "attributes/COLOR_0",
             file.add_accessor(std::string(96, '\0'), "VEC4", GltfBuilder::uint8, true));
    file.set(
        "/bufferViews/4/extensions/KHR_meshopt_compression",
        fmt::format(
            R"({{"buffer": 0, "byteOffset": {}, "byteLength": {}, "mode": "ATTRIBUTES", "filter": "COLOR", "count": 24, "byteStride": 4}})",
            file.buffer().size(), packed.size()));
    file.add_view(packed);
    file.set("/extensionsRequired", R"(["KHR_meshopt_compression"])");
    const glm::vec4 colour = loaded(file).meshes[0].colours.back();
    EXPECT_THAT(colour, is_near(0.2F, 0.6F, 1, 0.01F));
    EXPECT_NEAR(colour.a, 0.4F, 0.01F);
}

TEST(GltfExtensions, InstancesAreAllThereAndNoneIsInsideOut) {
    GltfBuilder file = unit_cube();
    const std::string attributes = "/nodes/0/extensions/EXT_mesh_gpu_instancing/attributes/";
    const float half = std::sqrt(0.5F);
    file.set(attributes + "TRANSLATION", file.add_accessor(bytes_of<float>({0, 0, 0, 0, 4, 0}), "VEC3"));
    file.set(attributes + "SCALE", file.add_accessor(bytes_of<float>({1, 1, 1, -2, 1, 1}), "VEC3"));
    file.set(attributes + "ROTATION",
             file.add_accessor(bytes_of<float>({0, 0, 0, 1, 0, half, 0, half}), "VEC4"));
    const model::Model stack = loaded(file);
    EXPECT_THAT(box_around(posed(stack).positions).high, is_near(1, 5, 2));
    EXPECT_NEAR(volume_of(posed(stack).positions, stack.meshes[0].indices), 3.0F, 1e-3F);

    file.set(attributes.substr(0, attributes.size() - 1), "{}");
    file.set(attributes + "TRANSLATION",
             file.add("accessors", R"({"type": "VEC3", "componentType": 5126, "count": 400000})"));
    EXPECT_THAT([&] { loaded(file); }, is_refused_with("400000 instances", "limit"));
}

TEST(GltfExtensions, AnUnknownOneGetsAWarning) {
    GltfBuilder file = unit_cube();
    file.set("/extensionsUsed", R"(["KHR_texture_transform", "ACME_fur"])");
    EXPECT_THAT(loaded(file).warnings, testing::ElementsAre(testing::HasSubstr("ACME_fur")));
}

}  // namespace
}  // namespace shamble::test
