#include "core/progress.hpp"

#include <algorithm>
#include <cstdio>
#include <utility>

#include "core/system.hpp"
#include "core/trace.hpp"

namespace shamble {

ProgressBar::ProgressBar(std::string label) : label_(std::move(label)), shown_at_(trace::now()) {}

ProgressBar::~ProgressBar() {
    if (drawn_) {
        std::fputs("\r\033[K", stderr);
    }
}

void ProgressBar::show(double done) {
    static const bool terminal = standard_error_is_terminal();
    const double seconds_between = terminal ? 0.1 : 3.0;
    if (trace::now() - shown_at_ < seconds_between) {
        return;
    }
    shown_at_ = trace::now();
    constexpr std::size_t width = 30;
    done = std::clamp(done, 0.0, 1.0);
    std::string bar(static_cast<std::size_t>(done * width), '#');
    bar.resize(width, '.');
    std::fprintf(stderr, "%s [%s] %3.0f%%%c", label_.c_str(), bar.c_str(), 100 * done,
                 terminal ? '\r' : '\n');
    drawn_ = terminal;
}

}  // namespace shamble
