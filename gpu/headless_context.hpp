#pragma once

#include <memory>

#include "gpu/device.hpp"

namespace shamble::gpu {

/// An OpenGL 4.5 context that needs no display, through EGL's device platform or, on Windows, a hidden
/// window. It is current on the constructing thread while it lives. Those that live at once on a thread are
/// the same context, with the options of the first. The constructor throws DeviceError, and InputError if it
/// asks for another device.
class HeadlessContext {
public:
    explicit HeadlessContext(const DeviceOptions& options = {});
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;

private:
    class Native;
    std::shared_ptr<Native> native_;
};

}  // namespace shamble::gpu
