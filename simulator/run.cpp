#include "simulator/run.hpp"

#include <optional>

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
    std::uint32_t arrived = 0;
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
            dump_.emplace(*arguments.dump);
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

}  // namespace

RunReport run(const Scenario& scenario, const Arguments& arguments) {
    Outputs outputs(scenario, arguments);
    gpu::PassTimer timer(false);
    sim::Crowd crowd(scenario.level, scenario.definition, timer);
    crowd.place(scenario.agents);

    // The last one's leaving is heard of some ticks late. Those ticks change nothing, since nobody is left,
    // and the totals doesn't count them.
    EventTotals totals{.alive = crowd.alive(), .ends_when_empty = arguments.exit_radius > 0.0F};
    double seconds = 0.0;
    double resumed_at = trace::now();
    for (ProgressBar progress("Simulating");; totals.add(crowd.tick())) {
        const bool last = crowd.ticks() == arguments.ticks || totals.ended();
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
        progress.show(static_cast<double>(crowd.ticks()) / static_cast<double>(arguments.ticks));
    }
    timer.finish();

    RunReport report{
        .renderer = gpu::device().renderer,
        .ticks = totals.ticks,
        .alive = totals.alive,
        .arrived = totals.arrived,
        .state_hash = crowd.state_hash(),
        .ms_per_tick = crowd.ticks() == 0 ? 0.0 : 1e3 * seconds / static_cast<double>(crowd.ticks())};
    outputs.finish(report);
    return report;
}

}  // namespace shamble::simulator
