#include "simulator/run_report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "sim/messages.hpp"

namespace shamble::simulator {

std::string RunReport::json() const {
    // The hash is text, since many readers of JSON would round a number of 64 bits.
    nlohmann::ordered_json result{{"renderer", as_utf8(renderer)},
                                  {"ticks", ticks},
                                  {"alive", alive},
                                  {"arrived", arrived},
                                  {"state_hash", fmt::format("{:016x}", state_hash)},
                                  {"ms_per_tick", ms_per_tick}};
    for (const auto& [name, count] : kinds) {
        result["kinds"][name] = count;
    }
    if (!kinds.empty()) {
        result["broken"] = broken;
    }
    return result.dump();
}

std::string RunReport::text() const {
    std::string details;
    for (const auto& [name, count] : kinds) {
        details += count > 0 ? fmt::format("{} {}, ", name, count) : "";
    }
    details += kinds.empty() ? "" : fmt::format("broken cells {}\n", broken);
    return fmt::format("{}\n{}{:.3f} ms a tick on {}\nstate hash {:016x}", outcome(), details, ms_per_tick,
                       renderer, state_hash);
}

std::string RunReport::outcome() const {
    return fmt::format("{} ticks ({:.1f} s): {} alive, {} arrived", ticks,
                       static_cast<double>(ticks) / sim::ticks_per_second, alive, arrived);
}

}  // namespace shamble::simulator
