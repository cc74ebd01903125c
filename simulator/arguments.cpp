#include "simulator/arguments.hpp"

#include "core/error.hpp"
#include "core/file_claims.hpp"
#include "core/text.hpp"
#include "sim/messages.hpp"

namespace shamble::simulator {

void check_arguments(const Arguments& arguments) {
    if (arguments.scenario && (arguments.zombies || arguments.agents || !arguments.goals.empty())) {
        throw InputError(
            "--scenario takes the place of --zombies, --agents and --goal; give those in its file");
    }
    if (!arguments.scenario && arguments.zombies.has_value() == arguments.agents.has_value()) {
        throw InputError(
            "give either --zombies N or --agents START.csv, or else --scenario FILE.json (see --help)");
    }
    if (!arguments.scenario && arguments.goals.empty()) {
        throw InputError("--goal is required (see --help)");
    }
    if (arguments.goals.size() > sim::most_goals) {
        throw InputError("there are {} goals; the limit is {}", arguments.goals.size(), sim::most_goals);
    }
    if (arguments.dump_every && !arguments.dump) {
        throw InputError("--dump-every needs --dump FILE.csv");
    }
    for (const std::optional<std::string>& output : {arguments.dump, arguments.plot, arguments.save}) {
        if (output) {
            claim_output(*output);
        }
    }
    if (arguments.json && arguments.uses_standard_output()) {
        throw InputError("--json needs standard output to itself; give the other output a file");
    }
}

}  // namespace shamble::simulator
