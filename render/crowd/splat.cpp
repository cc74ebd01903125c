#include "render/crowd/splat.hpp"

#include <cstddef>

#include "core/error.hpp"

namespace shamble::render {

Splat::Programs::Programs(bool wide_atomics)
    : atomics_64(wide_atomics),
      small(shaders::source, "render/crowd/splat.comp", {{"WIDE", 0}, {"ATOMICS_64", wide_atomics}}),
      wide(shaders::source, "render/crowd/splat.comp", {{"WIDE", 1}, {"ATOMICS_64", wide_atomics}}) {}

Splat::Programs Splat::best_programs() {
    try {
        return Programs(gpu::device().atomics_64);
    } catch (const DeviceError&) {
        return Programs(false);  // An extension may make a path faster, never be required.
    }
}

Splat::Splat() : programs_(best_programs()) {}

void Splat::draw(const TierLists& lists) const {
    const int passes = programs_.atomics_64 ? 1 : 2;
    for (int pass = 0; pass < passes; ++pass) {
        if (!programs_.atomics_64) {
            glProgramUniform1i(programs_.wide.name(), 0, pass);
            glProgramUniform1i(programs_.small.name(), 0, pass);
        }
        glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
        programs_.wide.dispatch_indirect(lists.plan(), offsetof(glsl::DrawPlan, wide_splat_groups));
        programs_.small.dispatch_indirect(lists.plan(), offsetof(glsl::DrawPlan, small_splat_groups));
    }
}

}  // namespace shamble::render
