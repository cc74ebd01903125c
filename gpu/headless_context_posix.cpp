#include "gpu/headless_context.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdlib>
#include <cstring>
#include <vector>

#include "core/error.hpp"

namespace shamble::gpu {
namespace {

template <typename Function>
Function egl_function(const char* name) {
    return reinterpret_cast<Function>(eglGetProcAddress(name));
}

/// Real GPUs first, so that device 0 is the one a user would want.
std::vector<EGLDeviceEXT> list_devices() {
    const auto query_devices = egl_function<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT");
    const auto query_text = egl_function<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT");
    std::vector<EGLDeviceEXT> devices(64);
    EGLint count = 0;
    if (query_devices == nullptr || query_text == nullptr ||
        query_devices(static_cast<EGLint>(devices.size()), devices.data(), &count) == EGL_FALSE) {
        return {};
    }
    devices.resize(count);
    std::stable_partition(devices.begin(), devices.end(), [&](EGLDeviceEXT candidate) {
        const char* extensions = query_text(candidate, EGL_EXTENSIONS);
        return extensions == nullptr || std::strstr(extensions, "EGL_MESA_device_software") == nullptr;
    });
    return devices;
}

}  // namespace

class HeadlessContext::Native {
public:
    explicit Native(const DeviceOptions& options);
    ~Native() { close(); }
    Native(const Native&) = delete;
    Native& operator=(const Native&) = delete;

    int device_index() const { return device_index_; }

private:
    bool open(EGLDeviceEXT egl_device);
    void close();

    /// A device has one display for all threads, and ending that ends all its contexts.
    static inline std::atomic<int> open_displays = 0;
    int device_index_;
    EGLDisplay display_ = EGL_NO_DISPLAY;
    EGLContext context_ = EGL_NO_CONTEXT;
};

HeadlessContext::HeadlessContext(const DeviceOptions& options) {
    static thread_local std::weak_ptr<Native> of_thread;
    native_ = of_thread.lock();
    if (!native_) {
        of_thread = native_ = std::make_shared<Native>(options);
    } else if (options.index.value_or(native_->device_index()) != native_->device_index()) {
        throw InputError("device {}: this thread already has a headless context on device {}", *options.index,
                         native_->device_index());
    }
}

HeadlessContext::Native::Native(const DeviceOptions& options) : device_index_(options.index.value_or(0)) {
    setenv("EGL_LOG_LEVEL", "fatal", 0);  // Mesa warns about each device that it tries and can't drive.
    std::vector<EGLDeviceEXT> devices = list_devices();
    if (devices.empty()) {
        throw DeviceError("no usable OpenGL 4.5: EGL finds no device; install a GPU driver or Mesa");
    }
    if (options.index) {
        if (*options.index < 0 || *options.index >= static_cast<int>(devices.size())) {
            throw InputError("--device {}: there is no such device; the last is {}", *options.index,
                             devices.size() - 1);
        }
        devices = {devices[*options.index]};
    }
    if (std::none_of(devices.begin(), devices.end(), [this](EGLDeviceEXT each) { return open(each); })) {
        throw DeviceError("no usable OpenGL 4.5: no driver gives a core context of that version");
    }
    try {
        load_device(eglGetProcAddress, options);
    } catch (...) {
        close();
        throw;
    }
}

bool HeadlessContext::Native::open(EGLDeviceEXT egl_device) {
    constexpr std::array<EGLint, 7> attributes{EGL_CONTEXT_MAJOR_VERSION,
                                               4,
                                               EGL_CONTEXT_MINOR_VERSION,
                                               5,
                                               EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                               EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                               EGL_NONE};
    const auto platform_display = egl_function<PFNEGLGETPLATFORMDISPLAYEXTPROC>("eglGetPlatformDisplayEXT");
    display_ = platform_display(EGL_PLATFORM_DEVICE_EXT, egl_device, nullptr);
    if (display_ == EGL_NO_DISPLAY || eglInitialize(display_, nullptr, nullptr) == EGL_FALSE) {
        return false;
    }
    ++open_displays;
    eglBindAPI(EGL_OPENGL_API);
    context_ = eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
    if (context_ == EGL_NO_CONTEXT ||
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_FALSE) {
        close();
        return false;
    }
    return true;
}

void HeadlessContext::Native::close() {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    if (context_ != EGL_NO_CONTEXT) {
        eglDestroyContext(display_, context_);
    }
    if (--open_displays == 0) {
        eglTerminate(display_);
    }
}

}  // namespace shamble::gpu
