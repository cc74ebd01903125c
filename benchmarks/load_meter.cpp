#include "benchmarks/load_meter.hpp"

#include <algorithm>

namespace shamble::bench {

double LoadMeter::others_share() const {
    const ProcessorSeconds now = processor_seconds();
    const double all = now.all - start_.all;
    const double others = all - (now.idle - start_.idle) - (now.own - start_.own);
    // The kernel counts in hundredths of a second, so in a very short run one tick would pass for a load.
    constexpr double least_seconds = 0.2;
    return std::clamp(others / std::max(all, least_seconds), 0.0, 1.0);
}

}  // namespace shamble::bench
