#pragma once

namespace shamble::bench {

/// What this was built from: the commit, with "-dirty" after it if files were edited, or "unknown".
const char* commit();

}  // namespace shamble::bench
