#include "core/platform/windows.hpp"
// The rest of Windows' headers need that one first.
#include <fcntl.h>
#include <io.h>
#include <shlobj.h>
#include <shlwapi.h>

#include <algorithm>
#include <cstdlib>

#include "core/platform.hpp"
#include "core/system.hpp"

namespace shamble {
namespace {

double seconds_of(FILETIME time) {
    return 1e-7 * static_cast<double>(std::uint64_t{time.dwHighDateTime} << 32U | time.dwLowDateTime);
}

}  // namespace

std::filesystem::path platform::user_folder(UserFolder kind) {
    wchar_t* name = nullptr;
    const HRESULT result =
        SHGetKnownFolderPath(kind == UserFolder::cache ? FOLDERID_LocalAppData : FOLDERID_RoamingAppData,
                             KF_FLAG_CREATE, nullptr, &name);
    std::filesystem::path folder = SUCCEEDED(result) ? name : L"";
    CoTaskMemFree(name);
    return folder;
}

std::filesystem::path platform::program_file() {
    constexpr DWORD longest_path = 32'768;
    std::wstring name(longest_path, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), longest_path));
    return link_target(name);
}

std::size_t available_memory() {
    MEMORYSTATUSEX memory{.dwLength = sizeof memory};
    GlobalMemoryStatusEx(&memory);
    return std::min(memory.ullAvailPhys, memory.ullAvailPageFile);
}

ProcessorSeconds processor_seconds() {
    FILETIME idle{};
    FILETIME kernel{};  // It includes the idle time.
    FILETIME user{};
    GetSystemTimes(&idle, &kernel, &user);
    const double all = seconds_of(kernel) + seconds_of(user);
    FILETIME unused{};
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    return {.all = all, .idle = seconds_of(idle), .own = seconds_of(kernel) + seconds_of(user)};
}

bool standard_error_is_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stderr))), &mode) != 0;
}

void run_without_standard_error(const std::function<void()>& body) {
    struct Restorer {
        int original = _dup(_fileno(stderr));
        ~Restorer() {
            if (original >= 0) {
                _dup2(original, _fileno(stderr));
                _close(original);
            }
        }
    };
    const Restorer restorer;
    if (const int sink = restorer.original < 0 ? -1 : _open("NUL", _O_WRONLY); sink >= 0) {
        _dup2(sink, _fileno(stderr));
        _close(sink);
    }
    body();
}

void suggest_environment(const char* name, const char* value) {
    if (std::getenv(name) == nullptr) {
        _putenv_s(name, value);
    }
}

bool matches_wildcards(const std::string& name, const std::string& pattern) {
    return PathMatchSpecA(name.c_str(), pattern.c_str()) != 0;
}

}  // namespace shamble
