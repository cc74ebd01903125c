#include "simulator/run_report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "sim/messages.hpp"

namespace shamble::simulator {

std::string RunReport::json() const {
    // The hash is text, since many readers of JSON would round a number of 64 bits.
    return nlohmann::ordered_json{{"renderer", as_utf8(renderer)},
                                  {"ticks", ticks},
                                  {"alive", alive},
                                  {"arrived", arrived},
                                  {"state_hash", fmt::format("{:016x}", state_hash)},
                                  {"ms_per_tick", ms_per_tick}}
        .dump();
}

std::string RunReport::text() const {
    return fmt::format("{}\n{:.3f} ms a tick on {}\nstate hash {:016x}", outcome(), ms_per_tick, renderer,
                       state_hash);
}

std::string RunReport::outcome() const {
    return fmt::format("{} ticks ({:.1f} s): {} alive, {} arrived", ticks,
                       static_cast<double>(ticks) / sim::ticks_per_second, alive, arrived);
}

}  // namespace shamble::simulator
