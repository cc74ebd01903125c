// Keeps a program's outputs off its inputs and off each other. read_file notes every input, so it doesn't
// matter which flag or file names one, or whether it is read before the output is claimed or after.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <vector>

namespace shamble {

/// Ends the run with exit_bad_input. It is no InputError, since code that goes on after a bad input would go
/// on to replace it.
class FileClash : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Files are compared only while one of these lives.
class FileClaims {
public:
    FileClaims();
    ~FileClaims();
    FileClaims(const FileClaims&) = delete;
    FileClaims& operator=(const FileClaims&) = delete;
};

/// For a file that the run is to write, before long work. Throws FileClash, or as require_writable does.
void claim_output(const std::filesystem::path& path);
/// Throws FileClash.
void claim_input(const std::filesystem::path& path);

bool is_claimed_output(const std::filesystem::path& path);
std::vector<std::filesystem::path> claimed_outputs();

}  // namespace shamble
