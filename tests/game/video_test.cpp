#include <gtest/gtest.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <nlohmann/json.hpp>
#include <set>

#include "game/video_file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tests/support/system.hpp"

namespace shamble::test {
namespace {

using testing::HasSubstr;
using Words = std::vector<std::string>;

class Videos : public testing::Test {
protected:
    void SetUp() override { need_posix("ffmpeg among the tests' packages"); }

    /// In the scratch folder.
    Outcome film(Words arguments, const std::string& prefix = "") const {
        arguments.insert(arguments.end(), {"--level", level, "--quality", "low"});
        return run_program("shamble", arguments, fmt::format("cd '{}'; {}", folder.path().string(), prefix));
    }

    /// The picture's stream, and then the sound's.
    nlohmann::json streams_of(const std::string& name) const {
        const Outcome probed = run_file(
            "ffprobe", {"-v", "error", "-show_streams", "-count_frames", "-of", "json", folder / name}, "");
        EXPECT_EQ(probed.errors, "");
        return nlohmann::json::parse(probed.output).at("streams");
    }

    std::string decoded(const std::string& name, Words format) const {
        format.insert(format.begin(), {"-v", "error", "-i", folder / name});
        format.emplace_back("-");
        return run_file("ffmpeg", format, "").output;
    }

    std::vector<glm::vec2> sound_of(const std::string& name) const {
        const std::string bytes = decoded(name, {"-f", "f32le"});
        std::vector<glm::vec2> samples(bytes.size() / sizeof(glm::vec2));
        std::ranges::copy(std::as_bytes(std::span(bytes)),
                          std::as_writable_bytes(std::span(samples)).begin());
        return samples;
    }

    std::set<std::string> names() const {
        std::set<std::string> found;
        for (const auto& entry : std::filesystem::directory_iterator(folder.path())) {
            found.insert(entry.path().filename().string());
        }
        return found;
    }

