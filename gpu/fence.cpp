#include "gpu/fence.hpp"

namespace shamble::gpu {

void Fence::place() {
    sync_.reset(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0));
    glObjectPtrLabel(sync_.get(), -1, "fence");
}

bool Fence::passed() const {
    return !sync_ || glClientWaitSync(sync_.get(), GL_SYNC_FLUSH_COMMANDS_BIT, 0) != GL_TIMEOUT_EXPIRED;
}

void Fence::wait() const {
    constexpr GLuint64 second = 1'000'000'000;
    while (sync_ && glClientWaitSync(sync_.get(), GL_SYNC_FLUSH_COMMANDS_BIT, second) == GL_TIMEOUT_EXPIRED) {
    }
}

}  // namespace shamble::gpu
