#pragma once

#include <bitset>

#include "gpu/program.hpp"
#include "gpu/readback.hpp"
#include "render/frame.hpp"
#include "render/prefixed_list.hpp"
#include "shaders/shared/crowd_draw.h"
#include "shaders/source.hpp"

namespace shamble::render {

/// Culls a frame's characters and sorts them into tiers, all on the GPU: the cull, plan and sort passes.
class TierLists {
public:
    // What finds no room is drawn another way, so these bound memory and lose nothing.
    static constexpr std::uint32_t most_mesh_candidates = 16'384;
    static constexpr std::uint32_t most_traced_quads = 32'768;
    static constexpr std::uint32_t most_wide_splats = 131'072;

    void set_scenery(std::span<const Actor> props);

    /// Binds the frame's zombies, corpses and actors.
    void bind_sources(const Frame& frame);

    /// Whether the scenery or one of the bound frame's actors is this character.
    bool has_actor(std::size_t character) const { return in_scenery_[character] || in_frame_[character]; }

    /// Lists what the bound view sees, and leaves the lists bound and ready for indirect commands.
    /// With occlusion culling, the occluders must be bound.
    void build(const Frame& frame, const CrowdSettings& settings);

    /// Holds a glsl::DrawPlan.
    const gpu::RawBuffer& plan() const { return plan_; }

    /// No build so far has listed more characters.
    std::uint32_t most_listed() const { return static_cast<std::uint32_t>(long_list_.size()); }

    /// Starts the counts of the last build on their way to the CPU, and returns the latest that arrived.
    DrawnCounts poll_counts();
    /// The counts of the last build. Waits for the GPU.
    DrawnCounts read_counts() const;

private:
    void cull(std::uint32_t source, std::uint32_t most, std::uint32_t count_buffer) const;
    DrawnCounts counts_of(const glsl::DrawPlan& plan) const;

    gpu::ComputeProgram cull_{shaders::source, "render/crowd/cull.comp"};
    gpu::ComputeProgram plan_program_{shaders::source, "render/crowd/plan.comp"};
    gpu::ComputeProgram sort_{shaders::source, "render/crowd/sort.comp"};
    gpu::Buffer<glsl::Tiers> tiers_{"tiers", 1};
    gpu::Buffer<glsl::DrawPlan> plan_{"draw plan", 1};
    PrefixedList<glsl::Actor> actors_{"actors"};
    std::bitset<glsl::most_characters> in_scenery_;
    std::bitset<glsl::most_characters> in_frame_;
    gpu::Buffer<std::uint32_t> long_list_{"long list", 1};
    gpu::Buffer<std::uint32_t> short_list_{"short list", 1};
    gpu::Buffer<glsl::PosedMesh> posed_meshes_{"posed meshes", most_mesh_candidates};
    std::uint32_t wide_splat_room_ = 0;
    gpu::Readback<glsl::DrawPlan> counts_on_the_way_{"drawn counts"};
    DrawnCounts latest_counts_;
};

}  // namespace shamble::render
