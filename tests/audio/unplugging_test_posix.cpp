#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <iterator>

#include "game/audio/mixer.hpp"
#include "tests/support/files.hpp"
#include "tests/support/system.hpp"
#include "tests/support/virtual_screen.hpp"

namespace shamble::audio {
namespace {

/// OpenAL's file writer is the device. It can't be opened while its folder is missing, and a full disk
/// unplugs it.
void play_through_unplugging() {
    const test::ScratchFolder folder;
    const std::filesystem::path speakers = folder / "socket/speakers.wav";
    test::set_environment("ALSOFT_DRIVERS", "wave");
    test::set_environment(
        "ALSOFT_CONF",
        folder.write("al.conf", "[general]\nsample-type=float32\n[wave]\nfile=" + speakers.string() + "\n"));
    Mixer mixer;
    const auto play_until = [&mixer](const char* what, const std::function<bool()>& happened) {
        test::await(what, [&] {
            mixer.loop(Sound::camp_fire, 0);
            mixer.update(0.5F);
            return happened();
        });
    };
    const auto recorded = [&speakers] {
        constexpr std::size_t header_bytes = 100;
        std::ifstream file(speakers);
        const std::string bytes(std::istreambuf_iterator<char>(file), {});
        return bytes.substr(std::min(header_bytes, bytes.size()));
    };
    const auto is_silence = [](const std::string& samples) {
        return std::ranges::all_of(samples, [](char byte) { return (byte & 0x7F) == 0; });
    };
    ASSERT_FALSE(mixer.audible());
    mixer.set_volume(0.0F);

    std::filesystem::create_directory(speakers.parent_path());
    std::filesystem::create_symlink("/dev/full", speakers);
    play_until("the device", [&] { return mixer.audible(); });
    std::filesystem::remove_all(speakers.parent_path());
    play_until("the unplugging", [&] { return !mixer.audible(); });

    std::filesystem::create_directory(speakers.parent_path());
    play_until("samples", [&] { return recorded().size() > 100'000; });
    ASSERT_TRUE(is_silence(recorded())) << "the volume is as it was set";
    mixer.set_volume(1.0F);
    play_until("the fire", [&] { return !is_silence(recorded()); });
}

/// In a new process, since OpenAL reads its configuration once.
TEST(SoundDevice, SoundComesBackAfterItIsUnplugged) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_EXIT((play_through_unplugging(), _exit(testing::Test::HasFailure() ? 1 : 0)),
                testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace shamble::audio
