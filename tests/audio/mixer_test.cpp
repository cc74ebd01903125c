#include <cmath>
#include <cstdlib>
#include <limits>

#include "core/geometry.hpp"
#include "core/random.hpp"
#include "tests/audio/listening.hpp"
#include "tests/support/files.hpp"
#include "tests/support/system.hpp"

namespace shamble::audio {
namespace {

constexpr float audible_level = 0.003F;

class Mixing : public Listening {
protected:
    /// A sound with one take and no spread of pitch, so that its playings can be compared.
    Heard hear_probe(const Cue& cue) {
        hush();
        mixer.play(Sound::pickup, cue);
        return listen(0.2F);
    }

    /// Asks for more of every loop and long sound than there are voices.
    void crowd_the_voices(float gain) {
        for (std::size_t index = 0; index < sound_count; ++index) {
            for (std::uint64_t id = 0; id < 3; ++id) {
                mixer.loop(static_cast<Sound>(index), id, {.gain = gain});
            }
        }
    }
};

TEST_F(Mixing, ASoundOnTheLeftIsLouderOnTheLeftWhereverTheListenerFaces) {
    struct Case {
        float heading;
        glm::vec3 left;
    };
    const glm::vec3 place{300.0F, 500.0F, 1.7F};
    for (const auto& [heading, left] :
         {Case{0.0F, {0, 4, 0}}, Case{pi / 2, {-4, 0, 0}}, Case{pi, {0, -4, 0}}, Case{-pi / 4, {3, 3, 0}}}) {
        mixer.set_listener({place, heading});
        const Heard from_left = hear_probe({.position = place + left});
        EXPECT_GT(from_left.left, 3 * from_left.right) << heading;
        const Heard from_right = hear_probe({.position = place - left});
        EXPECT_GT(from_right.right, 3 * from_right.left) << heading;
    }
}

TEST_F(Mixing, SoundsAheadAboveAndAtTheListenerAreCentred) {
    for (const glm::vec3 position : {glm::vec3(4, 0, 0), glm::vec3(0, 0, 4), glm::vec3(0, 0.02F, 0)}) {
        const Heard heard = hear_probe({.position = position});
        EXPECT_GT(heard.left, audible_level);
        EXPECT_NEAR(heard.left / heard.right, 1.0F, 0.1F);
    }
}

TEST_F(Mixing, TwiceAsFarIsHalfAsLoud) {
    const float near = hear_probe({.position = glm::vec3(10, 0, 0)}).level();
    EXPECT_NEAR(hear_probe({.position = glm::vec3(20, 0, 0)}).level() / near, 0.5F, 0.04F);
    EXPECT_NEAR(hear_probe({.position = glm::vec3(40, 0, 0)}).level() / near, 0.25F, 0.04F);
}

TEST_F(Mixing, APlayingSoundChangesSidesWhenTheListenerTurns) {
    mixer.play(Sound::wave_horn, {.position = glm::vec3(0, 20, 0)});
    const Heard before = listen(0.3F);
    mixer.set_listener({.heading = pi});
    const Heard after = listen(0.3F);
    EXPECT_GT(before.left, 3 * before.right);
    EXPECT_GT(after.right, 3 * after.left);
}

TEST_F(Mixing, AmbienceIsCentredWhereverTheListenerIs) {
    mixer.set_listener({{4000.0F, -900.0F, 2.0F}, 1.0F});
    const Heard heard = listen(3.0F, [&] { mixer.loop(Sound::night_ambience, 0); });
    EXPECT_GT(heard.left, audible_level);
    EXPECT_NEAR(heard.left / heard.right, 1.0F, 0.01F);
}

TEST_F(Mixing, VolumeZeroIsSilent) {
    const float full = hear_probe({}).level();
    mixer.set_volume(0.5F);
    EXPECT_NEAR(hear_probe({}).level() / full, 0.25F, 0.01F);
    mixer.set_volume(0.0F);
    EXPECT_EQ(hear_probe({}).peak, 0.0F);
}

TEST_F(Mixing, EverySoundIsHeardAndEnds) {
    for (std::size_t index = 0; index < sound_count; ++index) {
        const auto sound = static_cast<Sound>(index);
        mixer.play(sound, {.pitch = 4.0F});
        EXPECT_GT(listen(0.2F).peak, 0.01F) << name_of(sound);
        for (int step = 0; step < 70 && mixer.voices_in_use() > 0; ++step) {
            listen(0.1F);
        }
        EXPECT_EQ(mixer.voices_in_use(), 0U) << name_of(sound);
    }
}

TEST_F(Mixing, ALoopOutlastsItsFileOnOneVoiceAndEndsWhenItIsNoLongerAskedFor) {
    const auto spray = [&] { mixer.loop(Sound::flamethrower, 7); };
    listen(4.0F, spray);
    EXPECT_GT(listen(0.5F, spray).level(), audible_level);
    EXPECT_EQ(mixer.voices_in_use(), 1U);
    listen(0.3F);
    EXPECT_EQ(mixer.voices_in_use(), 0U);
    EXPECT_EQ(listen(0.1F).peak, 0.0F);
}

TEST_F(Mixing, ALoopFollowsItsSource) {
    listen(2.0F, [&] { mixer.loop(Sound::helicopter, 1, {.position = glm::vec3(0, 40, 10)}); });
    const Heard heard =
        listen(0.5F, [&] { mixer.loop(Sound::helicopter, 1, {.position = glm::vec3(0, -40, 10)}); });
    EXPECT_GT(heard.right, 2 * heard.left);
}

TEST_F(Mixing, OfManyFiresTheNearestAreHeard) {
    const Heard heard = listen(1.0F, [&] {
        for (std::uint64_t id = 0; id < 100; ++id) {
            mixer.loop(Sound::camp_fire, id, {.position = glm::vec3(0, -30, 0)});
        }
        mixer.loop(Sound::camp_fire, 100, {.position = glm::vec3(0, 3, 0)});
    });
    EXPECT_GT(heard.left, 2 * heard.right);
    EXPECT_LT(mixer.voices_in_use(), 10U);
}

TEST_F(Mixing, APauseHoldsTheWorldButNotTheMenu) {
    mixer.play(Sound::wave_horn);
    listen(0.3F, [&] { mixer.loop(Sound::camp_fire, 0); });
    mixer.set_paused(true);
    mixer.play(Sound::gunshot);
    listen(0.1F);
    EXPECT_EQ(listen(6.0F).peak, 0.0F);
    mixer.play(Sound::menu_select);
    EXPECT_GT(listen(1.0F).level(), audible_level);
    EXPECT_EQ(mixer.voices_in_use(), 2U);
    mixer.set_paused(false);
    EXPECT_GT(listen(0.3F).level(), 10 * audible_level);
}

TEST_F(Mixing, ASoundThatEndedJustBeforeAPauseDoesNotComeBack) {
    mixer.play(Sound::torch_click);
    mixer.render(loopback_frames_per_second / 2);
    mixer.set_paused(true);
    mixer.set_paused(false);
    EXPECT_EQ(listen(0.2F).peak, 0.0F);
}

TEST_F(Mixing, ALoudSoundTakesAVoiceFromQuietOnes) {
    listen(0.2F, [&] { crowd_the_voices(0.01F); });
    ASSERT_EQ(mixer.voices_in_use(), most_voices);
    mixer.play(Sound::gunshot, {.position = glm::vec3(0, 5, 0)});
    const Heard heard = listen(0.2F, [&] { crowd_the_voices(0.01F); });
    EXPECT_GT(heard.left, 3 * heard.right);
}

TEST_F(Mixing, TheMenuIsHeardWhenAPauseHoldsEveryVoice) {
    listen(0.2F, [&] { crowd_the_voices(1.0F); });
    mixer.set_paused(true);
    listen(3.0F);
    mixer.play(Sound::menu_move);
    EXPECT_GT(listen(0.1F).level(), audible_level);
}

TEST_F(Mixing, AThousandSoundsAtOnceNeitherClipNorKeepTheirVoices) {
    Random random(5);
    const Heard heard = listen(0.5F, [&] {
        for (int index = 0; index < 1000; ++index) {
            const auto sound = static_cast<Sound>(random.below(static_cast<int>(Sound::horde_roar)));
            mixer.play(sound, {.position = glm::vec3(random.between(-9, 9), random.between(-9, 9), 0)});
        }
    });
    EXPECT_GT(heard.level(), 0.2F);
    EXPECT_LE(heard.peak, std::nextafter(1.0F, 2.0F));  // OpenAL Soft 1.24's limiter rounds up to that.
    listen(7.0F);
    EXPECT_EQ(mixer.voices_in_use(), 0U);
    EXPECT_EQ(listen(0.1F).peak, 0.0F);
}

TEST_F(Mixing, AThousandDeathsInAFrameAreOneCry) {
    for (int index = 0; index < 1000; ++index) {
        mixer.play(Sound::zombie_death);
    }
    EXPECT_EQ(mixer.voices_in_use(), 1U);
}

TEST_F(Mixing, NumbersThatAreNotFiniteAreIgnored) {
    const float before = hear_probe({.position = glm::vec3(0, 4, 0)}).level();
    hush();
    for (const float bad :
         {std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::infinity()}) {
        mixer.set_listener({glm::vec3(bad), bad});
        mixer.set_volume(bad);
        mixer.play(Sound::gunshot, {.position = glm::vec3(bad)});
        mixer.loop(Sound::camp_fire, 0, {.gain = bad});
        mixer.update(bad);
    }
    EXPECT_EQ(mixer.voices_in_use(), 0U);
    EXPECT_NEAR(hear_probe({.position = glm::vec3(0, 4, 0)}).level() / before, 1.0F, 0.01F);
}

TEST_F(Mixing, AnotherMixerComesAndGoesUnheard) {
    {
        Mixer other({.output = MixerOutput::loopback});
        other.play(Sound::explosion);
        EXPECT_EQ(listen(0.1F).peak, 0.0F);
    }
    EXPECT_GT(hear_probe({}).level(), audible_level);
}

/// Uses every function, and exits with the number of voices that are then playing.
[[noreturn]] void exit_after_playing_through(const char* driver) {
    test::set_environment("ALSOFT_DRIVERS", driver);
    // ALSA knows no device without its configuration, and says so on standard error.
    test::set_environment("ALSA_CONFIG_PATH", "/dev/null");
    std::size_t voices = 0;
    {
        Mixer mixer;
        mixer.set_listener({});
        mixer.set_volume(1.0F);
        mixer.set_paused(false);
        mixer.stop_all();
        mixer.loop(Sound::night_ambience, 0);
        mixer.hear_horde({}, {});
        mixer.update(test_frame_seconds);
        mixer.render(16);
        mixer.play(Sound::victory);
        voices = mixer.voices_in_use();
    }
    std::exit(static_cast<int>(voices));
}

// OpenAL chooses its driver once in a process, so these start one afresh.
TEST(SpeakersDeathTest, WithNoDeviceNothingPlaysAndNothingIsPrinted) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_EXIT(exit_after_playing_through("alsa"), testing::ExitedWithCode(0), testing::Eq(""));
}

TEST(SpeakersDeathTest, WithADeviceSoundsPlayAndNothingIsPrinted) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_EXIT(exit_after_playing_through("null"), testing::ExitedWithCode(2), testing::Eq(""));
}

}  // namespace
}  // namespace shamble::audio
