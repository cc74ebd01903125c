#pragma once

#include <cstddef>
#include <functional>

namespace shamble {

/// Calls `job` once for each index below `count`, on every core. Rethrows the first job's exception.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& job);

}  // namespace shamble
