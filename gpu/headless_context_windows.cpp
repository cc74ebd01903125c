// Windows has no context without a window, so this one has a window that is never shown.

#include <array>

#include "core/error.hpp"
#include "core/platform/windows.hpp"
#include "gpu/device_list.hpp"
#include "gpu/headless_context.hpp"
#include "gpu/no_opengl.hpp"

namespace shamble::gpu {
namespace {

using GlFunction = void (*)();

/// The driver answers for all but OpenGL 1.1, which is in Windows' own library.
GlFunction wgl_function(const char* name) {
    PROC function = GetProcAddress(GetModuleHandleW(L"opengl32.dll"), name);
    return reinterpret_cast<GlFunction>(function != nullptr ? function : wglGetProcAddress(name));
}

HWND hidden_window() {
    const WNDCLASSW kind{.style = CS_OWNDC,
                         .lpfnWndProc = DefWindowProcW,
                         .hInstance = GetModuleHandleW(nullptr),
                         .lpszClassName = L"shamble-headless"};
    RegisterClassW(&kind);
    return CreateWindowW(kind.lpszClassName, L"", WS_POPUP, 0, 0, 1, 1, nullptr, nullptr, kind.hInstance,
                         nullptr);
}

/// The function that makes a core context can be had only from an old one. If it fails the old one stays,
/// so that load_device can say what the driver has. Null if there is none.
HGLRC core_context(HDC surface) {
    const PIXELFORMATDESCRIPTOR format{.nSize = sizeof format,
                                       .nVersion = 1,
                                       .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER,
                                       .cColorBits = 24};
    SetPixelFormat(surface, ChoosePixelFormat(surface, &format), &format);
    HGLRC old = wglCreateContext(surface);
    if (old == nullptr) {
        return nullptr;
    }
    wglMakeCurrent(surface, old);
    // From WGL_ARB_create_context_profile.
    constexpr int major_version = 0x2091;
    constexpr int minor_version = 0x2092;
    constexpr int profile = 0x9126;
    constexpr int core = 1;
    constexpr std::array attributes{major_version, 4, minor_version, 5, profile, core, 0};
    const auto create =
        reinterpret_cast<HGLRC(WINAPI*)(HDC, HGLRC, const int*)>(wgl_function("wglCreateContextAttribsARB"));
    HGLRC context = create != nullptr ? create(surface, nullptr, attributes.data()) : nullptr;
    wglMakeCurrent(nullptr, nullptr);
    if (context == nullptr) {
        return old;
    }
    wglDeleteContext(old);
    return context;
}

}  // namespace

int device_count() {
    return 1;
}

class HeadlessContext::Native : public std::enable_shared_from_this<Native> {
public:
    Native() { of_thread = this; }
    ~Native() {
        of_thread = nullptr;
        if (context_ != nullptr) {
            wglDeleteContext(context_);
        }
        DestroyWindow(window_);
    }
    Native(const Native&) = delete;
    Native& operator=(const Native&) = delete;

    bool make_current() const { return context_ != nullptr && wglMakeCurrent(GetDC(window_), context_) != 0; }

    static inline thread_local Native* of_thread = nullptr;

private:
    HWND window_ = hidden_window();
    HGLRC context_ = core_context(GetDC(window_));
};

HeadlessContext::HeadlessContext(const DeviceOptions& options) {
    if (options.index.value_or(0) != 0) {
        throw InputError(
            "--device {}: there is no such device; Windows chooses the GPU, under Settings, System, "
            "Display, Graphics",
            *options.index);
    }
    if (Native::of_thread != nullptr) {
        native_ = Native::of_thread->shared_from_this();
        return;
    }
    native_ = std::make_shared<Native>();
    if (!native_->make_current()) {
        fail_for_lack_of_opengl("no driver gives any OpenGL");
    }
    load_device(wgl_function, options);
}

}  // namespace shamble::gpu
