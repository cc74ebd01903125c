#include "simulator/run.hpp"

#include <algorithm>
#include <optional>

#include "core/error.hpp"
#include "core/progress.hpp"
#include "core/trace.hpp"
#include "gpu/device.hpp"
#include "sim/crowd.hpp"
#include "simulator/dump.hpp"
#include "simulator/plot.hpp"

namespace shamble::simulator {
namespace {

/// Adds up events, each once, whether it comes late from a tick or early from Crowd::pending_events.
struct EventTotals {
    std::uint64_t ticks = 0;
    std::uint32_t alive = 0;
    std::uint64_t arrived = 0;
    bool ends_when_empty = false;

    bool ended() const { return ends_when_empty && alive == 0; }

    void add(const sim::Events& events) {
        if (events.tick == ticks && !ended()) {
            ++ticks;
            alive = events.alive;
            arrived += events.arrivals;
        }
    }
};

/// The files that are made from snapshots of the crowd.
class Outputs {
public:
    Outputs(const Scenario& scenario, const Arguments& arguments)
        : scenario_(scenario), arguments_(arguments) {
        if (arguments.dump) {
            dump_.emplace(*arguments.dump, scenario.kind_names);
        }
        if (arguments.plot) {
            history_.emplace(scenario.level.size());
        }
    }

    bool want(std::uint64_t tick, bool last) const { return dumps(tick, last) || records(tick, last); }

    void add(std::uint64_t tick, bool last, std::span<const sim::Zombie> zombies) {
        if (dump_ && dumps(tick, last)) {
            dump_->add(tick, zombies);
        }
        if (history_ && records(tick, last)) {
            history_->add(tick, zombies);
        }
    }

    void finish(const RunReport& report) {
        if (dump_) {
            dump_->finish();
        }
        if (history_ && arguments_.plot) {
            save_png(*arguments_.plot, draw_plot(scenario_, *history_, report.outcome()));
        }
    }

private:
    bool dumps(std::uint64_t tick, bool last) const {
        return dump_ && (last || (arguments_.dump_every && tick > 0 && tick % *arguments_.dump_every == 0));
    }
    bool records(std::uint64_t tick, bool last) const { return history_ && (last || history_->is_due(tick)); }

    const Scenario& scenario_;
    const Arguments& arguments_;
    std::optional<Dump> dump_;
    std::optional<CrowdHistory> history_;
};

/// Looks at a lattice of points in its box.
bool has_route_from(const sim::Spawn& spawn, const sim::Crowd& crowd) {
    constexpr int points_a_side = 64;
    bool found = false;
    for (int point = 0; !found && point < points_a_side * points_a_side; ++point) {
        const glm::vec2 share =
            (glm::vec2(point % points_a_side, point / points_a_side) + 0.5F) / float{points_a_side};
        found = crowd.has_route(spawn.area.low + share * spawn.area.size(), spawn.group);
    }
    return found;
}

void tell_of_missing_routes(const Scenario& scenario, const Arguments& arguments, const sim::Crowd& crowd) {
    if (arguments.zombies > 0U && crowd.alive() == 0) {
        throw InputError("{}: no route leads from its spawn areas to the goal", arguments.level);
    }
    const auto is_cut_off = [&crowd](const sim::Agent& agent) { return !crowd.has_route(agent.position); };
    if (const auto first = std::ranges::find_if(scenario.agents, is_cut_off);
        first != scenario.agents.end()) {
        fmt::print(stderr,
                   "warning: no route leads to a goal from {} of the {} starts, such as id {} at ({}, {})\n",
                   std::ranges::count_if(scenario.agents, is_cut_off), scenario.agents.size(), first->id,
                   first->position.x, first->position.y);
    }
    if (!arguments.scenario) {
        return;
    }
    const std::vector<sim::Spawn>& entries = scenario.definition.horde;
    for (std::size_t entry = 0; entry < entries.size(); ++entry) {
        if (entries[entry].group != sim::no_group && entries[entry].count > 0 &&
            !has_route_from(entries[entry], crowd)) {
            fmt::print(stderr, "warning: {}: groups[{}]: no route leads from its box to its goals\n",
                       *arguments.scenario, entry);
        }
    }
    if (crowd.alive() < scenario.definition.capacity) {
        fmt::print(stderr, "warning: {}: {} found no open ground in their boxes, and are left out\n",
                   *arguments.scenario, scenario.definition.capacity - crowd.alive());
    }
}

sim::Crowd make_crowd(const Scenario& scenario, const Arguments& arguments, gpu::PassTimer& timer) {
    if (scenario.saved) {
        return {scenario.terrain, scenario.definition, timer, *scenario.saved, *arguments.load};
    }
    sim::Crowd crowd(scenario.terrain, scenario.definition, timer);
    crowd.place(scenario.agents);
    tell_of_missing_routes(scenario, arguments, crowd);
    return crowd;
}

}  // namespace

RunReport run(const Scenario& scenario, const Arguments& arguments) {
    Outputs outputs(scenario, arguments);
    gpu::PassTimer timer(false);
    sim::Crowd crowd = make_crowd(scenario, arguments, timer);
    const std::uint64_t first_tick = crowd.ticks();

    // The last one's leaving is heard of some ticks late. Those ticks change nothing, since nobody is left,
    // and the totals don't count them.
    EventTotals totals{first_tick, crowd.alive(), crowd.arrived(), arguments.exit_radius > 0.0F};
    double seconds = 0.0;
    double resumed_at = trace::now();
    for (ProgressBar progress("Simulating");; totals.add(crowd.tick())) {
        const bool last = crowd.ticks() == first_tick + arguments.ticks || totals.ended();
        if (last || outputs.want(crowd.ticks(), false)) {
            for (const sim::Events& events : crowd.pending_events()) {  // This waits for the GPU.
                totals.add(events);
            }
            seconds += trace::now() - resumed_at;
            if (outputs.want(crowd.ticks(), last)) {
                outputs.add(crowd.ticks(), last, crowd.snapshot());
            }
            resumed_at = trace::now();
        }
        if (last) {
            break;
        }
        progress.show(static_cast<double>(crowd.ticks() - first_tick) / static_cast<double>(arguments.ticks));
    }
    timer.finish();

    RunReport report{.renderer = gpu::device().renderer,
                     .ticks = totals.ticks,
                     .alive = totals.alive,
                     .arrived = totals.arrived,
                     .state_hash = crowd.state_hash(),
                     .ms_per_tick = crowd.ticks() == first_tick
                                        ? 0.0
                                        : 1e3 * seconds / static_cast<double>(crowd.ticks() - first_tick),
                     .broken = crowd.broken_cells()};
    const std::array<std::uint32_t, sim::most_kinds> alive = crowd.alive_by_kind();
    for (std::size_t kind = 0; kind < scenario.kind_names.size(); ++kind) {
        report.kinds.emplace_back(scenario.kind_names[kind], alive[kind]);
    }
    if (arguments.save) {
        write_file(*arguments.save, crowd.save());
    }
    outputs.finish(report);
    return report;
}

}  // namespace shamble::simulator
