// What core/ asks of the operating system, beyond system.hpp and process.hpp. The files in platform/ answer,
// once for POSIX and once for Windows.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <system_error>
#include <tuple>

#include "core/isolation.hpp"
#include "core/process.hpp"

namespace shamble::platform {

// Files. Those that open one return null and set errno if they can't, and no child process inherits it.

std::FILE* open_to_read(const std::filesystem::path& path);
std::FILE* open_stream_to_write(const std::filesystem::path& path);
std::FILE* open_standard_output();
/// A file that must not exist yet, with the permissions of `model` if there is such a file.
std::FILE* create_like(const std::filesystem::path& path, const std::filesystem::path& model);
/// Makes the file if there is none.
std::FILE* open_to_lock(const std::filesystem::path& path);

/// Claims a file until it is closed. False, at once, if another has.
bool try_lock(std::FILE* file);
std::error_code flush_to_disk(std::FILE* file);
/// In one step.
std::error_code replace_file(const std::filesystem::path& source, const std::filesystem::path& target);
/// A signal handler may call it.
void remove_file(const std::filesystem::path::value_type* path);

/// Whether it is a device or a pipe.
bool is_stream(const std::filesystem::path& path);
/// Why a file could not be written, or one made in a folder.
std::error_code write_access(const std::filesystem::path& path);

/// Where a write lands: the absolute path that symbolic links lead to, which need not exist. Throws
/// InputError.
std::filesystem::path link_target(const std::filesystem::path& path);

/// The numbers of a file's disk and of the file on it, or the whole path of one that is not there yet.
using FileIdentity = std::tuple<std::uint64_t, std::uint64_t, std::filesystem::path>;
/// Nothing for a pipe or a device, which no write replaces.
std::optional<FileIdentity> identity_of(const std::filesystem::path& path);

/// The name of the device that is always empty.
extern const char* const empty_file;

// Text

std::string windows_1252_as_utf8(std::string_view bytes);

// Folders

enum class UserFolder : std::uint8_t { config, data, cache };
/// Where the system has programs keep such files. It is relative if the user has no home.
std::filesystem::path user_folder(UserFolder kind);
/// The running program's own file.
std::filesystem::path program_file();

// Processes

/// In the quotes that make it one argument.
std::string quoted_argument(std::string_view text);

int process_id();
bool process_is_gone(int id);

/// The first thing in `main`: it makes the standard streams usable. In a process that run_in_child has
/// started, it does that work and never returns.
void start_program();
/// Shows the error that ends the program in a box, if it was started with no standard error to read it on.
void show_if_unseen(const std::string& title, const std::string& error);

/// When the user or the system asks the program to stop, `rescue` is run on another thread, unfinished files
/// are removed, and the process ends as if it had not been watching.
void watch_for_stop(void (*rescue)());
/// Never returns if that has begun.
void wait_if_stopping();

inline constexpr int child_out_of_memory = 70;
inline constexpr int child_out_of_time = 71;

/// reply_of in another process, within the limits. Any status but reply_of's and child_out_of_time is a
/// crash.
ProgramResult run_in_child(IsolatedParser parse, std::string_view bytes, const std::filesystem::path& path,
                           const IsolationLimits& limits);
/// What the parser returns, or exit_bad_input and what it throws, or child_out_of_memory.
ProgramResult reply_of(IsolatedParser parse, std::string_view bytes, const std::filesystem::path& path);

}  // namespace shamble::platform
