#include "core/platform/windows.hpp"
// The rest of Windows' headers need that one first.
#include <fcntl.h>
#include <io.h>

#include <cerrno>
#include <vector>

#include "core/paths.hpp"
#include "core/platform.hpp"

namespace shamble::platform {
namespace {

/// Others may use, replace or remove the file meanwhile, as on POSIX. Null on failure.
Handle open_shared(const std::filesystem::path& path, DWORD access, DWORD disposition = OPEN_EXISTING,
                   SECURITY_ATTRIBUTES* security = nullptr) {
    const DWORD folders_too = disposition == OPEN_EXISTING ? FILE_FLAG_BACKUP_SEMANTICS : 0;
    HANDLE file = CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              security, disposition, FILE_ATTRIBUTE_NORMAL | folders_too, nullptr);
    return Handle(file == INVALID_HANDLE_VALUE ? nullptr : file);
}

std::FILE* as_stream(Handle file, const char* mode) {
    if (!file) {
        errno = last_error().default_error_condition().value();
        return nullptr;
    }
    const int descriptor = _open_osfhandle(reinterpret_cast<std::intptr_t>(file.release()), _O_NOINHERIT);
    return descriptor < 0 ? nullptr : _fdopen(descriptor, mode);
}

HANDLE handle_of(std::FILE* file) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
}

/// Unlike std::filesystem::absolute, it keeps the two strokes of a network path, and knows NUL and CON.
std::wstring full_path(const std::filesystem::path& path) {
    return text_from(
        [&](wchar_t* text, DWORD room) { return GetFullPathNameW(path.c_str(), room, text, nullptr); });
}

/// With links, junctions and short names resolved. Empty if there is no such file.
std::wstring final_path(const std::filesystem::path& path) {
    const Handle file = open_shared(path, 0);
    if (!file) {
        return {};
    }
    const std::wstring name = text_from(
        [&](wchar_t* text, DWORD room) { return GetFinalPathNameByHandleW(file.get(), text, room, 0); });
    return name.starts_with(LR"(\\?\UNC\)") ? L'\\' + name.substr(7)
           : name.starts_with(LR"(\\?\)")   ? name.substr(4)
                                            : name;
}

bool has_attribute(const std::filesystem::path& path, DWORD attribute) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

}  // namespace

std::error_code last_error() {
    const std::error_code error(static_cast<int>(GetLastError()), std::system_category());
    switch (error.value()) {
        case ERROR_FILE_NOT_FOUND:
        case ERROR_PATH_NOT_FOUND:
            return std::make_error_code(std::errc::no_such_file_or_directory);
        case ERROR_ACCESS_DENIED:
            return std::make_error_code(std::errc::permission_denied);
        default:
            return error;
    }
}

std::FILE* open_to_read(const std::filesystem::path& path) {
    if (has_attribute(path, FILE_ATTRIBUTE_DIRECTORY)) {
        errno = EISDIR;
        return nullptr;
    }
    return as_stream(open_shared(path, GENERIC_READ), "rb");
}

std::FILE* open_stream_to_write(const std::filesystem::path& path) {
    return as_stream(open_shared(path, GENERIC_WRITE), "wb");
}

std::FILE* open_standard_output() {
    const int descriptor = _dup(_fileno(stdout));
    return descriptor < 0 ? nullptr : _fdopen(descriptor, "wb");
}

std::FILE* create_like(const std::filesystem::path& path, const std::filesystem::path& model) {
    DWORD size = 0;
    GetFileSecurityW(model.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<std::byte> rights(size);
    const bool known = size > 0 && GetFileSecurityW(model.c_str(), DACL_SECURITY_INFORMATION, rights.data(),
                                                    size, &size) != 0;
    SECURITY_ATTRIBUTES security{sizeof security, known ? rights.data() : nullptr, FALSE};
    return as_stream(open_shared(path, GENERIC_WRITE, CREATE_NEW, &security), "wb");
}

std::FILE* open_to_lock(const std::filesystem::path& path) {
    return as_stream(open_shared(path, GENERIC_WRITE, OPEN_ALWAYS), "ab");
}

bool try_lock(std::FILE* file) {
    OVERLAPPED place{};
    place.OffsetHigh = 1U << 30U;  // A lock also bars reading, so it is on a byte that no file reaches.
    return LockFileEx(handle_of(file), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                      &place) != 0;
}

std::error_code flush_to_disk(std::FILE* file) {
    return FlushFileBuffers(handle_of(file)) != 0 ? std::error_code() : last_error();
}

std::error_code replace_file(const std::filesystem::path& source, const std::filesystem::path& target) {
    // Virus scanners and indexers hold a new file for a moment, and no open file can be replaced.
    for (DWORD milliseconds = 1;
         MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0;
         milliseconds *= 2) {
        if (GetLastError() != ERROR_ACCESS_DENIED && GetLastError() != ERROR_SHARING_VIOLATION) {
            return last_error();
        }
        if (milliseconds > 1000) {
            return {ERROR_SHARING_VIOLATION, std::system_category()};
        }
        Sleep(milliseconds);
    }
    return {};
}

void remove_file(const wchar_t* path) {
    DeleteFileW(path);
}

bool is_stream(const std::filesystem::path& path) {
    return full_path(path).starts_with(LR"(\\.\)");
}

std::error_code write_access(const std::filesystem::path& path) {
    if (is_stream(path)) {
        return {};  // A pipe would take the question for its writer.
    }
    const std::filesystem::path whole = full_path(path);
    const bool is_folder = has_attribute(whole, FILE_ATTRIBUTE_DIRECTORY);
    if (!open_shared(whole, is_folder ? FILE_ADD_FILE : FILE_WRITE_DATA)) {
        return last_error();
    }
    return path.filename() == "." && !is_folder ? std::make_error_code(std::errc::not_a_directory)
                                                : std::error_code();
}

std::filesystem::path link_target(const std::filesystem::path& path) {
    const std::wstring linked = has_attribute(path, FILE_ATTRIBUTE_REPARSE_POINT) ? final_path(path) : L"";
    return linked.empty() ? full_path(path) : linked;
}

std::optional<FileIdentity> identity_of(const std::filesystem::path& path) {
    if (is_stream(path) || path == "/dev/stdout") {
        return std::nullopt;
    }
    if (const Handle file = open_shared(path, 0)) {
        BY_HANDLE_FILE_INFORMATION facts{};
        if (GetFileInformationByHandle(file.get(), &facts) == 0) {
            return std::nullopt;
        }
        return FileIdentity(facts.dwVolumeSerialNumber,
                            std::uint64_t{facts.nFileIndexHigh} << 32U | facts.nFileIndexLow, "");
    }
    const std::filesystem::path whole = full_path(path);
    const std::filesystem::path folder = final_path(whole.parent_path());
    std::wstring name = folder.empty() ? whole : folder / whole.filename();
    CharUpperBuffW(name.data(), static_cast<DWORD>(name.size()));
    return FileIdentity(0, 0, name);
}

}  // namespace shamble::platform

std::filesystem::path shamble::absolute_path(const std::filesystem::path& path) {
    return path.is_absolute() ? path : std::filesystem::path(platform::full_path(path.empty() ? "." : path));
}

/// Windows takes `..` by the letter, also after a link.
std::filesystem::path shamble::resolved_path(const std::filesystem::path& path) {
    const std::filesystem::path whole = platform::full_path(absolute_path(path));
    return whole.has_filename() ? whole : whole.parent_path();
}
