// The GPUs that a HeadlessContext can take, by their numbers in DeviceOptions::index.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace shamble::gpu {

/// From the worst to the fastest.
enum class DeviceClass : std::uint8_t { unusable, software, built_in, card };

struct ListedDevice {
    std::string renderer;
    std::string driver;
    std::size_t own_bytes = 0;  ///< of its own memory; 0 where the driver doesn't say
    std::string problem;        ///< why it can't be used

    DeviceClass device_class() const;
};

/// All of the current device's own memory, used or not; 0 where the driver doesn't say.
std::size_t own_memory_bytes();

/// At least 1: throws DeviceError.
int device_count();

/// Opens each in turn, so the thread must have no headless context. Throws DeviceError if there is none.
std::vector<ListedDevice> list_devices();

/// OpenGL tells no speed, and a trial would delay every start: this is the first of the best class with the
/// most memory.
int fastest_device(std::span<const ListedDevice> devices);

/// A line for each, with the fastest marked.
std::string describe_devices(std::span<const ListedDevice> devices);

}  // namespace shamble::gpu
