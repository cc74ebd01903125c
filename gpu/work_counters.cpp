#include "gpu/work_counters.hpp"

#include "gpu/program.hpp"
#include "gpu/shader_reload.hpp"

namespace shamble::gpu {

WorkCounters::WorkCounters(GLuint binding, std::size_t kinds)
    : counts_("work counts", kinds), dispatches_before_(dispatch_count()) {
    counts_.bind_storage(binding);
    relink_programs_testing("COUNTS_WORK", true);
}

WorkCounters::~WorkCounters() {
    relink_programs_testing("COUNTS_WORK", false);
}

std::uint64_t WorkCounters::dispatches() const {
    return dispatch_count() - dispatches_before_;
}

}  // namespace shamble::gpu
