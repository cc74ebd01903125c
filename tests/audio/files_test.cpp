#include "tests/support/files.hpp"

#include <fmt/format.h>

#include <set>
#include <string>

#include "core/file.hpp"
#include "game/audio/mixer.hpp"
#include "game/audio/ogg_file.hpp"

namespace shamble::audio {
namespace {

using test::is_refused_with;

std::string click_bytes() {
    return read_file(test::source_file("assets/sounds/torch_click_1.ogg"), mebibyte);
}

TEST(SoundFiles, TheShippedOnesAreExactlyThoseThatTheMixerReads) {
    std::set<std::string> wanted{"CMakeLists.txt"};
    for (std::size_t index = 0; index < sound_count; ++index) {
        const SoundTraits& traits = traits_of(static_cast<Sound>(index));
        for (std::size_t take = 1; take <= traits.takes; ++take) {
            wanted.insert(fmt::format("{}_{}.ogg", traits.name, take));
        }
    }
    std::set<std::string> shipped;
    for (const auto& entry : std::filesystem::directory_iterator(test::source_file("assets/sounds"))) {
        shipped.insert(entry.path().filename().string());
    }
    EXPECT_EQ(shipped, wanted);
}

TEST(SoundFiles, NamesLeadBackToTheirSounds) {
    for (std::size_t index = 0; index < sound_count; ++index) {
        EXPECT_EQ(sound_named(name_of(static_cast<Sound>(index))), static_cast<Sound>(index));
    }
    EXPECT_EQ(sound_named("camp_fire"), Sound::camp_fire);
    EXPECT_EQ(sound_named("bagpipes"), std::nullopt);
}

TEST(SoundFiles, ALoopIsDecodedToItsExactLength) {
    const Waveform helicopter = read_ogg(test::source_file("assets/sounds/helicopter_1.ogg"));
    EXPECT_EQ(helicopter.samples_per_second, 22050);
    EXPECT_EQ(helicopter.samples.size(), 4U * 22050);
}

TEST(SoundFiles, AMissingOneIsNamedUnlessThereIsNoOutput) {
    const test::ScratchFolder folder;
    EXPECT_THAT(
        [&] {
            Mixer({MixerOutput::loopback, folder.path()});
        },
        is_refused_with((folder / "zombie_groan_1.ogg").string()));
    EXPECT_FALSE(Mixer({MixerOutput::none, folder.path()}).audible());
}

TEST(SoundFiles, AnotherFormatIsRefused) {
    const test::ScratchFolder folder;
    EXPECT_THAT([&] { read_ogg(folder.write("wave.ogg", "RIFF....WAVE")); },
                is_refused_with("wave.ogg", "not an Ogg Vorbis file"));
}

TEST(SoundFiles, OneThatIsCutShortIsRefused) {
    const test::ScratchFolder folder;
    const std::string bytes = click_bytes();
    // The first page is 58 bytes, so this includes a cut between two pages.
    for (std::size_t size = 4; size < bytes.size(); size += size < 100 ? 1 : 61) {
        EXPECT_THAT([&] { read_ogg(folder.write("cut.ogg", bytes.substr(0, size))); },
                    is_refused_with("cut.ogg", "cut short", "at byte"))
            << size;
    }
}

TEST(SoundFiles, OneWithAChangedBitIsRefused) {
    const test::ScratchFolder folder;
    const std::string bytes = click_bytes();
    for (std::size_t place = 0; place < bytes.size(); place += 29) {
        std::string damaged = bytes;
        damaged[place] ^= 1 << (place % 7);
        EXPECT_THAT([&] { read_ogg(folder.write("bit.ogg", damaged)); }, is_refused_with("bit.ogg")) << place;
    }
}

}  // namespace
}  // namespace shamble::audio
