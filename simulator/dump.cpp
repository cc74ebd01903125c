#include "simulator/dump.hpp"

#include <fmt/compile.h>

namespace shamble::simulator {

Dump::Dump(const std::filesystem::path& path, std::span<const std::string> kind_names)
    : file_(path), kind_names_(kind_names) {
    file_.write(kind_names.empty() ? "tick,id,x,y,heading\n" : "tick,id,x,y,heading,z,kind,state\n");
}

void Dump::add(std::uint64_t tick, std::span<const sim::Zombie> zombies) {
    fmt::memory_buffer row;
    for (const sim::Zombie& zombie : zombies) {
        row.clear();
        fmt::format_to(fmt::appender(row), FMT_COMPILE("{},{},{:.5f},{:.5f},{:.5f}"), tick, zombie.id,
                       zombie.position.x, zombie.position.y, zombie.heading);
        if (!kind_names_.empty()) {
            fmt::format_to(fmt::appender(row), FMT_COMPILE(",{:.5f},{},{}"), zombie.height,
                           kind_names_[static_cast<std::size_t>(zombie.kind)],
                           sim::state_names[static_cast<std::size_t>(zombie.state)]);
        }
        row.push_back('\n');
        file_.write({row.data(), row.size()});
    }
}

}  // namespace shamble::simulator
