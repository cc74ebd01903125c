#include "game/view/wreckage.hpp"

#include <algorithm>

#include "core/random.hpp"

namespace shamble::view {
namespace {

constexpr float farthest_rubble = 90.0F;  ///< metres from the eye
constexpr std::size_t most_heaps = 400;   ///< in a frame
constexpr int heaps_a_barrier = 8;        ///< once it is broken
constexpr float rubble_apron = 0.3F;      ///< metres from a barrier's face
constexpr float largest_rubble = 0.5F;    ///< as the model's scale; low enough to walk through

}  // namespace

void add_wreckage(const rules::World& world, glm::vec3 eye, const render::PropCharacters& props,
                  std::vector<render::Actor>& actors) {
    const auto rubble = props.find("rubble");
    std::vector<const rules::Barrier*> near;
    for (const auto& [corner, barrier] : world.barriers) {
        if (rubble != props.end() &&
            glm::distance(glm::vec3(barrier.area.centre(), barrier.foot), eye) < farthest_rubble) {
            near.push_back(&barrier);
        }
    }
    std::ranges::sort(near, {}, [eye](const rules::Barrier* barrier) {
        return glm::distance(barrier->area.centre(), glm::vec2(eye));
    });
    near.resize(std::min(near.size(), most_heaps / heaps_a_barrier));
    for (const rules::Barrier* barrier : near) {
        const Rectangle& area = barrier->area;
        Random random(static_cast<std::uint64_t>(20.0F * area.low.x) << 32U |
                      static_cast<std::uint64_t>(20.0F * area.low.y));
        const int across = area.size().x < area.size().y ? 0 : 1;
        for (int heap = 0; heap < heaps_a_barrier; ++heap) {
            glm::vec2 place =
                area.low + area.size() * glm::vec2{random.between(0.1F, 0.9F), random.between(0.1F, 0.9F)};
            place[across] =
                heap % 2 == 0 ? area.low[across] - rubble_apron : area.high[across] + rubble_apron;
            const float heading = random.between(0.0F, 2.0F * pi);
            const float size = largest_rubble * random.between(0.5F, 1.0F);
            // Each begins to grow a little after the last.
            const float grown =
                std::min(2.0F * barrier->damage - static_cast<float>(heap) / heaps_a_barrier, 1.0F);
            if (grown > 0.1F) {
                actors.push_back({.position = {place, barrier->foot},
                                  .heading = heading,
                                  .character = rubble->second,
                                  .scale = grown * size});
            }
        }
    }
}

}  // namespace shamble::view
