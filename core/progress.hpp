#pragma once

#include <string>

namespace shamble {

/// Shows how far long work is, on standard error: a bar on a terminal, otherwise a line now and then.
class ProgressBar {
public:
    explicit ProgressBar(std::string label);
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    /// `done` goes from 0 to 1.
    void show(double done);

private:
    std::string label_;
    double shown_at_;
    bool drawn_ = false;
};

}  // namespace shamble
