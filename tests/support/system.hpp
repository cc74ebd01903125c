// What tests ask of the operating system.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace shamble::test {

/// On Windows it ends the test as skipped, since that has no such thing as `what`.
void need_posix(std::string_view what);

/// An empty value removes the variable.
void set_environment(const char* name, const std::string& value);

/// Ends a process at once, as a crash or a power cut would.
void kill_process(int id);
inline constexpr int status_when_killed = 128 + 9;

/// Allocated and not yet freed.
std::size_t heap_bytes();
std::size_t resident_bytes();

}  // namespace shamble::test
