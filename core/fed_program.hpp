#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/process.hpp"

namespace shamble {

/// A program in the folders of the PATH, by its name without an extension.
std::optional<std::filesystem::path> program_on_path(const std::string& name);

/// A program that is given its standard input piece by piece, with no shell. The terminal's Ctrl-C doesn't
/// reach it, so an OnStop can let it finish.
class FedProgram {
public:
    /// Throws InputError if it can't be started.
    FedProgram(const std::filesystem::path& program, std::span<const std::string> arguments);
    /// Kills it, unless it has finished.
    ~FedProgram();
    FedProgram(const FedProgram&) = delete;
    FedProgram& operator=(const FedProgram&) = delete;

    /// Waits until it has taken them. False if it has stopped reading.
    bool feed(std::string_view bytes);
    /// Ends its input, and waits for its end. Call it once.
    ProgramResult finish();

private:
    struct Running;
    std::unique_ptr<Running> running_;
};

}  // namespace shamble
