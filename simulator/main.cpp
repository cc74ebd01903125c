#include <cstdio>
#include <limits>

#include "app/command_line.hpp"
#include "gpu/headless_context.hpp"
#include "level/level_defaults.hpp"
#include "level/osm/site.hpp"
#include "simulator/run.hpp"

namespace shamble::simulator {
namespace {

constexpr const char* examples = R"(Examples:
  shamble-sim town --zombies 20000 --goal 224,230 --ticks 1800 --plot town.png
  shamble-sim plan.png --cell-size 0.1 --agents people.csv --preset pedestrian \
      --goal 1,5 --goal 39,5 --exit-radius 0.5 --ticks 36000 --json
  shamble-sim Berlin_0_256.map --zombies 5000 --goal 128,128 --ticks 600 --dump paths.csv --dump-every 60
  shamble-sim town --scenario outbreak.json --ticks 3600 --save first_minute.crowd --json

X runs east and Y north, in metres from the level's south-west corner. A tick is 1/60 s.)";

void declare_arguments(CLI::App& app, Arguments& arguments) {
    const auto value = [&app](const char* flag, const char* type, const std::string& help, auto& target) {
        using Target = std::remove_reference_t<decltype(target)>;
        // As a variable's option, an empty name would count as none.
        if constexpr (std::is_assignable_v<Target&, std::string>) {
            const auto store = [&target](const std::string& text) { target = text; };
            return app.add_option_function<std::string>(flag, store, help)->type_name(type);
        } else {
            return app.add_option(flag, target, help)->type_name(type);
        }
    };
    const auto whole = app::within<std::uint64_t>;
    const auto number = app::within<float>;
    const auto store_goals = [&arguments](const std::vector<std::string>& goals) {
        for (const std::string& goal : goals) {
            arguments.goals.push_back(app::parse_point<2>("--goal", goal));
        }
    };
    constexpr std::uint64_t most_ticks = std::numeric_limits<std::uint32_t>::max();

    value("LEVEL", "",
          "A shipped level's name, or a JSON level, Moving AI map, PNG plan or OpenStreetMap extract",
          arguments.level)
        ->required();
    value("--cell-size", "M", "Metres a cell of a map or a pixel of a plan (default 1)", arguments.cell_size)
        ->transform(number(smallest_cell_size, largest_cell_size));
    app.add_option_function<std::string>(
           "--centre,--center",
           [&arguments](const std::string& text) { arguments.crop.centre = osm::parse_centre(text); },
           "Crop an OpenStreetMap extract round this place")
        ->type_name("LAT,LON");
    value("--side", "M", fmt::format("The side of that square; {} m by default", osm::usual_crop_side),
          arguments.crop.side)
        ->transform(number(osm::smallest_crop_side, largest_world_side));
    value("--zombies", "N", "So many, filling the ground round the first goal", arguments.zombies)
        ->transform(whole(0, sim::most_zombies));
    value("--agents", "START.csv", "Or those of a table with the columns id,x,y", arguments.agents);
    app.add_option_function<std::vector<std::string>>("--goal", store_goals,
                                                      "Each zombie heads for the nearest")
        ->type_name("X,Y")
        ->allow_extra_args(false);
    value("--scenario", "FILE.json", "Or groups of several kinds, each with its own goals",
          arguments.scenario);
    value("--ticks", "T", "How long to run", arguments.ticks)->transform(whole(0, most_ticks))->required();
    value("--seed", "S", "For places, kinds and speeds (default 1)", arguments.seed)
        ->transform(whole(0, std::numeric_limits<std::uint64_t>::max()));
    value("--speed", "M_PER_S", "The same free speed for everyone", arguments.speed)
        ->transform(number(0, sim::fastest_free_speed));
    value("--preset", "NAME", "zombie (the default), pedestrian, or siege (that of a scenario)",
          arguments.preset);
    value("--exit-radius", "M", "A zombie this near a goal leaves; the run ends when none is left",
          arguments.exit_radius)
        ->transform(number(0, largest_world_side));
    value("--dump", "FILE.csv", "Write tick,id,x,y,heading for the last tick", arguments.dump);
    value("--dump-every", "K", "And for every K-th tick", arguments.dump_every)
        ->transform(whole(1, most_ticks));
    value("--plot", "FILE.png", "Draw the map with trails and density", arguments.plot);
    value("--save", "FILE", "Write the whole crowd as it is at the end", arguments.save);
    value("--load", "FILE", "Go on from such a file, with the same level and crowd flags", arguments.load);
    app.add_flag("--json", arguments.json, "Print the result as one JSON object");
    app.footer(examples);
}

void simulate(const Arguments& arguments, const gpu::DeviceOptions& device) {
    const Scenario scenario = load_scenario(arguments);
    const gpu::HeadlessContext context(device);
    const RunReport report = run(scenario, arguments);
    if (arguments.uses_standard_output()) {
        fmt::print(stderr, "{}\n", report.text());
    } else {
        fmt::print("{}\n", arguments.json ? report.json() : report.text());
    }
}

void parse_and_run(int argc, const char* const* argv) {
    CLI::App app("Runs Shamble's crowd simulation on the GPU, without the game.", "shamble-sim");
    Arguments arguments;
    declare_arguments(app, arguments);
    app::run_command_line(app, argc, argv,
                          [&](const gpu::DeviceOptions& device) { simulate(arguments, device); });
}

}  // namespace
}  // namespace shamble::simulator

int main(int argc, char** argv) {
    return shamble::run_reporting_errors("shamble-sim",
                                         std::bind_front(shamble::simulator::parse_and_run, argc, argv));
}
