#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace shamble::audio {

struct Waveform {
    int samples_per_second = 0;
    std::vector<std::int16_t> samples;
};

/// Reads an Ogg Vorbis file of up to 16 MiB and 120 s, mixed down to one channel. Throws InputError.
Waveform read_ogg(const std::filesystem::path& path);

}  // namespace shamble::audio
