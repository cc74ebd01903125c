#include "simulator/dump.hpp"

#include <fmt/compile.h>

namespace shamble::simulator {

Dump::Dump(const std::filesystem::path& path) : file_(path) {
    file_.write("tick,id,x,y,heading\n");
}

void Dump::add(std::uint64_t tick, std::span<const sim::Zombie> zombies) {
    fmt::memory_buffer row;
    for (const sim::Zombie& zombie : zombies) {
        row.clear();
        fmt::format_to(fmt::appender(row), FMT_COMPILE("{},{},{:.5f},{:.5f},{:.5f}\n"), tick, zombie.id,
                       zombie.position.x, zombie.position.y, zombie.heading);
        file_.write({row.data(), row.size()});
    }
}

}  // namespace shamble::simulator
