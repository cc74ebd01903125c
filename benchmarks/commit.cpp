#include "benchmarks/commit.hpp"

namespace shamble::bench {

const char* commit() {
    return
#include "commit.inc"
        ;
}

}  // namespace shamble::bench
