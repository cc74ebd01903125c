// A test that opens a screen is skipped, so nothing else here is reached. scripts/windows/try_zip.sh plays in
// Wine's windows instead.

#include "tests/support/system.hpp"
#include "tests/support/virtual_screen.hpp"

namespace shamble::test {

struct VirtualScreen::Server {};

VirtualScreen::VirtualScreen(int /*width*/, int /*height*/) {
    need_posix("X server");
}

VirtualScreen::~VirtualScreen() = default;
std::string VirtualScreen::variable() const {
    return {};
}
void VirtualScreen::set_dpi(int /*dpi*/) const {}
void VirtualScreen::find_window() {}
std::pair<int, int> VirtualScreen::window_size() const {
    return {};
}
void VirtualScreen::await_frames(int /*count*/) const {}
void VirtualScreen::await_title(const std::string& /*start*/) const {}
void VirtualScreen::xdotool(std::string /*arguments*/) const {}
void VirtualScreen::minimise_window() const {}
void VirtualScreen::drop_file(const std::string& /*path*/) const {}
void VirtualScreen::close_window() const {}

}  // namespace shamble::test
