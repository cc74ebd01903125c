#include "gpu/device_list.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/error.hpp"
#include "core/file.hpp"
#include "core/text.hpp"
#include "gpu/headless_context.hpp"

namespace shamble::gpu {

DeviceClass ListedDevice::device_class() const {
    if (!problem.empty()) {
        return DeviceClass::unusable;
    }
    if (is_software_renderer(renderer)) {
        return DeviceClass::software;
    }
    const std::string name = lower_case(renderer);
    const auto says = [&name](std::string_view words) { return name.find(words) != std::string::npos; };
    // Intel's driver may tell no memory, or the machine's. AMD calls a built-in GPU "Graphics", and a laptop
    // may set 4 GiB aside for it.
    const bool is_card = says("intel") ? says("arc(tm) a") || says("arc(tm) b") || says("arc(tm) pro")
                                       : own_bytes > (says("graphics") ? 4096 : 1024) * mebibyte;
    return is_card ? DeviceClass::card : DeviceClass::built_in;
}

std::vector<ListedDevice> list_devices() {
    std::vector<ListedDevice> devices(device_count());
    for (std::size_t index = 0; index < devices.size(); ++index) {
        try {
            const HeadlessContext context({.index = static_cast<int>(index)});
            devices[index] = {device().renderer, device().driver, own_memory_bytes()};
        } catch (const DeviceError& error) {
            devices[index].problem = error.what();
        }
    }
    return devices;
}

int fastest_device(std::span<const ListedDevice> devices) {
    const auto rank = [](const ListedDevice& listed) {
        return std::pair(listed.device_class(), listed.own_bytes);
    };
    return static_cast<int>(std::ranges::max_element(devices, {}, rank) - devices.begin());
}

std::string describe_devices(std::span<const ListedDevice> devices) {
    constexpr std::array class_names{"", "software", "built-in", "card"};
    std::string lines;
    for (int index = 0; index < std::ssize(devices); ++index) {
        const ListedDevice& listed = devices[index];
        if (listed.device_class() == DeviceClass::unusable) {
            lines += fmt::format("{}  {}\n", index, listed.problem);
            continue;
        }
        const bool is_card = listed.device_class() == DeviceClass::card;
        lines += fmt::format(
            "{}  {}: {}{}, OpenGL {}{}\n", index, listed.renderer,
            class_names.at(static_cast<std::size_t>(listed.device_class())),
            is_card && listed.own_bytes > 0 ? fmt::format(" with {} MiB", listed.own_bytes / mebibyte) : "",
            listed.driver, index == fastest_device(devices) ? "  (default)" : "");
    }
    return lines;
}

}  // namespace shamble::gpu
