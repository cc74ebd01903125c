#pragma once

#include <span>

#include "core/file.hpp"
#include "sim/crowd.hpp"

namespace shamble::simulator {

/// The table of `--dump`. It goes to the disk as it grows, and replaces an earlier file only in finish().
class Dump {
public:
    explicit Dump(const std::filesystem::path& path);

    void add(std::uint64_t tick, std::span<const sim::Zombie> zombies);
    void finish() { file_.finish(); }

private:
    FileWriter file_;
};

}  // namespace shamble::simulator
