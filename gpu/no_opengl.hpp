#pragma once

#include <string_view>

#include "core/error.hpp"

namespace shamble::gpu {

/// Throws the DeviceError of a machine that can't run Shamble: what it has instead, and what to do.
[[noreturn]] inline void fail_for_lack_of_opengl(std::string_view found) {
    throw DeviceError(
        "no usable OpenGL 4.5: {}. Install the latest driver for the graphics card, from its maker or with "
        "the system's updates. Without such a card, as in many virtual machines, Mesa's llvmpipe draws "
        "slowly "
        "on the processor; on Linux, LIBGL_ALWAYS_SOFTWARE=1 chooses it.",
        found);
}

}  // namespace shamble::gpu
