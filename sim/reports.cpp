#include "sim/reports.hpp"

#include <algorithm>
#include <cstring>
#include <glm/gtc/type_ptr.hpp>
#include <numeric>

#include "shaders/shared/sim_bindings.h"
#include "sim/state_textures.hpp"
#include "sim/strike_list.hpp"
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

constexpr std::size_t usual_answer_words = 256;
constexpr std::size_t report_words = sizeof(glsl::Report) / sizeof(std::uint32_t);

glsl::Report report_in(std::span<const std::uint32_t> words) {
    glsl::Report report;
    std::memcpy(&report, words.data(), sizeof report);
    return report;
}

/// From the first list that holds all of its own.
std::vector<Kill> kills_in(const glsl::Report& report, std::span<const std::uint32_t> lists) {
    const auto* const count = std::ranges::find_if(
        report.kills_listed, [](std::uint32_t listed) { return listed <= glsl::kill_list_size; });
    std::vector<Kill> kills(count != std::end(report.kills_listed) ? *count : 0);
    for (std::size_t place = 0; place < kills.size(); ++place) {
        const std::size_t entry = (count - report.kills_listed) * glsl::kill_list_size + place;
        const glsl::Body body = glsl::unpack_body(glm::make_vec4(&lists[4 * entry]));
        kills[place] = {body.id, to_metres(body.position),
                        static_cast<float>(body.level * glsl::level_height) / glsl::height_units,
                        static_cast<Kind>(body.kind), static_cast<Cause>(body.fuel)};
    }
    std::ranges::sort(kills, {}, &Kill::id);
    return kills;
}

void add_changes(const glsl::Report& report, Reports::Totals& totals) {
    totals.kills += report.kills;
    totals.arrivals += report.arrivals;
    std::ranges::transform(totals.alive_by_kind, report.kind_changes, totals.alive_by_kind.begin(),
                           std::plus());
}

}  // namespace

Zombie zombie_of(glm::uvec4 body_texel, glm::uvec4 motion_texel, const glsl::CrowdConstants& rules,
                 bool rich) {
    const glsl::Body body = glsl::unpack_body(body_texel);
    const glsl::Motion motion = glsl::unpack_motion(motion_texel);
    const bool flees = body.state == glsl::state_chase && motion.group == no_group &&
                       glsl::unpack_traits(rules.kinds[body.kind].traits).behaviour == glsl::behaviour_flee;
    return {.id = body.id,
            .position = to_metres(body.position),
            .velocity = glm::vec2(motion.move) / metre_a_second,
            .heading = static_cast<float>(motion.heading) * (2.0F * pi / glsl::units_per_turn),
            .kind = static_cast<Kind>(body.kind),
            .state = flees                                ? State::flee
                     : body.state == glsl::state_mantling ? State::climbing
                                                          : static_cast<State>(body.state),
            .health = static_cast<int>(motion.health),
            .height = static_cast<float>(glsl::height_of(body, motion)) / glsl::height_units,
            .group = static_cast<std::uint8_t>(rich ? motion.group : 0)};
}

Reports::Reports(const glsl::CrowdConstants& rules, bool rich)
    : rules_(rules), rich_(rich), open_("report", report_words + kill_list_words(rules) + most_answer_words) {
    while (slots_.size() < event_delay_ticks) {
        slots_.push_back({gpu::Readback<std::uint32_t>(
            "report readback", report_words + kill_list_words(rules) + usual_answer_words)});
    }
}

void Reports::bind() const {
    open_.bind_storage(glsl::sim_report_block);
}

std::size_t Reports::words_of(const Slot& slot) const {
    return report_words + (slot.strikes.empty()
                               ? kill_list_words(rules_)
                               : slot.strikes.back().answer + answer_words_of(slot.strikes.back()));
}

/// Rays come first in a list, so `number` is a ray's own.
void Reports::add_answer(const glsl::Strike& strike, std::span<const std::uint32_t> answer,
                         std::uint32_t number, Events& events) const {
    if (strike.type == glsl::strike_target) {
        events.target_bites.push_back(answer[0]);
    } else if (strike.type == glsl::strike_count) {
        events.counts.push_back(answer[0]);
    } else if (answer.size() == glsl::nearest_answer_words) {
        events.nearest.push_back(answer[0] == 0
                                     ? std::nullopt
                                     : std::optional(zombie_of(glm::make_vec4(&answer[2]),
                                                               glm::make_vec4(&answer[6]), rules_, rich_)));
    } else if (answer.size() == glsl::ray_answer_words && answer[0] != 0) {
        const float distance = static_cast<float>(~answer[0]) / metre;
        events.ray_hits.push_back({.ray = number,
                                   .id = ~answer[1],
                                   .distance = distance,
                                   .point = strike.origin_in_metres + distance * strike.direction,
                                   .height = strike.height / metre + distance * strike.slope});
    }
}

