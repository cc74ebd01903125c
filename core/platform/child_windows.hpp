#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "core/platform/windows.hpp"

namespace shamble::platform {

struct Pipe {
    Pipe();

    Handle reading;
    Handle writing;
};

/// Until every writer has closed it. Only the last `most_kept` bytes are returned.
std::string read_to_end(HANDLE pipe, std::size_t most_kept = std::string::npos);

/// False if nobody reads it any more.
bool write_all(HANDLE pipe, std::string_view bytes);

/// A program that runs with no console window, and ends at the latest with this object or this process.
class Child {
public:
    /// It gets the three streams and no other handle. Throws InputError.
    Child(const std::filesystem::path& program, std::span<const std::string> arguments, Handle input,
          Handle output, Handle errors);

    int status_when_done() const;

private:
    Handle job_;
    Handle process_;
};

/// For a stream that a Child is not to have.
Handle null_device();
Handle duplicate(const Handle& handle);

}  // namespace shamble::platform
