#pragma once

#include <span>

#include "core/file.hpp"
#include "sim/crowd.hpp"

namespace shamble::simulator {

/// The table of `--dump`. It goes to the disk as it grows, and replaces an earlier file only in finish().
class Dump {
public:
    /// With names of kinds, which must outlive it, it has three more columns.
    Dump(const std::filesystem::path& path, std::span<const std::string> kind_names);

    void add(std::uint64_t tick, std::span<const sim::Zombie> zombies);
    void finish() { file_.finish(); }

private:
    FileWriter file_;
    std::span<const std::string> kind_names_;
};

}  // namespace shamble::simulator
