// ffmpeg has one standard input, so pictures and sound go to it as one stream of uncompressed Matroska
// (RFC 9559), in which every element is an id, a length and its content.
#include "game/video_file.hpp"

#include <bit>
#include <sstream>

#include "core/error.hpp"
#include "core/text.hpp"

namespace shamble::game {
namespace {

constexpr std::uint64_t stamps_a_second = 1'000'000;
constexpr int picture_track = 1;
constexpr int sound_track = 2;

std::string big_endian(std::uint64_t number, int bytes = 8) {
    std::string text;
    for (int byte = bytes - 1; byte >= 0; --byte) {
        text += static_cast<char>(number >> (8 * byte));
    }
    return text;
}

/// `to_follow` bytes of its content are sent after it.
std::string element(std::uint32_t id, const std::string& content, std::uint64_t to_follow = 0) {
    const int id_bytes = (static_cast<int>(std::bit_width(id)) + 7) / 8;
    return big_endian(id, id_bytes) + '\x01' + big_endian(content.size() + to_follow, 7) + content;
}

std::string element(std::uint32_t id, std::uint64_t number) {
    return element(id, big_endian(number));
}

std::string stream_head(const VideoFormat& format) {
    constexpr std::uint64_t nanoseconds = 1'000'000'000;
    constexpr std::uint64_t unknown_length = (std::uint64_t{1} << 56U) - 1;
    const auto track = [](int number, const std::string& codec, const std::string& more) {
        // Its number, its type, which is the same here, and its codec.
        return element(0xAE, element(0xD7, number) + element(0x83, number) + element(0x86, codec) + more);
    };
    const std::string frame_time = element(0x23E383, nanoseconds / format.frames_a_second);
    const std::string size_and_colours =
        element(0xB0, format.size.x) + element(0xBA, format.size.y) + element(0x2EB524, "RGB\x18");
    const std::string rate_channels_and_bits =
        element(0xB5, std::bit_cast<std::uint64_t>(static_cast<double>(format.samples_a_second))) +
        element(0x9F, 2) + element(0x6264, 32);
    const std::string document_type = element(0x1A45DFA3, element(0x4282, "matroska"));
    const std::string segment = element(0x18538067, "", unknown_length);
    const std::string time_scale = element(0x1549A966, element(0x2AD7B1, nanoseconds / stamps_a_second));
    return document_type + segment + time_scale +
           element(0x1654AE6B,
                   track(picture_track, "V_UNCOMPRESSED", frame_time + element(0xE0, size_and_colours)) +
                       track(sound_track, "A_PCM/FLOAT/IEEE", element(0xE1, rate_channels_and_bits)));
}

/// A cluster with one block, all but the block's `bytes`.
std::string block_head(int track, std::uint64_t stamp, std::size_t bytes) {
    const std::string track_time_and_key_flag{static_cast<char>(0x80 + track), '\0', '\0', '\x80'};
    return element(0x1F43B675, element(0xE7, stamp) + element(0xA3, track_time_and_key_flag, bytes), bytes);
}

std::vector<std::string> ffmpeg_arguments(const VideoFormat& format, const std::filesystem::path& file) {
    // Without -xerror, a disk that fills at the very end is no failure.
    std::istringstream words(
        fmt::format("-loglevel error -xerror -f matroska -i pipe:0 -r {} "
                    "-vf scale=out_color_matrix=bt709:out_range=tv,format=yuv420p "
                    "-colorspace bt709 -color_range tv -color_primaries bt709 -color_trc iec61966-2-1 "
                    "-c:v libx264 -preset veryfast -crf 18 -c:a aac -b:a 160k -movflags +faststart -f mp4 -y",
                    format.frames_a_second));
    std::vector<std::string> arguments;
    for (std::string word; words >> word;) {
        arguments.push_back(word);
    }
    arguments.push_back("file:" + file.string());  // All that follows a protocol is taken as it is.
    return arguments;
}

}  // namespace

VideoFile::VideoFile(std::filesystem::path file, const VideoFormat& format)
    : file_(std::move(file)), format_(format), writer_(file_) {
    const std::optional<std::filesystem::path> program = program_on_path("ffmpeg");
    if (!program) {
        throw InputError(
            "--video needs ffmpeg, which is not on the PATH. Install it with `sudo apt install ffmpeg` on "
            "Debian "
            "and Ubuntu, or `winget install Gyan.FFmpeg` on Windows");
    }
    if (writer_.hidden_file().empty()) {
        throw InputError("{}: a film needs a file, and can't go to a pipe or a device", file_.string());
    }
    {
        const std::lock_guard lock(mutex_);
        ffmpeg_.emplace(*program, ffmpeg_arguments(format, writer_.hidden_file()));
    }
    feed(stream_head(format));
}

void VideoFile::add_frame(const Image& picture) {
    std::string bytes(3 * picture.pixels.size(), '\0');
    for (std::size_t index = 0; index < picture.pixels.size(); ++index) {
        for (int channel = 0; channel < 3; ++channel) {
            bytes[3 * index + channel] = static_cast<char>(picture.pixels[index][channel]);
        }
    }
    feed(block_head(picture_track, frames_ * stamps_a_second / format_.frames_a_second, bytes.size()), bytes);
    const std::lock_guard lock(mutex_);
    ++frames_;
}

void VideoFile::add_sound(std::span<const glm::vec2> samples) {
    feed(block_head(sound_track, samples_ * stamps_a_second / format_.samples_a_second, samples.size_bytes()),
         {reinterpret_cast<const char*>(samples.data()), samples.size_bytes()});
    samples_ += samples.size();
}

void VideoFile::feed(std::string_view head, std::string_view body) {
    const std::lock_guard lock(mutex_);
    if (ffmpeg_ && !(ffmpeg_->feed(head) && ffmpeg_->feed(body))) {
        end(false);
    }
}

void VideoFile::finish() {
    const std::lock_guard lock(mutex_);
    if (ffmpeg_ && frames_ > 0) {
        end(true);
    }
    ffmpeg_.reset();
}

void VideoFile::end(bool was_fed) {
    const ProgramResult result = ffmpeg_ ? ffmpeg_->finish() : ProgramResult();
    ffmpeg_.reset();
    if (std::error_code gone;
        !was_fed || result.status != 0 || std::filesystem::is_empty(writer_.hidden_file(), gone)) {
        const std::string_view words = trimmed(result.output);
        throw InputError("{}: ffmpeg failed, with status {}{}{}", file_.string(), result.status,
                         words.empty() ? "" : ":\n", words);
    }
    writer_.finish();
}

}  // namespace shamble::game
