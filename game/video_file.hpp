#pragma once

#include <mutex>
#include <span>

#include "content/image.hpp"
#include "core/fed_program.hpp"
#include "core/file.hpp"
#include "core/program.hpp"

namespace shamble::game {

struct VideoFormat {
    glm::ivec2 size{2};  ///< even each way
    int frames_a_second = 30;
    int samples_a_second = 44100;
};

/// An MP4 file of H.264 and AAC, which ffmpeg encodes as the pictures and the sound come. It replaces an
/// earlier file at `finish`, or with the frames so far if a signal ends the program first. Each function
/// throws InputError, with ffmpeg's own words if that has failed.
class VideoFile {
public:
    /// Without ffmpeg, the error says what to install.
    VideoFile(std::filesystem::path file, const VideoFormat& format);

    /// Of the format's size.
    void add_frame(const Image& picture);
    /// Left and right. It must keep within a few seconds of the frames.
    void add_sound(std::span<const glm::vec2> samples);
    void finish();

private:
    void feed(std::string_view head, std::string_view body = {});
    /// Under the lock.
    void end(bool was_fed);

    std::filesystem::path file_;
    VideoFormat format_;
    FileWriter writer_;
    std::mutex mutex_;
    std::optional<FedProgram> ffmpeg_;  ///< until it has ended
    std::uint64_t frames_ = 0;
    std::uint64_t samples_ = 0;
    OnStop on_stop_{[this] { finish(); }};
};

}  // namespace shamble::game
