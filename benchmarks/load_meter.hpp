#pragma once

#include "core/system.hpp"

namespace shamble::bench {

/// Measures how busy the rest of the machine is, from its construction on.
class LoadMeter {
public:
    /// The share of all the processors' time that other programs or a hypervisor took, from 0 to 1.
    double others_share() const;

private:
    ProcessorSeconds start_ = processor_seconds();
};

}  // namespace shamble::bench
