#pragma once

#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <string>
#include <vector>

#include "core/program.hpp"

namespace shamble::game {

/// Writes files one after another on other threads, so that no frame waits for the disk. The program waits
/// for them before it ends, also by a signal.
class BackgroundWrites {
public:
    /// `write` returns what the player is to be told, if anything, or throws InputError.
    void add(std::function<std::string()> write);
    void wait();
    /// What those that have ended returned or threw.
    std::vector<std::string> take_messages();

private:
    std::mutex mutex_;
    std::deque<std::shared_future<std::string>> writes_;
    OnStop on_stop_{[this] { wait(); }};
};

/// The local date and time, in a format of std::strftime.
std::string local_time(const char* format);

}  // namespace shamble::game
