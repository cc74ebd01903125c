#include "game/background_writes.hpp"

#include <array>
#include <ctime>
#include <exception>
#include <utility>

namespace shamble::game {

void BackgroundWrites::add(std::function<std::string()> write) {
    const std::lock_guard lock(mutex_);
    auto in_turn = [write = std::move(write), earlier = writes_.empty() ? std::shared_future<std::string>()
                                                                        : writes_.back()]() mutable {
        if (earlier.valid()) {
            std::exchange(earlier, {}).wait();
        }
        try {
            return std::exchange(write, {})();  // What it holds is freed here too.
        } catch (const std::exception& error) {
            return std::string(error.what());
        }
    };
    writes_.push_back(std::async(std::launch::async, std::move(in_turn)).share());
}

void BackgroundWrites::wait() {
    const std::lock_guard lock(mutex_);
    if (!writes_.empty()) {
        writes_.back().wait();
    }
}

std::vector<std::string> BackgroundWrites::take_messages() {
    const std::lock_guard lock(mutex_);
    std::vector<std::string> messages;
    for (; !writes_.empty() && writes_.front().wait_for(std::chrono::seconds(0)) == std::future_status::ready;
         writes_.pop_front()) {
        if (const std::string& message = writes_.front().get(); !message.empty()) {
            messages.push_back(message);
        }
    }
    return messages;
}

std::string local_time(const char* format) {
    const std::time_t now = std::time(nullptr);
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), format, std::localtime(&now))};
}

}  // namespace shamble::game
