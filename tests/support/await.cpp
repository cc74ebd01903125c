#include <chrono>
#include <stdexcept>
#include <thread>

#include "tests/support/virtual_screen.hpp"

namespace shamble::test {

void await(const std::string& what, const std::function<bool()>& happened) {
    for (int tries = 0; !happened(); ++tries) {
        if (tries == 2400) {
            throw std::runtime_error("gave up waiting for " + what);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
}

}  // namespace shamble::test
