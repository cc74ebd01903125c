// Windows' own header, and what the files that use it share.
#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <memory>
#include <string>
#include <system_error>

namespace shamble::platform {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// In the words that the same fault has on other systems, but for those that only Windows has.
std::error_code last_error();

/// The text of a function that, given too little room, returns how much it needs. Empty if it fails.
template <typename Fill>
std::wstring text_from(const Fill& fill) {
    std::wstring text(fill(nullptr, 0), L'\0');
    text.resize(fill(text.data(), static_cast<DWORD>(text.size())));
    return text;
}

/// If run_in_child started this process, does that work and never returns.
void serve_parent_if_asked();

}  // namespace shamble::platform
