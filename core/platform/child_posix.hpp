#pragma once

#include <sys/types.h>

#include <string>

namespace shamble::platform {

inline constexpr int ended_by_signal = 128;

/// Until every writer has closed it; then it is closed. Only the last `most_kept` bytes are returned.
std::string read_to_end(int pipe, std::size_t most_kept = std::string::npos);

/// Its exit status, or ended_by_signal plus the signal.
int status_when_done(pid_t child);

}  // namespace shamble::platform
