#include "benchmarks/load_meter.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <fstream>
#include <numeric>
#include <string>

namespace shamble::bench {

LoadMeter::Reading LoadMeter::read() {
    // User, nice, system, idle, waiting for a disk, interrupts, soft interrupts and stolen: see proc(5).
    std::array<double, 8> ticks{};
    std::ifstream table("/proc/stat");
    std::string label;
    table >> label;
    for (double& count : ticks) {
        table >> count;
    }
    const auto ticks_a_second = static_cast<double>(sysconf(_SC_CLK_TCK));
    const double all = std::accumulate(ticks.begin(), ticks.end(), 0.0) / ticks_a_second;
    const double idle = (ticks[3] + ticks[4]) / ticks_a_second;
    return {all, all - idle - static_cast<double>(std::clock()) / CLOCKS_PER_SEC};
}

double LoadMeter::others_share() const {
    const Reading now = read();
    // The kernel counts in hundredths of a second, so in a very short run one tick would pass for a load.
    constexpr double least_seconds = 0.2;
    return std::clamp((now.others - start_.others) / std::max(now.all - start_.all, least_seconds), 0.0, 1.0);
}

}  // namespace shamble::bench
