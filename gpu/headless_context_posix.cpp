#include "gpu/headless_context.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <numeric>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "gpu/device_list.hpp"
#include "gpu/no_opengl.hpp"

namespace shamble::gpu {
namespace {

template <typename Function>
Function egl_function(const char* name) {
    return reinterpret_cast<Function>(eglGetProcAddress(name));
}

bool is_real(EGLDeviceEXT egl_device) {
    const auto query_text = egl_function<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT");
    const char* extensions = query_text != nullptr ? query_text(egl_device, EGL_EXTENSIONS) : nullptr;
    return extensions == nullptr || std::strstr(extensions, "EGL_MESA_device_software") == nullptr;
}

/// Real GPUs first. Throws DeviceError if there is none at all.
std::vector<EGLDeviceEXT> egl_devices() {
    setenv("EGL_LOG_LEVEL", "fatal", 0);  // Mesa warns about each device that it tries and can't drive.
    const auto query_devices = egl_function<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT");
    std::vector<EGLDeviceEXT> devices(64);
    EGLint count = 0;
    if (query_devices == nullptr ||
        query_devices(static_cast<EGLint>(devices.size()), devices.data(), &count) == EGL_FALSE ||
        count == 0) {
        fail_for_lack_of_opengl("EGL finds no device");
    }
    devices.resize(count);
    std::stable_partition(devices.begin(), devices.end(), is_real);
    return devices;
}

/// The devices to try in turn. Comparing them costs a context on each, so it is done once, and only where
/// there is a choice.
std::vector<int> default_devices() {
    const std::vector<EGLDeviceEXT> devices = egl_devices();
    if (std::ranges::count_if(devices, is_real) > 1) {
        static const int fastest = fastest_device(list_devices());
        return {fastest};
    }
    std::vector<int> all(devices.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

/// Failing 4.5, the best that the driver has, so that load_device can say what that is.
EGLContext best_context(EGLDisplay display) {
    for (const auto& [major, minor] : {std::pair(4, 5), {3, 2}, {1, 0}}) {
        const std::array<EGLint, 5> attributes{EGL_CONTEXT_MAJOR_VERSION, major, EGL_CONTEXT_MINOR_VERSION,
                                               minor,
                                               EGL_NONE};  // From 3.2 on, the core profile is the default.
        if (EGLContext context =
                eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data())) {
            return context;
        }
    }
    return EGL_NO_CONTEXT;
}

}  // namespace

int device_count() {
    return static_cast<int>(egl_devices().size());
}

class HeadlessContext::Native {
public:
    Native(int index, const DeviceOptions& options);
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
    if (native_) {
        if (options.index.value_or(native_->device_index()) != native_->device_index()) {
            throw InputError("device {}: this thread already has a headless context on device {}",
                             *options.index, native_->device_index());
        }
        return;
    }
    std::exception_ptr first_failure;
    for (const int index : options.index ? std::vector{*options.index} : default_devices()) {
        try {
            of_thread = native_ = std::make_shared<Native>(index, options);
            return;
        } catch (const DeviceError&) {
            first_failure = first_failure ? first_failure : std::current_exception();
        }
    }
    std::rethrow_exception(first_failure);
}

HeadlessContext::Native::Native(int index, const DeviceOptions& options) : device_index_(index) {
    const std::vector<EGLDeviceEXT> devices = egl_devices();
    if (index < 0 || index >= std::ssize(devices)) {
        throw InputError(
            "--device {}: there is no such device; the last is {}, and --list-devices names them", index,
            devices.size() - 1);
    }
    if (!open(devices[index])) {
        fail_for_lack_of_opengl(fmt::format("no driver gives device {} any OpenGL", index));
    }
    try {
        load_device(eglGetProcAddress, options);
    } catch (...) {
        close();
        throw;
    }
}

bool HeadlessContext::Native::open(EGLDeviceEXT egl_device) {
    const auto platform_display = egl_function<PFNEGLGETPLATFORMDISPLAYEXTPROC>("eglGetPlatformDisplayEXT");
    display_ = platform_display(EGL_PLATFORM_DEVICE_EXT, egl_device, nullptr);
    if (display_ == EGL_NO_DISPLAY || eglInitialize(display_, nullptr, nullptr) == EGL_FALSE) {
        return false;
    }
    ++open_displays;
    eglBindAPI(EGL_OPENGL_API);
    context_ = best_context(display_);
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
