#include "gpu/work_counters.hpp"

#include <cstdio>
#include <exception>

#include "gpu/program.hpp"
#include "gpu/shader_reload.hpp"

namespace shamble::gpu {

WorkCounters::WorkCounters(GLuint binding, std::size_t kinds)
    : counts_("work counts", kinds), dispatches_before_(dispatch_count()) {
    counts_.bind_storage(binding);
    relink_programs_testing("COUNTS_WORK", true);
}

WorkCounters::~WorkCounters() {
    try {
        relink_programs_testing("COUNTS_WORK", false);
    } catch (const std::exception& error) {
        // They have all been linked so before, so only a lost device gets here.
        std::fprintf(stderr, "%s\n", error.what());
    }
}

std::uint64_t WorkCounters::dispatches() const {
    return dispatch_count() - dispatches_before_;
}

}  // namespace shamble::gpu
