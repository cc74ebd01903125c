#include "render/crowd/splat.hpp"

#include <cstddef>

#include "core/error.hpp"

namespace shamble::render {

Splat::Splat(Output output)
    : output_(output),
      small_(shaders::source, "render/crowd/splat.comp", {{"WIDE", 0}, {"OUTPUT", static_cast<int>(output)}}),
      wide_(shaders::source, "render/crowd/splat.comp", {{"WIDE", 1}, {"OUTPUT", static_cast<int>(output)}}) {
}

Splat Splat::with_references() {
    try {
        return Splat(gpu::device().atomics_64 ? Output::single_atomic : Output::two_passes);
    } catch (const DeviceError&) {
        return Splat(Output::two_passes);  // An extension may make a path faster, never be required.
    }
}

void Splat::draw(const TierLists& lists) const {
    const int passes = output_ == Output::two_passes ? 2 : 1;
    for (int pass = 0; pass < passes; ++pass) {
        if (output_ == Output::two_passes) {
            glProgramUniform1i(wide_.name(), 0, pass);
            glProgramUniform1i(small_.name(), 0, pass);
        }
        glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
        small_.dispatch_indirect(lists.plan(), offsetof(glsl::DrawPlan, small_splat_groups));
        glProgramUniform1i(wide_.name(), 1, 0);
        glProgramUniform1i(wide_.name(), 2, pass == 0 ? 1 : 0);
        wide_.dispatch_indirect(lists.plan(), offsetof(glsl::DrawPlan, wide_splat_groups));
        glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);
        glProgramUniform1i(wide_.name(), 1, 1);
        glProgramUniform1i(wide_.name(), 2, 0);
        wide_.dispatch_indirect(lists.plan(), offsetof(glsl::DrawPlan, vast_splat_groups));
    }
}

}  // namespace shamble::render