    ScratchFolder folder;
    std::string level = folder.write(
        "yard.json",
        R"({"format": "shamble-level", "version": 1, "size": [60, 60], "player_start": [30, 30]})");
};

TEST_F(Videos, PicturesAndSoundComeBackInTheirColoursAndInStep) {
    constexpr std::array<glm::u8vec4, 3> colours{
        {{200, 40, 30, 255}, {30, 180, 60, 255}, {20, 30, 220, 255}}};
    game::VideoFile file(folder / "bars.mp4", {.size = {16, 8}, .frames_a_second = 3});
    for (const glm::u8vec4 colour : colours) {
        std::vector<glm::vec2> sound(44100 / 3, glm::vec2(0.0F));
        for (std::size_t index = 0; colour == colours[1] && index < sound.size(); ++index) {
            sound[index].x = 0.5F * std::sin(0.06F * static_cast<float>(index));
        }
        file.add_sound(sound);
        file.add_frame(Image(16, 8, colour));
    }
    file.finish();

    const std::string pixels = decoded("bars.mp4", {"-f", "rawvideo", "-pix_fmt", "rgb24"});
    ASSERT_EQ(pixels.size(), 3U * 16 * 8 * 3);
    for (int frame = 0; frame < 3; ++frame) {
        for (int channel = 0; channel < 3; ++channel) {
            EXPECT_NEAR(static_cast<std::uint8_t>(pixels[frame * 16 * 8 * 3 + channel]),
                        colours[frame][channel], 5);
        }
    }
    const std::vector<glm::vec2> sound = sound_of("bars.mp4");
    const auto onset = std::ranges::find_if(sound, [](glm::vec2 sample) { return sample.x > 0.25F; });
    EXPECT_NEAR(onset - sound.begin(), 14700, 100);
    EXPECT_TRUE(std::ranges::all_of(sound, [](glm::vec2 sample) { return std::abs(sample.y) < 0.1F; }));
}

TEST_F(Videos, AFilmOfAReplayLastsAsLongAsItsPlayAndChangesNothing) {
    const Outcome played = film(
        {"--autoplay", "--zombies", "50", "--ticks", "90", "--headless", "--record", "run.json", "--json"});
    const Outcome filmed = film({"--replay", "run.json", "--video", "run.mp4", "--video-from", "30", "--fps",
                                 "7", "--size", "97x55", "--json"});
    ASSERT_EQ(filmed.status, 0) << filmed.errors;
    EXPECT_EQ(nlohmann::json::parse(filmed.output)["state_hash"],
              nlohmann::json::parse(played.output)["state_hash"]);

    const nlohmann::json streams = streams_of("run.mp4");
    EXPECT_EQ(streams[0]["codec_name"], "h264");
    EXPECT_EQ(streams[0]["pix_fmt"], "yuv420p");
    EXPECT_EQ(streams[0]["width"], 98);
    EXPECT_EQ(streams[0]["height"], 56);
    EXPECT_EQ(streams[0]["nb_read_frames"], "7");
    for (const nlohmann::json& stream : {streams[0], streams[1]}) {
        EXPECT_NEAR(std::stod(stream["duration"].get<std::string>()), 1.0, 0.03);
    }
    EXPECT_TRUE(std::ranges::any_of(sound_of("run.mp4"), [](glm::vec2 sample) { return sample.x > 0.003F; }));
    const std::string bytes = read_file(folder / "run.mp4", mebibyte);
    EXPECT_LT(bytes.find("moov"), bytes.find("mdat")) << "a browser can start before it has all";
}

TEST_F(Videos, TheCameraArrivesInTheLastFrame) {
    const Words scene{"--mode", "sandbox", "--zombies", "50",      "--ticks",   "6",
                      "--size", "64x36",   "--look-at", "30,30,1", "--channel", "depth"};
    const auto frames = [&](Words flags) {
        flags.insert(flags.end(), scene.begin(), scene.end());
        flags.insert(flags.end(), {"--video", "depth.mp4"});
        EXPECT_EQ(film(flags).status, 0);
        return decoded("depth.mp4", {"-f", "rawvideo", "-pix_fmt", "gray"});
    };
    const std::string moving = frames({"--eye", "30,27,2", "--end-eye", "30,5,30"});
    const std::string still = frames({"--eye", "30,5,30"});
    constexpr std::size_t pixels = std::size_t{64} * 36;
    ASSERT_EQ(moving.size(), 3 * pixels);
    ASSERT_EQ(still.size(), 3 * pixels);
    const auto difference = [&](std::size_t frame) {
        double sum = 0.0;
        for (std::size_t index = frame * pixels; index < (frame + 1) * pixels; ++index) {
            sum +=
                std::abs(static_cast<std::uint8_t>(moving[index]) - static_cast<std::uint8_t>(still[index]));
        }
        return sum / pixels;
    };
    EXPECT_GT(difference(0), 15.0);
    EXPECT_LT(difference(2), 3.0);
}

TEST_F(Videos, ANameStaysAName) {
    const std::string strange = "a:b %03d 'é\" $(touch x);|";
    std::filesystem::create_directory(folder / strange);
    std::set<std::string> expected = names();
    for (const std::string& name :
         Words{"-y.mp4", "-", "pipe:1", "concat:a|b.mp4", fmt::format("{0}/{0}", strange)}) {
        const Outcome outcome = film({"--mode", "sandbox", "--zombies", "0", "--ticks", "0", "--size", "1x1",
                                      "--channel", "depth", "--video", name});
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        EXPECT_EQ(streams_of(name)[0]["nb_read_frames"], "1") << name;
        expected.insert(name.substr(0, name.find('/')));
    }
    EXPECT_EQ(names(), expected);
}

TEST_F(Videos, EachFailureNamesItsCauseAndLeavesTheEarlierFileWhole) {
    std::filesystem::permissions(
        folder.write("dying/ffmpeg", "#!/bin/sh\necho Unknown encoder >&2; exit 1\n"),
        std::filesystem::perms::owner_all);
    folder.write("old.mp4", "earlier");
    const std::set<std::string> before = names();
    const std::vector<std::tuple<Words, std::string, std::string>> cases{
        {{"--ticks", "2000000000"}, "PATH=/nowhere", "apt install ffmpeg"},
        {{"--ticks", "2000000000"}, "PATH=dying", "Unknown encoder"},
        {{"--ticks", "4"}, "ulimit -f 1;", "File too large"},
        {{"--ticks", "4", "--video-from", "5"}, "", "ends after 4 ticks"},
        {{"--ticks", "4", "--end-eye", "1,1,1"}, "", "--look-at"},
        {{"--ticks", "4", "--fps", "0"}, "", "--fps"},
        {{"--ticks", "4", "--screenshot", "old.mp4"}, "", "other output"},
        {{"--ticks", "4", "--character", "old.mp4"}, "", "would replace the input"},
        {{}, "", "--ticks"}};
    for (auto [flags, prefix, cause] : cases) {
        flags.insert(flags.end(), {"--mode", "sandbox", "--zombies", "5", "--size", "64x36", "--channel",
                                   "depth", "--video", "old.mp4", "--json"});
        const Outcome outcome = film(flags, prefix);
        EXPECT_EQ(outcome.status, 2) << cause;
        EXPECT_THAT(outcome.errors, HasSubstr(cause));
        EXPECT_EQ(outcome.output, "");
        EXPECT_EQ(read_file(folder / "old.mp4", mebibyte), "earlier");
        EXPECT_EQ(names(), before);
    }
}

TEST_F(Videos, ASignalToTheWholeGroupLeavesAFilmOfWhatWasDone) {
    // A terminal signals the group too. The first line of progress comes after a frame, at 60 a second.
    const Outcome stopped = film({"--mode", "sandbox", "--zombies", "5", "--ticks", "2000000", "--size",
                                  "32x18", "--channel", "depth", "--fps", "60", "--video", "cut.mp4"},
                                 R"(sh -c 'setsid "$@" 2>log & until grep -qs Filming log; do sleep 0.1;
                                    kill -0 $! || exit; done; kill -HUP -$!; wait $!' sh)");
    EXPECT_EQ(stopped.status, 128 + 1) << "SIGHUP";
    EXPECT_GT(std::stoi(streams_of("cut.mp4")[0]["nb_read_frames"].get<std::string>()), 0);
    EXPECT_THAT(names(), testing::ElementsAre("cut.mp4", "log", "yard.json"));
}

}  // namespace
}  // namespace shamble::test
