#include "core/platform/windows.hpp"
// The rest of Windows' headers need that one first.
#include <io.h>

#include <cstdio>

#include "app/desktop.hpp"
#include "core/system.hpp"

namespace shamble::app {

/// A box waits for its answer, so one who has sent the errors to a file or a pipe gets none. The manifest
/// makes the narrow functions take UTF-8.
void show_error_if_no_terminal(const std::string& title, const std::string& text) {
    const DWORD kind = GetFileType(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stderr))));
    if (!standard_error_is_terminal() && kind != FILE_TYPE_DISK && kind != FILE_TYPE_PIPE) {
        MessageBoxA(nullptr, text.c_str(), title.c_str(), MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
    }
}

struct X11Scale::Connection {};

X11Scale::X11Scale() = default;
X11Scale::~X11Scale() = default;

std::optional<float> X11Scale::take_change() {
    return std::nullopt;
}

}  // namespace shamble::app
