#include <cstring>

#include "impostor_bake/import/pcx.hpp"
#include "tests/import/model_checks.hpp"
#include "tests/import/other_formats.hpp"

namespace shamble::test {
namespace {

std::vector<std::string> md2_clip_names(const std::vector<std::string>& frames) {
    std::vector<std::string> names;
    for (const model::Animation& clip : model::parse_md2(small_md2(frames)).clips) {
        names.push_back(clip.name);
    }
    return names;
}

TEST(Md2, PlaysEveryFrameAtTenASecondAndLoopsBackToTheFirst) {
    const model::Model model = model::parse_md2(small_md2({"run1", "run2", "run3", "death1", "death2"}));
    ASSERT_EQ(model.clips.size(), 2);
    EXPECT_FLOAT_EQ(model.clips[0].seconds, 0.3F);
    EXPECT_FLOAT_EQ(model.clips[1].seconds, 0.1F);
    for (const auto& [seconds, shift] : {std::pair(0.0F, 0.0F), {0.15F, 1.5F}, {0.2F, 2.0F}, {0.3F, 0.0F}}) {
        EXPECT_THAT(box_around(posed(model, seconds).positions).high, is_near(56 + shift, 56, 56));
    }
}

TEST(Md2, IsNotInsideOutAndKeepsItsSkin) {
    const model::Model model = model::parse_md2(small_md2({"stand"}, "models/skin.pcx"));
    EXPECT_NEAR(volume_of(posed(model).positions, model.meshes[0].indices), 56 * 56 * 56 / 6.0F, 1.0F);
    EXPECT_THAT(model.meshes[0].uv_sets[0], testing::Contains(glm::vec2(0.0F, 0.5F)));
    EXPECT_EQ(model.images.at(model.materials[0].colour_texture.image).name, "models/skin.pcx");
}

TEST(Md2, GroupsFramesIntoClipsByNameAndHundreds) {
    using testing::ElementsAre;
    EXPECT_THAT(md2_clip_names({"pain101", "pain102", "pain201", "pain202", "pain301", "pain304"}),
                ElementsAre("pain1", "pain2", "pain3"));
    EXPECT_THAT(md2_clip_names({"pain1", "pain2", "pain9", "pain10", "pain11", "pain12"}),
                ElementsAre("pain"));
    EXPECT_THAT(md2_clip_names({"walk_098", "walk_099", "walk_100", "walk_101", "stand01"}),
                ElementsAre("walk", "stand"));
}

TEST(Md2, IsRefusedAtEveryTruncation) {
    const std::string whole = small_md2({"run1", "run2"}, "skin.pcx");
    for (std::size_t size = 0; size < whole.size(); ++size) {
        EXPECT_THAT([&] { model::parse_md2(whole.substr(0, size)); }, is_refused_with("cut off")) << size;
    }
}

TEST(Md2, RefusesAHugeOrNegativeCountOrOffset) {
    // By place in the header: version, frame size, three counts, frames, four offsets and the file's size.
    for (const std::size_t field : {1, 4, 6, 7, 8, 10, 11, 12, 13, 14, 16}) {
        for (const std::int32_t value : {-1, 2'000'000'000}) {
            std::string bytes = small_md2({"run1", "run2"}, "skin.pcx");
            std::memcpy(&bytes[4 * field], &value, 4);
            EXPECT_THROW(model::parse_md2(bytes), InputError) << field << " " << value;
        }
    }
}

TEST(Pcx, DecodesRunsAndIsRefusedAtEveryTruncation) {
    std::string bytes = "\x0A\x05\x01\x08" + bytes_of<std::uint16_t>({0, 0, 2, 1});
    bytes.resize(128);
    bytes[65] = 1;
    bytes[66] = 4;
    bytes += bytes_of<std::uint8_t>({0xC4, 1, 2, 0xC3, 200, 0x0C});
    for (int colour = 0; colour < 256; ++colour) {
        bytes += bytes_of<glm::u8vec3>({{colour, 7, 9}});
    }
    const Image image = model::decode_pcx(bytes);
    ASSERT_EQ(glm::ivec2(image.width, image.height), glm::ivec2(3, 2));
    EXPECT_EQ(image.at(2, 0), glm::u8vec4(1, 7, 9, 255));
    EXPECT_EQ(image.at(0, 1), glm::u8vec4(2, 7, 9, 255));
    EXPECT_EQ(image.at(2, 1), glm::u8vec4(200, 7, 9, 255));
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        EXPECT_THROW(model::decode_pcx(bytes.substr(0, size)), InputError) << size;
    }
}

}  // namespace
}  // namespace shamble::test
