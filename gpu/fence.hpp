#pragma once

#include <glad/gl.h>

#include <memory>
#include <type_traits>

namespace shamble::gpu {

/// A point in the GPU's work. One that was never placed counts as passed.
class Fence {
public:
    /// Marks the end of the commands issued so far.
    void place();
    bool passed() const;
    void wait() const;

private:
    struct Delete {
        void operator()(GLsync sync) const { glDeleteSync(sync); }
    };
    std::unique_ptr<std::remove_pointer_t<GLsync>, Delete> sync_;
};

}  // namespace shamble::gpu
