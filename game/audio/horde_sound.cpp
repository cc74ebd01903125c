#include "game/audio/horde_sound.hpp"

#include <algorithm>
#include <cmath>

#include "core/geometry.hpp"

namespace shamble::audio {
namespace {

struct HordeTuning {
    float mouth_height = 1.6F;  ///< metres

    float snarl_range = 3.0F;          ///< metres; farther ones groan
    glm::vec2 snarl_rest{1.0F, 2.4F};  ///< seconds in one direction, least and most
    glm::vec2 groan_rest{2.0F, 5.0F};
    glm::vec2 shared_rest{0.2F, 0.7F};  ///< seconds between any two cries
    glm::vec2 cry_gain{0.7F, 1.0F};

    float softening = 15.0F;            ///< metres within which coming closer adds little to the roar
    float half_power_intensity = 6.0F;  ///< zombies over m²: 15,000 of them at 50 m
    float least_chorus = 60.0F;         ///< with fewer zombies than about this, they are heard only singly
    float least_roar = 0.004F;          ///< a gain
    float glide = 0.4F;                 ///< seconds that the roar takes to follow the map
};

constexpr HordeTuning horde_tuning;

float draw_from(glm::vec2 range, Random& random) {
    return random.between(range.x, range.y);
}

}  // namespace

std::optional<Cry> NearZombies::update(const sim::Press& press, glm::vec2 player, float seconds) {
    shared_rest_ = std::max(shared_rest_ - seconds, 0.0F);
    std::size_t chosen = 0;
    std::optional<float> distance;
    for (std::size_t octant = 0; octant < rests_.size(); ++octant) {
        rests_[octant] = std::max(rests_[octant] - seconds, 0.0F);
        const std::optional<float> nearest = press.nearest[octant];
        if (nearest && rests_[octant] == 0.0F && (!distance || *nearest < *distance)) {
            chosen = octant;
            distance = nearest;
        }
    }
    if (!distance || shared_rest_ > 0.0F) {
        return std::nullopt;
    }

    const bool snarls = *distance < horde_tuning.snarl_range;
    rests_[chosen] = draw_from(snarls ? horde_tuning.snarl_rest : horde_tuning.groan_rest, random_);
    shared_rest_ = draw_from(horde_tuning.shared_rest, random_);
    const float angle =
        (static_cast<float>(chosen) + random_.between(-0.3F, 0.3F)) * 2.0F * pi / sim::Press::octants;
    const glm::vec2 place = player + *distance * direction_of_radians(angle);
    return Cry{snarls ? Sound::zombie_snarl : Sound::zombie_groan,
               {.position = glm::vec3(place, horde_tuning.mouth_height),
                .gain = draw_from(horde_tuning.cry_gain, random_)}};
}

std::array<Cue, DistantHorde::quarters> DistantHorde::update(
    const std::shared_ptr<const sim::DensityMap>& latest, glm::vec2 player, float seconds) {
    if (!scan_.map) {
        scan_ = {.map = latest, .player = player};
    }
    continue_scan();

    const float blend = 1.0F - std::exp(-seconds / horde_tuning.glide);
    std::array<Cue, quarters> cues;
    for (std::size_t quarter = 0; quarter < quarters; ++quarter) {
        Roar& roar = heard_[quarter];
        const Roar& target = scanned_[quarter];
        if (target.gain > 0.0F) {
            roar.offset =
                glm::mix(roar.offset, target.offset, roar.gain < horde_tuning.least_roar ? 1.0F : blend);
        }
        roar.gain = glm::mix(roar.gain, target.gain, blend);
        cues[quarter] = {.position = glm::vec3(player + roar.offset, horde_tuning.mouth_height),
                         .gain = roar.gain < horde_tuning.least_roar ? 0.0F : roar.gain};
    }
    return cues;
}

void DistantHorde::continue_scan() {
    if (!scan_.map || scan_.map->cells.x <= 0) {
        finish_scan();
        return;
    }
    const sim::DensityMap& map = *scan_.map;
    const float softening = std::max(horde_tuning.softening, 0.5F * map.cell_size);
    const std::size_t end = std::min(scan_.next_cell + most_cells_a_frame, map.zombies.size());
    for (std::size_t cell = scan_.next_cell; cell < end; ++cell) {
        if (map.count_with(sim::only_side(0), cell) == 0) {
            continue;
        }
        const auto zombies = static_cast<float>(map.count_with(sim::only_side(0), cell));
        const glm::vec2 centre = (glm::vec2(cell % map.cells.x, cell / map.cells.x) + 0.5F) * map.cell_size;
        const glm::vec2 offset = centre - scan_.player;
        const float intensity = zombies / (glm::dot(offset, offset) + softening * softening);
        Quarter& sum = scan_.sums[(offset.x < 0.0F ? 1 : 0) + (offset.y < 0.0F ? 2 : 0)];
        sum.intensity += intensity;
        sum.moment += intensity * offset;
        scan_.zombies += zombies;
    }
    scan_.next_cell = end;
    if (end == map.zombies.size()) {
        finish_scan();
    }
}

void DistantHorde::finish_scan() {
    float total = 0.0F;
    for (const Quarter& sum : scan_.sums) {
        total += sum.intensity;
    }
    const float chorus = scan_.zombies / (scan_.zombies + horde_tuning.least_chorus);
    for (std::size_t quarter = 0; quarter < quarters; ++quarter) {
        // Voices add in power. The whole levels off at 1, so that a million leave room for the weapons.
        const Quarter& sum = scan_.sums[quarter];
        const float power = sum.intensity / (total + horde_tuning.half_power_intensity);
        scanned_[quarter] =
            power > 0.0F ? Roar{chorus * std::sqrt(power), sum.moment / sum.intensity} : Roar{};
    }
    scan_ = {};
}

}  // namespace shamble::audio
