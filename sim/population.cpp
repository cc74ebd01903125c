#include "sim/population.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "gpu/memory.hpp"
#include "shaders/shared/sim_bindings.h"
#include "shaders/source.hpp"
#include "sim/state_textures.hpp"

namespace shamble::sim {
namespace {

constexpr int hashed_by_a_thread = 16;
constexpr std::size_t spare_bytes_a_zombie = 2;  ///< for corpses
constexpr std::size_t spare_bytes = 4 << 20U;    ///< for part-filled rows, the census and the small buffers

const PopulationDefinition& checked_against_device(const PopulationDefinition& definition) {
    if (definition.workgroup_size < 32 || definition.workgroup_size > 1024) {
        throw InputError("the workgroup size is {}; it must be from 32 to 1024", definition.workgroup_size);
    }
    gpu::require_room_for_horde(definition.capacity, [&](std::uint32_t count) -> std::optional<std::size_t> {
        const std::size_t entries = Grid::entries_for(definition.cell_size, definition.world, count);
        // Of any block or buffer texture: a table, or a word for each zombie after a short header.
        const std::size_t longest = std::max<std::size_t>(entries, count + 16);
        if (sizeof(GLuint) * longest > gpu::device().largest_storage_block ||
            longest > largest_texel_buffer() ||
            glsl::state_texel(count).y >= gpu::device().largest_texture_side) {
            return std::nullopt;
        }
        const std::size_t each = sizeof(glm::uvec4) * (definition.with_motion ? 4 : 2) + sizeof(GLuint) +
                                 spare_bytes_a_zombie + definition.other_bytes_a_zombie;
        return definition.other_bytes + spare_bytes + 2 * sizeof(GLuint) * entries + each * count;
    });
    return definition;
}

}  // namespace

Population::Population(const PopulationDefinition& definition)
    : definition_(checked_against_device(definition)),
      scatters_to_blocks_(gpu::device().kernels == gpu::Kernels::cpu &&
                          sizeof(glm::uvec4) * definition.capacity <= gpu::device().largest_storage_block),
      bodies_(state_texture("bodies", definition.capacity)),
      motions_(definition.with_motion ? state_texture("motions", definition.capacity) : gpu::Texture()),
      sorted_bodies_("sorted bodies", definition.capacity),
      sorted_motions_("sorted motions", definition.with_motion ? definition.capacity : 0),
      ranks_("ranks in cells", definition.capacity),
      grid_(definition.cell_size, definition.world, definition.capacity),
      headcount_("headcount", 1),
      count_(make_program("sim/count.comp")),
      scatter_(make_program("sim/scatter.comp")),
      hash_(make_program("sim/hash.comp")) {}

gpu::ComputeProgram Population::make_program(std::string_view name) const {
    return {shaders::source,
            name,
            {{"GROUP_SIZE", definition_.workgroup_size},
             {"WITH_MOTION", definition_.with_motion ? 1 : 0},
             {"STORES_TO_BLOCKS", scatters_to_blocks_ ? 1 : 0},
             {"ZOMBIES_A_THREAD", hashed_by_a_thread}}};
}

void Population::bind() const {
    bodies_.bind_image(glsl::sim_body_unit, GL_READ_WRITE);
    sorted_bodies_.bind_texels(glsl::sim_sorted_body_unit);
    if (definition_.with_motion) {
        motions_.bind_image(glsl::sim_motion_unit, GL_READ_WRITE);
        sorted_motions_.bind_texels(glsl::sim_sorted_motion_unit);
    }
    ranks_.bind_storage(glsl::sim_ranks_block);
    headcount_.bind_storage(glsl::sim_headcount_block);
    grid_.bind();
}

void Population::cover(const Rectangle& area, std::uint32_t most) {
    most_ = most;
    must_count_ = grid_.cover(area, most) || must_count_;
}

void Population::sort(gpu::PassTimer& timer) {
    if (must_count_) {
        const gpu::Pass pass(timer, "count");
        grid_.clear();
        await_passes();
        count_.dispatch_threads(most_);
        must_count_ = false;
    }
    {
        const gpu::Pass pass(timer, "scan");
        grid_.scan();
    }
    const gpu::Pass pass(timer, "scatter");
    if (scatters_to_blocks_) {
        sorted_bodies_.bind_storage(glsl::sim_own_block);
        sorted_motions_.bind_storage(glsl::sim_second_own_block);
    }
    ranks_.bind_texels(glsl::sim_own_unit);
    await_passes();
    scatter_.dispatch_threads(most_);
}

CrowdTextures Population::textures() const {
    return {bodies_.name(), motions_.name(), headcount_.name(), most_};
}

void Population::admit(std::uint32_t more) {
    const glsl::TexelCounts before = headcount_.read().front();
    headcount_.write({.in_use = before.in_use + before.appended + more});
    must_count_ = true;
}

std::uint32_t Population::in_use() const {
    return headcount_.read().front().in_use;
}

std::uint64_t Population::hash() const {
    const gpu::Buffer<std::uint32_t> sums("state hash", 2);
    bind();
    sums.bind_storage(glsl::sim_own_block);
    await_passes();
    hash_.dispatch_threads(most_ / hashed_by_a_thread + 1);
    const std::vector<std::uint32_t> halves = sums.read();
    return std::uint64_t{halves[0]} << 32U | halves[1];
}

void Population::transfer(Archive& archive) {
    archive.values(most_);
    archive.buffer(headcount_);
    archive.require(in_use() <= most_ && most_ <= definition_.capacity);
    for (const gpu::Texture* texture : {&bodies_, &motions_}) {
        archive.texture<glm::uvec4>(*texture, rows_holding(in_use()));
    }
    grid_.transfer(archive);
    must_count_ = must_count_ || archive.restoring();
}

std::vector<glm::uvec4> Population::read(const gpu::Texture& texture) const {
    const std::uint32_t count = in_use();
    if (count == 0) {
        return {};
    }
    std::vector<glm::uvec4> texels = texture.read<glm::uvec4>(rows_holding(count));
    texels.resize(count);
    return texels;
}

}  // namespace shamble::sim
