#include "core/platform/windows.hpp"
// The rest of Windows' headers need that one first.
#include <fcntl.h>
#include <io.h>

#include <atomic>
#include <cstdlib>

#include "core/platform.hpp"
#include "core/temporary_file.hpp"

namespace shamble::platform {
namespace {

void (*rescue_on_stop)() = nullptr;
std::atomic<bool> stopping = false;
UINT earlier_code_page = 0;
bool errors_are_unseen = false;

void restore_code_page() {
    SetConsoleOutputCP(earlier_code_page);
}

/// For Ctrl-C, Ctrl-Break and closing the console. Windows calls it on a new thread, and then ends the
/// process.
BOOL WINAPI on_console_event(DWORD /*event*/) {
    while (stopping.exchange(true)) {
        Sleep(INFINITE);
    }
    rescue_on_stop();
    TemporaryFile::remove_all();
    restore_code_page();
    return FALSE;
}

bool is_open(std::FILE* stream) {
    return _fileno(stream) >= 0 &&
           GetFileType(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)))) != FILE_TYPE_UNKNOWN;
}

}  // namespace

/// The game has no console of its own, so that a double click shows none. It borrows that of a terminal that
/// starts it, for the streams that are not redirected.
void start_program() {
    serve_parent_if_asked();
    const bool output_open = is_open(stdout);
    const bool errors_open = is_open(stderr);
    AttachConsole(ATTACH_PARENT_PROCESS);
    errors_are_unseen = !errors_open && GetConsoleOutputCP() == 0;
    for (const auto& [stream, open] : {std::pair{stdout, output_open}, {stderr, errors_open}}) {
        if (!open) {  // Wine's freopen refuses a stream that has no descriptor.
            stream->_file = _open(GetConsoleOutputCP() != 0 ? "CONOUT$" : "NUL", _O_RDWR);
        }
        _setmode(_fileno(stream), _O_BINARY);  // Results are the same bytes on every system.
        HANDLE handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
        if (DWORD mode = 0; GetConsoleMode(handle, &mode) != 0) {
            SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        }
    }
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    if (earlier_code_page == 0) {
        earlier_code_page = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        std::atexit(restore_code_page);
    }
}

/// The manifest makes the narrow functions take UTF-8.
void show_if_unseen(const std::string& title, const std::string& error) {
    if (errors_are_unseen) {
        MessageBoxA(nullptr, error.c_str(), title.c_str(), MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
    }
}

void watch_for_stop(void (*rescue)()) {
    rescue_on_stop = rescue;
    SetConsoleCtrlHandler(on_console_event, TRUE);
}

void wait_if_stopping() {
    while (stopping) {
        Sleep(INFINITE);
    }
}

}  // namespace shamble::platform
