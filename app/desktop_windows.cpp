#include "app/desktop.hpp"

namespace shamble::app {

/// Here run_reporting_errors does so, for every error.
void show_error_if_no_terminal(const std::string& /*title*/, const std::string& /*text*/) {}

struct X11Scale::Connection {};

X11Scale::X11Scale() = default;
X11Scale::~X11Scale() = default;

std::optional<float> X11Scale::take_change() {
    return std::nullopt;
}

}  // namespace shamble::app
