#include "content/character_file.hpp"

#include <zlib.h>

#include <cmath>
#include <functional>

#include "content/chunk_file.hpp"
#include "core/file.hpp"
#include "tests/content/tiny_character.hpp"
#include "tests/support/files.hpp"

namespace shamble {
namespace {

using test::is_refused_with;
using test::tiny_character;

auto decoding_character(std::string bytes) {
    return [bytes = std::move(bytes)] { decode_character(bytes, "x.imp"); };
}

std::vector<imp::Chunk> tiny_chunks() {
    const std::vector<std::string_view> tags{"INFO", "SHAP", "COLR", "NORM", "MESH", "MAPS", "SHAD", "MOTN"};
    std::vector<imp::Chunk> chunks;
    for (std::string& payload : imp::unpack_chunks(encode_character(tiny_character()), tags, mebibyte, "")) {
        chunks.push_back({.tag = std::string(tags[chunks.size()]), .payload = std::move(payload)});
    }
    return chunks;
}

/// A chunk with a right checksum, laid out from docs/imp-format.md.
std::string chunk_claiming(std::uint64_t payload_size, std::uint64_t stored_size) {
    std::string chunk("INFO\1\0\0\0", 8);
    chunk.append(reinterpret_cast<const char*>(&payload_size), 8);
    chunk.append(reinterpret_cast<const char*>(&stored_size), 8).append(stored_size, 'x');
    const std::uint32_t checksum = crc32(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size());
    return chunk.append(reinterpret_cast<const char*>(&checksum), 4);
}

TEST(CharacterFile, ASaveAndALoadChangeNothing) {
    const test::ScratchFolder folder;
    Character without_mesh = tiny_character();
    without_mesh.mesh = {};
    for (const Character& character : {tiny_character(), without_mesh}) {
        save_character(folder / "saved", character);
        EXPECT_TRUE(load_character(folder / "saved") == character);
    }
}

TEST(CharacterFile, IsKnownByItsContentNotItsName) {
    const test::ScratchFolder folder;
    EXPECT_TRUE(is_imp_file(folder.write("a.glb", encode_character(tiny_character()))));
    EXPECT_FALSE(is_imp_file(folder.write("b.imp", "glTF and so on")));
    EXPECT_FALSE(is_imp_file(folder / "missing.imp"));
    EXPECT_FALSE(is_imp_file(folder.path()));
    EXPECT_THAT([&] { load_character(folder / "b.imp"); }, is_refused_with("b.imp", "shamble-bake"));
}

TEST(CharacterFile, GpuBytesCountAtlasesMeshPosesAndMaps) {
    EXPECT_EQ(tiny_character().gpu_bytes(), 3 * (3 * 704 + 192) + 96 * 4 + 4 * 16 + 6 * 4 + 12 * 8 + 6 * 80);
}

TEST(CharacterFile, IsRefusedAtEveryTruncation) {
    const std::string bytes = encode_character(tiny_character());
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        ASSERT_THAT(decoding_character(bytes.substr(0, size)), is_refused_with("x.imp", "cut off")) << size;
    }
}

TEST(CharacterFile, IsRefusedAtEveryTruncationOfAChunksPayload) {
    for (const std::size_t index : {0, 4, 5}) {
        std::vector<imp::Chunk> chunks = tiny_chunks();
        while (!chunks[index].payload.empty()) {
            chunks[index].payload.pop_back();
            ASSERT_THAT(decoding_character(imp::pack_chunks(chunks)),
                        is_refused_with(chunks[index].tag, "cut off"));
        }
    }
}

TEST(CharacterFile, AFlippedBitAnywhereButInTheMinorVersionIsNoticed) {
    const std::string bytes = encode_character(tiny_character());
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        std::string damaged = bytes;
        damaged[index] ^= 1 << index % 8;
        if (index == 10 || index == 11) {
            EXPECT_TRUE(decode_character(damaged, "x.imp") == tiny_character());
        } else {
            ASSERT_THAT(decoding_character(damaged), is_refused_with("x.imp")) << index;
        }
    }
}

TEST(CharacterFile, WhatALaterVersionAddsIsSkippedUnlessItIsRequired) {
    std::vector<imp::Chunk> chunks = tiny_chunks();
    chunks[0].payload += "a new field";
    chunks.insert(chunks.begin(), {.tag = "SNDS", .required = false, .payload = "groans"});
    EXPECT_TRUE(decode_character(imp::pack_chunks(chunks), "x.imp") == tiny_character());
    chunks[0].required = true;
    EXPECT_THAT(decoding_character(imp::pack_chunks(chunks)), is_refused_with("newer", "SNDS"));

    std::string bytes = encode_character(tiny_character());
    bytes[8] = 2;
    EXPECT_THAT(decoding_character(bytes), is_refused_with("newer", "version 2.1"));
}

