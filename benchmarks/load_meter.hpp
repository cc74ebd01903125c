#pragma once

namespace shamble::bench {

/// Measures how busy the rest of the machine is, from its construction on.
class LoadMeter {
public:
    /// The share of all the processors' time that other programs or a hypervisor took, from 0 to 1.
    double others_share() const;

private:
    /// Processor seconds.
    struct Reading {
        double all = 0.0;
        double others = 0.0;
    };
    static Reading read();

    Reading start_ = read();
};

}  // namespace shamble::bench
