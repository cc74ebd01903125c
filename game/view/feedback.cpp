#include "game/view/feedback.hpp"

#include <map>

namespace shamble::view {

std::vector<const rules::GameEvent*> noticed_events(std::span<const rules::GameEvent> events,
                                                    glm::vec3 point) {
    std::vector<const rules::GameEvent*> noticed;
    for (const rules::GameEvent& event : events) {
        noticed.push_back(&event);
    }
    std::ranges::stable_sort(noticed, {},
                             [point](const auto* event) { return glm::distance(event->position, point); });
    std::map<rules::EventKind, int> counts;
    std::erase_if(noticed, [&counts](const auto* event) {
        return ++counts[event->kind] > feedback_for(*event).most_a_tick;
    });
    return noticed;
}

}  // namespace shamble::view
