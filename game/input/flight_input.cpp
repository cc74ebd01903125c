#include "game/input/flight_input.hpp"

namespace shamble::input {

FlightInput read_flight(const Devices& devices, const Preferences& preferences, float seconds) {
    const Bindings& bindings = preferences.bindings;
    const auto amount = [&](Action action) { return devices.held(bindings, action) ? 1.0F : 0.0F; };
    return {.move = {read_move(devices, bindings), amount(Action::fly_up) - amount(Action::fly_down)},
            .turn = read_turn(devices, devices.raw().mouse_move, preferences, seconds),
            .zoom = devices.raw().scroll,
            .fast = devices.held(bindings, Action::fly_fast)};
}

}  // namespace shamble::input
