#include <cstdlib>

#include "core/isolation.hpp"
#include "core/random.hpp"
#include "tests/import/model_checks.hpp"
#include "tests/import/other_formats.hpp"

namespace shamble::test {
namespace {

auto loading(std::string name, std::string bytes) {
    return [name = std::move(name), bytes = std::move(bytes)] { loaded_file(name, bytes); };
}

auto loading_cube_with(const std::string& pointer, std::string_view json) {
    GltfBuilder file = unit_cube();
    file.set(pointer, json);
    return loading("cube.glb", file.glb());
}

TEST(BadModel, AMissingEmptyOrLfsFileIsNamed) {
    EXPECT_THAT([] { model::load_model("/no/such/model.glb"); },
                is_refused_with("/no/such/model.glb", "No such file"));
    for (const std::string name : {"a.glb", "a.gltf", "a.fbx", "a.dae", "a.obj", "a.md2"}) {
        EXPECT_THAT(loading(name, ""), is_refused_with(name, "empty"));
        EXPECT_THAT(loading(name, "version https://git-lfs.github.com/spec/v1\nsize 12\n"),
                    is_refused_with(name, "git lfs pull"));
    }
}

TEST(BadModel, AFileOfTheWrongTypeIsRefusedWhateverItIsCalled) {
    for (const std::string name : {"a.glb", "a.gltf", "a.fbx", "a.dae", "a.obj", "a.md2", "a.png", "a"}) {
        EXPECT_THAT(loading(name, encode_png(Image(8, 8))), is_refused_with(name));
        EXPECT_THAT(loading(name, "<html><body>404: the page is gone</body></html>\n"),
                    is_refused_with(name));
    }
    EXPECT_THAT(loading("a.gltf", R"({"level": 3})"), is_refused_with("not glTF"));
    EXPECT_THAT(loading_cube_with("/asset/version", R"("1.0")"), is_refused_with("version 1.0"));
}

TEST(BadModel, AFileThatIsCutOffIsRefused) {
    const std::vector<std::pair<std::string, std::string>> files{{"a.glb", unit_cube().glb()},
                                                                 {"a.gltf", unit_cube().gltf()},
                                                                 {"a.fbx", small_fbx(Image(1, 1))},
                                                                 {"a.dae", small_collada()}};
    for (const auto& [name, bytes] : files) {
        for (std::size_t size = 3; size < bytes.size(); size += bytes.size() / 12) {
            EXPECT_THAT(loading(name, bytes.substr(0, size)), is_refused_with(name)) << size;
        }
    }
    EXPECT_THAT(loading("a.glb", files[0].second.substr(0, 900)), is_refused_with("cut off"));
    EXPECT_THAT(loading("a.gltf", files[1].second.substr(0, 900)), is_refused_with("cut off"));
}

TEST(BadModel, AMissingOrShortBufferIsNamed) {
    const ScratchFolder folder;
    const auto path = folder.write("model/is/here/cube.gltf", unit_cube().gltf("lost%20cube.bin"));
    EXPECT_THAT([&] { model::load_model(path); },
                is_refused_with("cube.gltf", "buffer 0", "lost cube.bin", "missing"));
    folder.write("model/is/here/lost cube.bin", "too short");
    EXPECT_THAT([&] { model::load_model(path); }, is_refused_with("lost cube.bin", "cut off"));
}

TEST(BadModel, ANodeCycleIsRefused) {
    EXPECT_THAT(loading_cube_with("/nodes/0/children", "[0]"),
                is_refused_with("cube.glb", "node 0", "cycle"));
    EXPECT_THAT(loading_cube_with("/nodes",
                                  R"([{"children": [1]}, {"mesh": 0, "children": [2]}, {"children": [1]}])"),
                is_refused_with("node 1", "cycle"));
}

TEST(BadModel, DeepNestingIsRefused) {
    GltfBuilder chain = unit_cube();
    for (int node = 0; node < 600; ++node) {
        chain.add_node("Link", node);
    }
    EXPECT_THAT(loading("a.glb", chain.glb()), is_refused_with("nested deeper", "512"));
    EXPECT_THAT(loading("a.gltf", R"({"extras": )" + std::string(100'000, '[')),
                is_refused_with("nested deeper", "64"));
    std::string blocks = "; FBX 7.4.0 project file\n";
    for (int depth = 0; depth < 200'000; ++depth) {
        blocks += "A: {\n";
    }
    EXPECT_THAT(loading("a.fbx", blocks), is_refused_with("a.fbx"));
}

TEST(BadModel, NumbersThatAreNotFiniteAreRefused) {
    Shape shape = box_shape(glm::vec3(0.0F), glm::vec3(1.0F));
    shape.positions[7].y = std::nanf("");
    GltfBuilder file;
    file.add_mesh(file.add_node("Cube"), shape);
    EXPECT_THAT(loading("a.glb", file.glb()), is_refused_with("Cube", "vertex 7", "NaN"));
    EXPECT_THAT(loading("a.obj", "v 0 0 0\nv 1 0 0\nv 0 nan 0\nf 1 2 3\n"), is_refused_with("a.obj"));
    EXPECT_THAT(loading_cube_with("/nodes/0/scale", "[1e300, 1, 1]"), is_refused_with("Cube", "not finite"));
    GltfBuilder moving = unit_cube();
    moving.add_track("Move", 0, "translation", {0, 1}, {0, 0, 0, 0, INFINITY, 0});
    EXPECT_THAT(loading("a.glb", moving.glb()), is_refused_with("Move", "infinity"));
}

TEST(BadModel, WhatIsOutOfRangeIsNamed) {
    EXPECT_THAT(loading_cube_with("/accessors/0/count", "25"), is_refused_with("accessor 0", "300 bytes"));
    EXPECT_THAT(loading_cube_with("/accessors/0/byteOffset", "9000000000000"), is_refused_with("accessor 0"));
    EXPECT_THAT(loading_cube_with("/accessors/0/bufferView", "4"), is_refused_with("buffer view 4"));
    EXPECT_THAT(loading_cube_with("/accessors/1/count", "3"), is_refused_with("24 vertices but 3 normals"));
    EXPECT_THAT(loading_cube_with("/accessors/3/bufferView", "0"), is_refused_with("index", "out of range"));
    EXPECT_THAT(loading_cube_with("/bufferViews/0/byteLength", "99999"), is_refused_with("buffer view 0"));
    EXPECT_THAT(loading_cube_with(first_primitive + "attributes/NORMAL", "77"),
                is_refused_with("accessor 77"));
    EXPECT_THAT(loading_cube_with(first_primitive + "material", "77"), is_refused_with("material 77"));
    EXPECT_THAT(loading_cube_with("/nodes/0/mesh", "77"), is_refused_with("mesh 77"));
    EXPECT_THAT(loading_cube_with("/nodes/0/skin", "77"), is_refused_with("skin 77"));
    EXPECT_THAT(loading_cube_with("/nodes/0/children", "[77]"), is_refused_with("node 77"));
    Biped biped;
    biped.file.set("/skins/0/joints", "[1]");
    EXPECT_THAT(loading("a.glb", biped.file.glb()), is_refused_with("joint 1 is out of range"));
}

TEST(BadModel, AClaimOfGigabytesIsRefusedUnread) {
    EXPECT_THAT(loading_cube_with("/accessors/0/count", "4000000000"),
                is_refused_with("accessor 0", "limit"));
    EXPECT_THAT(
        loading_cube_with("/accessors/0", R"({"type": "VEC3", "componentType": 5126, "count": 50000000})"),
        is_refused_with("accessor 0", "50000000"));
    std::string collada = small_collada();
    collada.replace(collada.find("count=\"9\""), 9, "count=\"2000000000\"");
    EXPECT_THAT(loading("a.dae", collada), is_refused_with("a.dae", "limit"));
}

TEST(BadModel, AnUnsupportedRequiredExtensionIsNamed) {
    EXPECT_THAT(loading_cube_with("/extensionsRequired", R"(["KHR_texture_basisu"])"),
                is_refused_with("cube.glb", "KHR_texture_basisu"));
}

TEST(BadModel, AGlbWithChangedDigitsLoadsOrIsRefusedWithoutBreakingTheParser) {
    Biped biped;
    biped.add_walk("Walk", 1.0F, true);
    const std::string whole = biped.file.glb();
    const std::size_t json_end = whole.size() - biped.file.buffer().size();
    Random random(7);
    for (int trial = 0; trial < 150; ++trial) {
        std::string bytes = whole;
        const std::size_t digit = whole.find_first_of("0123456789", 20 + random.below(json_end - 60));
        bytes[digit] = static_cast<char>('0' + random.below(10));
        try {
            const model::PosedVertices pose = posed(loaded_file("a.glb", bytes), 0.5F);
            EXPECT_EQ(pose.positions.size(), pose.normals.size());
        } catch (const InputError& error) {
            EXPECT_THAT(error.what(), testing::Not(testing::HasSubstr("broke down"))) << digit;
        }
    }
}

TEST(Isolation, TurnsACrashAHangAndAHugeAllocationIntoErrors) {
    const auto running = [](IsolatedParser parse) {
        return [=] {
            return run_isolated(parse, std::string(1 << 21, '\0'), "né.fbx",
                                {.memory_bytes = 64 << 20, .processor_seconds = 1});
        };
    };
    using Path = const std::filesystem::path&;
    EXPECT_EQ(running([](std::string_view bytes, Path path) { return path.string().append(bytes); })(),
              "né.fbx" + std::string(1 << 21, '\0'));
    EXPECT_THAT(running([](std::string_view, Path) -> std::string { std::abort(); }),
                is_refused_with("broke down"));
    EXPECT_THAT(running([](std::string_view, Path) { return std::string(1 << 30, 'x'); }),
                is_refused_with("64 MiB"));
    EXPECT_THAT(running([](std::string_view, Path) {
                    for (volatile bool stuck = true; stuck;) {
                    }
                    return std::string();
                }),
                is_refused_with("1 s"));
}

}  // namespace
}  // namespace shamble::test
