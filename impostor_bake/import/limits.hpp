#pragma once

#include <cstddef>

#include "core/error.hpp"
#include "core/file.hpp"

namespace shamble::model {

inline constexpr std::size_t most_file_bytes = 512 * mebibyte;
inline constexpr std::size_t most_unpacked_bytes = 1024 * mebibyte;
inline constexpr std::size_t most_vertices = 4'000'000;
inline constexpr std::size_t most_triangles = 4'000'000;
inline constexpr std::size_t most_nodes = 16'384;
inline constexpr std::size_t most_clips = 1024;
inline constexpr std::size_t most_influences = 32;  ///< joints that move one vertex
inline constexpr std::size_t most_uv_sets = 8;
inline constexpr int deepest_node = 512;
inline constexpr int deepest_json = 64;
inline constexpr float longest_clip_seconds = 3600.0F;

/// Counts the memory that a file asks for before it is allocated: a few bytes can claim gigabytes.
class MemoryBudget {
public:
    void spend(std::size_t count, std::size_t bytes_each) {
        if (bytes_each != 0 && count > left_ / bytes_each) {
            throw InputError("it unpacks to more than the limit of {} MiB", most_unpacked_bytes / mebibyte);
        }
        left_ -= count * bytes_each;
    }

private:
    std::size_t left_ = most_unpacked_bytes;
};

/// Runs `read`, and puts `place` before the message of any InputError from it.
template <typename Read>
auto reading(std::string_view place, const Read& read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw InputError("{}: {}", place, error.what());
    }
}

}  // namespace shamble::model
