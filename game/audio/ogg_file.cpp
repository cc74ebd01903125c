#include "game/audio/ogg_file.hpp"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "core/error.hpp"
#include "core/file.hpp"

namespace shamble::audio {
namespace {

constexpr std::size_t most_ogg_bytes = 16 * mebibyte;
constexpr std::size_t most_ogg_seconds = 120;

/// The pages up to the end of the first stream. They are checked here because vorbisfile plays what it can of
/// a damaged file, which would make a shorter sound and no message.
std::string_view sound_pages(std::string_view bytes, const std::string& name) {
    if (!bytes.starts_with("OggS")) {
        throw InputError("{}: it is not an Ogg Vorbis file", name);
    }
    ogg_sync_state pages;
    ogg_sync_init(&pages);
    const std::unique_ptr<ogg_sync_state, decltype(&ogg_sync_clear)> owner(&pages, &ogg_sync_clear);
    bytes.copy(ogg_sync_buffer(&pages, static_cast<long>(bytes.size())), bytes.size());
    ogg_sync_wrote(&pages, static_cast<long>(bytes.size()));
    ogg_page page{};
    long start = 0;
    while (start == 0 || ogg_page_eos(&page) == 0) {
        const long size = ogg_sync_pageseek(&pages, &page);
        if (size == 0) {
            throw InputError("{}: the sound is cut short, in the page at byte {}", name, start);
        }
        if (size < 0) {
            throw InputError("{}: the sound is damaged: the page at byte {} fails its checksum", name, start);
        }
        start += size;
    }
    return bytes.substr(0, start);
}

std::size_t take_bytes(void* into, std::size_t size, std::size_t count, void* source) {
    std::string_view& rest = *static_cast<std::string_view*>(source);
    const std::size_t taken = rest.copy(static_cast<char*>(into), size * count);
    rest.remove_prefix(taken);
    return taken / size;
}

void mix_down(std::span<float*> channels, long count, std::vector<std::int16_t>& samples) {
    for (long index = 0; index < count; ++index) {
        float sum = 0.0F;
        for (const float* channel : channels) {
            sum += channel[index];
        }
        const long sample = std::lround(32768.0F * sum / static_cast<float>(channels.size()));
        samples.push_back(static_cast<std::int16_t>(std::clamp(sample, -32768L, 32767L)));
    }
}

}  // namespace

Waveform read_ogg(const std::filesystem::path& path) {
    const std::string bytes = read_file(path, most_ogg_bytes);
    std::string_view rest = sound_pages(bytes, path.string());
    OggVorbis_File file;
    if (ov_open_callbacks(&rest, &file, nullptr, 0, {.read_func = take_bytes}) != 0) {
        throw InputError("{}: the Ogg file holds something other than Vorbis sound", path.string());
    }
    const std::unique_ptr<OggVorbis_File, decltype(&ov_clear)> owner(&file, &ov_clear);

    Waveform waveform{.samples_per_second = static_cast<int>(ov_info(&file, -1)->rate)};
    float** channels = nullptr;
    while (const long count = ov_read_float(&file, &channels, 4096, nullptr)) {
        if (count < 0) {
            throw InputError("{}: the sound is damaged: a part is missing", path.string());
        }
        mix_down({channels, static_cast<std::size_t>(ov_info(&file, -1)->channels)}, count, waveform.samples);
        if (waveform.samples.size() > most_ogg_seconds * waveform.samples_per_second) {
            throw InputError("{}: the sound is longer than the limit of {} s", path.string(),
                             most_ogg_seconds);
        }
    }
    if (waveform.samples.empty()) {
        throw InputError("{}: the sound has no samples", path.string());
    }
    return waveform;
}

}  // namespace shamble::audio
