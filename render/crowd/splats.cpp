#include "render/crowd/splats.hpp"

#include <array>
#include <cstddef>

namespace shamble::render {
namespace {

std::size_t offset_of_batch(std::uint32_t batch) {
    return offsetof(glsl::DrawPlan, batches) + batch * sizeof(glsl::SplatBatch);
}

}  // namespace

void Splats::draw(const TierLists& lists, Output output, bool sifts) {
    const gpu::ComputeProgram& splat = splat_.with({{"OUTPUT", static_cast<int>(output)}});
    std::vector<std::uint32_t> drawn;
    const auto draw_batches = [&](std::span<const std::uint32_t> batches) {
        glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);
        for (const std::uint32_t batch : batches) {
            glProgramUniform1ui(splat.name(), 1, batch);
            splat.dispatch_indirect(lists.plan(),
                                    offset_of_batch(batch) + offsetof(glsl::SplatBatch, groups));
            drawn.push_back(batch);
        }
    };
    if (output == Output::two_passes) {
        glProgramUniform1i(splat.name(), 0, 0);
    }
    draw_batches(std::array{glsl::vast_splats, glsl::wide_splats, glsl::more_small_splats});
    if (sifts) {
        for (std::uint32_t round = 0; round < glsl::sift_rounds; ++round) {
            draw_batches(sift(lists, round));
        }
    } else {
        draw_batches(std::array{glsl::narrow_splats, glsl::small_splats});
    }
    if (output == Output::two_passes) {
        glProgramUniform1i(splat.name(), 0, 1);
        draw_batches(std::exchange(drawn, {}));
    }
}

std::array<std::uint32_t, 2> Splats::sift(const TierLists& lists, std::uint32_t round) const {
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    glProgramUniform1ui(sift_.name(), 2, round);
    std::array batches{glsl::narrow_splats, glsl::small_splats};
    for (std::uint32_t& batch : batches) {
        glProgramUniform1ui(sift_.name(), 1, batch);
        batch = glsl::sifted_batch(batch, round);
        sift_.dispatch_indirect(lists.plan(),
                                offset_of_batch(batch) + offsetof(glsl::SplatBatch, sift_groups));
    }
    return batches;
}

void Splats::draw_specks(const TierLists& lists, bool writes_references) const {
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
    lists.bind_runs();
    glProgramUniform1i(specks_.name(), 0, writes_references ? 1 : 0);
    specks_.dispatch_indirect(lists.plan(), offsetof(glsl::DrawPlan, far_run_groups));
}

}  // namespace shamble::render
