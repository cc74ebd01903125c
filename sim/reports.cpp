#include "sim/reports.hpp"

#include <algorithm>

#include "shaders/shared/sim_bindings.h"
#include "shaders/shared/sim_rules.h"
#include "sim/units.hpp"

namespace shamble::sim {
namespace {

constexpr float hardest_push = 3.0F;  ///< metres a second

Press press_in(const glsl::Report& report) {
    Press press{.push = glm::vec2(report.push_x, report.push_y) / (metre_a_second * glsl::mass_units)};
    press.push *= hardest_push / std::max(glm::length(press.push), hardest_push);
    for (std::size_t octant = 0; octant < Press::octants; ++octant) {
        press.mass[octant] = static_cast<float>(report.mass[octant]) / glsl::mass_units;
        if (report.nearest_complement[octant] != 0) {
            press.nearest[octant] = static_cast<float>(~report.nearest_complement[octant]) / metre;
        }
    }
    return press;
}

std::vector<RayHit> ray_hits_in(const glsl::Report& report, std::span<const Ray> rays) {
    std::vector<RayHit> hits;
    for (std::uint32_t ray = 0; ray < rays.size(); ++ray) {
        if (report.ray_distance_complement[ray] != 0) {
            const float distance = static_cast<float>(~report.ray_distance_complement[ray]) / metre;
            hits.push_back({.ray = ray,
                            .id = ~report.ray_id_complement[ray],
                            .distance = distance,
                            .point = rays[ray].origin + distance * unit_vector(rays[ray].direction)});
        }
    }
    return hits;
}

}  // namespace

Reports::Reports() : open_("report", 1), slots_(event_delay_ticks) {}

void Reports::bind() const {
    open_.bind_storage(glsl::sim_report_block);
}

Events Reports::events_of(std::uint64_t tick, std::uint32_t alive_before) const {
    const Slot& slot = slots_[tick % slots_.size()];
    const glsl::Report report = slot.report.get().front();
    return {.tick = tick,
            .alive = alive_before + report.spawned - report.kills - report.arrivals,
            .spawned = report.spawned,
            .kills = report.kills,
            .hits = report.hits,
            .bites = report.bites,
            .arrivals = report.arrivals,
            .press = press_in(report),
            .ray_hits = ray_hits_in(report, slot.rays)};
}

Events Reports::finish_tick(std::span<const Ray> rays) {
    Slot& slot = slots_[ticks_ % slots_.size()];
    Events due;
    if (ticks_ >= slots_.size()) {
        due = events_of(ticks_ - slots_.size(), alive_);
        alive_ = due.alive;
        kills_ += due.kills;
        texels_ = slot.report.get().front().texels;
    }
    slot.report.request(open_);
    open_.fill(0);
    slot.rays.assign(rays.begin(), rays.end());
    slot.appended = std::exchange(appended_, 0);
    ++ticks_;
    return due;
}

std::uint64_t Reports::most_texels() const {
    std::uint64_t most = texels_ + appended_;
    for (const Slot& slot : slots_) {
        most += slot.appended;
    }
    return most;
}

std::vector<Events> Reports::pending() const {
    std::vector<Events> events;
    for (std::uint64_t tick = ticks_ - std::min<std::uint64_t>(ticks_, slots_.size()); tick < ticks_;
         ++tick) {
        events.push_back(events_of(tick, events.empty() ? alive_ : events.back().alive));
    }
    return events;
}

std::uint32_t Reports::alive() const {
    const std::uint32_t after_last_tick = ticks_ == 0 ? 0 : pending().back().alive;
    return after_last_tick + open_.read().front().spawned;
}

}  // namespace shamble::sim
