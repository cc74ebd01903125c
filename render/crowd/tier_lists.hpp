#pragma once

#include "gpu/readback.hpp"
#include "render/frame.hpp"
#include "render/prefixed_list.hpp"
#include "render/program_variants.hpp"
#include "shaders/shared/crowd_draw.h"

namespace shamble::render {

/// Whose view a list is for. The moon's and the one from overhead keep only those whose shadows the eye
/// could see.
enum class CullView : std::uint8_t { eye, torch, moon, overhead };

/// Culls a frame's characters and ranks them into tiers, all on the GPU.
class TierLists {
public:
    void set_scenery(std::span<const Actor> props);

    /// Binds the frame's zombies, corpses and actors, and finds the bounds of the zombies' runs.
    void bind_sources(const Frame& frame);

    /// Lists what the bound view sees, and leaves the lists bound and ready for indirect commands. It fills
    /// in the counts of `tiers`.
    void build(const Frame& frame, glsl::Tiers tiers, CullView viewer);

    /// For the specks, which are drawn from the runs.
    void bind_runs() const;

    /// Holds a glsl::DrawPlan.
    const gpu::RawBuffer& plan() const { return plan_; }

    /// The bound frame has no more characters.
    std::uint32_t most_listed() const { return most_listed_; }

    /// Starts the totals of the last build on their way to the CPU, and returns the latest that arrived.
    glsl::DrawTotals poll_totals();
    /// The totals of the last build. Waits for the GPU.
    glsl::DrawTotals read_totals() const { return plan_.read().front().totals; }

private:
    void cull(const Frame& frame, CullView viewer);

    gpu::ComputeProgram bound_runs_{shaders::source, "render/crowd/bound_runs.comp"};
    ProgramVariants cull_runs_{"render/crowd/cull_runs.comp"};
    ProgramVariants cull_{"render/crowd/cull.comp"};
    gpu::ComputeProgram measure_{shaders::source, "render/crowd/measure.comp"};
    gpu::ComputeProgram plan_program_{shaders::source, "render/crowd/plan.comp"};
    gpu::ComputeProgram sort_{shaders::source, "render/crowd/sort.comp"};
    gpu::Buffer<glsl::Tiers> tiers_{"tiers", 1};
    gpu::Buffer<glsl::DrawPlan> plan_{"draw plan", 1};
    PrefixedList<glsl::Actor> actors_{"actors"};
    std::uint32_t scenery_count_ = 0;
    std::uint32_t most_listed_ = 0;
    gpu::Buffer<glm::uvec4> run_bounds_{"bounds of runs", 1};
    gpu::Buffer<glm::uvec4> run_lists_{"lists of runs", 1};
    gpu::Buffer<std::uint32_t> lists_{"lists of tiers", 1};
    gpu::Readback<glsl::DrawTotals> totals_on_the_way_{"drawn counts"};
    glsl::DrawTotals latest_totals_{};
};

}  // namespace shamble::render
