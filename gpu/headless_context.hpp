#pragma once

#include "gpu/device.hpp"

namespace shamble::gpu {

/// An OpenGL 4.5 context that needs no display, through EGL's device platform. It is current on the
/// constructing thread while it lives. The constructor throws DeviceError.
class HeadlessContext {
public:
    explicit HeadlessContext(const DeviceOptions& options = {});
    ~HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;

private:
    bool open(void* egl_device);
    void close();

    void* display_ = nullptr;
    void* context_ = nullptr;
};

}  // namespace shamble::gpu