TEST(CharacterFile, AMissingOrRepeatedChunkIsNamed) {
    std::vector<imp::Chunk> chunks = tiny_chunks();
    chunks.resize(5);
    EXPECT_THAT(decoding_character(imp::pack_chunks(chunks)), is_refused_with("MAPS", "missing"));
    chunks.push_back(chunks[2]);
    EXPECT_THAT(decoding_character(imp::pack_chunks(chunks)), is_refused_with("COLR", "twice"));
}

TEST(CharacterFile, HugeClaimsAreRefusedBeforeMemoryIsTaken) {
    const std::string header = encode_character(tiny_character()).substr(0, 12);
    EXPECT_THAT(decoding_character(header + chunk_claiming(500 * mebibyte, 20)),
                is_refused_with("size is wrong"));
    EXPECT_THAT(decoding_character(header + chunk_claiming(2000 * mebibyte, 100'000)),
                is_refused_with("limit"));

    std::vector<imp::Chunk> chunks = tiny_chunks();
    chunks[4].payload.replace(48, 4, "\xFF\xFF\xFF\xFF");  // The number of vertices.
    EXPECT_THAT(decoding_character(imp::pack_chunks(chunks)), is_refused_with("MESH", "cut off"));
}

TEST(CharacterFile, WhateverTheRendererWouldIndexWronglyIsRefused) {
    const std::vector<std::pair<std::string, std::function<void(Character&)>>> faults{
        {"height", [](Character& bad) { bad.height = NAN; }},
        {"multiple of 16", [](Character& bad) { bad.layout.cell = 24; }},
        {"views", [](Character& bad) { bad.layout.theta_count = 1 << 28; }},
        {"views", [](Character& bad) { bad.layout.phi_count = 0; }},
        {"shape atlas", [](Character& bad) { bad.layout.phi_count = 2; }},
        {"0 frames", [](Character& bad) { bad.shape.layers = 0; }},
        {"colour atlas", [](Character& bad) { bad.colour.levels.pop_back(); }},
        {"level 3 of its normal", [](Character& bad) { bad.normal.levels[3].pop_back(); }},
        {"\"Die\" takes 2 frames", [](Character& bad) { bad.clips[1].frame_count = 2; }},
        {"from frame -1", [](Character& bad) { bad.clips[0].first_frame = -1; }},
        {"stride", [](Character& bad) { bad.clips[0].stride = INFINITY; }},
        {"bounds", [](Character& bad) { bad.clips[0].bounds.low.x = NAN; }},
        {"bounds", [](Character& bad) { bad.clips[0].bounds.high.z = 0; }},
        {"bounds", [](Character& bad) { bad.clips[0].radius = 0; }},
        {"role run", [](Character& bad) { bad.clip_of_role[2] = 2; }},
        {"0 clips", [](Character& bad) { bad.clips.clear(); }},
        {"vertex 4", [](Character& bad) { bad.mesh.indices[5] = 4; }},
        {"level of detail",
         [](Character& bad) {
             bad.mesh.detail[1] = {0xFFFFFFFF, 3};
         }},
        {"posed vertices", [](Character& bad) { bad.mesh.poses.pop_back(); }},
        {"material 2", [](Character& bad) { bad.mesh.vertices[1].material = 2; }},
        {"texture coordinates", [](Character& bad) { bad.mesh.vertices[1].uv.y = NAN; }},
        {"mesh has bounds", [](Character& bad) { bad.mesh.bounds = {}; }},
        {"shading atlas", [](Character& bad) { bad.shading.levels.pop_back(); }},
        {"motion atlas", [](Character& bad) { bad.motion.texels.pop_back(); }},
        {"motion atlas", [](Character& bad) { bad.motion.reach = NAN; }},
        {"occlusion for 3", [](Character& bad) { bad.mesh.occlusion.pop_back(); }},
        {"power of two", [](Character& bad) { bad.mesh.maps = {}; }},
        {"5 maps", [](Character& bad) { bad.mesh.maps.layers = 5; }},
    };
    const test::ScratchFolder folder;
    for (const auto& [cause, spoil] : faults) {
        Character character = tiny_character();
        spoil(character);
        EXPECT_THAT(decoding_character(encode_character(character)), is_refused_with("x.imp", cause));
        EXPECT_THAT([&] { save_character(folder / "x.imp", character); }, is_refused_with(cause));
    }
}

}  // namespace
}  // namespace shamble