Events Reports::events_of(std::uint64_t tick, Totals& totals) const {
    const Slot& slot = slots_[tick % slots_.size()];
    const glsl::Report report = report_in(slot.words.get());
    const std::span<const std::uint32_t> after = slot.words.get().subspan(report_words);
    add_changes(report, totals);
    Events events{.tick = tick,
                  .alive = std::reduce(totals.alive_by_kind.begin(), totals.alive_by_kind.end()),
                  .spawned = report.spawned,
                  .kills = report.kills,
                  .hits = report.hits,
                  .bites = report.bites,
                  .arrivals = report.arrivals,
                  .press = press_in(report),
                  .alive_by_kind = totals.alive_by_kind,
                  .kills_by_cause = std::to_array(report.kills_by_cause),
                  .turned = report.turned,
                  .shots = report.shots,
                  .killed = kills_in(report, after),
                  .barriers = slot.barriers,
                  .broken_cells = slot.broken_cells};
    for (std::uint32_t number = 0; number < slot.strikes.size(); ++number) {
        const glsl::Strike& strike = slot.strikes[number];
        add_answer(strike, after.subspan(strike.answer, answer_words_of(strike)), number, events);
    }
    return events;
}

Events Reports::finish_tick(std::vector<glsl::Strike> strikes, Events of_barriers) {
    Slot& slot = slots_[ticks_ % slots_.size()];
    Events due;
    if (ticks_ >= slots_.size()) {
        due = events_of(ticks_ - slots_.size(), totals_);
        texels_ = report_in(slot.words.get()).texels;
    }
    slot.strikes = std::move(strikes);
    slot.barriers = std::move(of_barriers.barriers);
    slot.broken_cells = std::move(of_barriers.broken_cells);
    slot.appended = std::exchange(appended_, 0);
    make_room(slot.words, "report readback", words_of(slot));
    slot.words.request(open_, words_of(slot));
    open_.fill(0, 0, sizeof(GLuint) * words_of(slot));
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
    Totals totals = totals_;
    for (std::uint64_t tick = ticks_ - std::min<std::uint64_t>(ticks_, slots_.size()); tick < ticks_;
         ++tick) {
        events.push_back(events_of(tick, totals));
    }
    return events;
}

Reports::Totals Reports::totals() const {
    Totals totals = totals_;
    for (std::size_t slot = 0; slot < std::min<std::uint64_t>(ticks_, slots_.size()); ++slot) {
        add_changes(report_in(slots_[slot].words.get()), totals);
    }
    add_changes(report_in(open_.read()), totals);
    return totals;
}

void Reports::transfer(Archive& archive) {
    archive.values(ticks_, appended_, totals_, texels_);
    for (Slot& slot : std::span(slots_).first(std::min<std::uint64_t>(ticks_, slots_.size()))) {
        archive.values(slot.appended);
        archive.list(slot.strikes, longest_strike_list);
        archive.require(std::ranges::all_of(slot.strikes, [this](const glsl::Strike& strike) {
            return report_words + strike.answer + answer_words_of(strike) <= open_.size();
        }));
        archive.list(slot.barriers, glsl::section_limit);
        std::uint32_t broken = slot.broken_cells.size();
        archive.values(broken);
        archive.require(broken <= 1U << 24U);
        slot.broken_cells.resize(broken);
        for (CellChange& change : slot.broken_cells) {
            archive.values(change.first_cell, change.cells, change.value.floor);
        }
        std::vector<std::uint32_t> words(words_of(slot));
        if (!archive.restoring()) {
            std::ranges::copy(slot.words.get().first(words.size()), words.begin());
        }
        archive.fixed(std::span(words));
        if (archive.restoring()) {
            archive.require(rules_.lists_kills != 0 || report_in(words).kills_listed[0] == 0);
            glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
            open_.write(words);
            make_room(slot.words, "report readback", words.size());
            slot.words.request(open_, words.size());
        }
    }
    archive.buffer(open_);
}

}  // namespace shamble::sim
