#include <algorithm>
#include <set>

#include "benchmarks/repulsion.hpp"
#include "core/random.hpp"
#include "shaders/shared/sim_bindings.h"
#include "shaders/source.hpp"
#include "sim/population.hpp"
#include "sim/state_textures.hpp"
#include "tests/sim/crowd_test.hpp"

namespace shamble::test {
namespace {

// Puts each point in place and then, after a sort, counts those within a metre along both axes and adds up
// their ids.
constexpr std::string_view probe_shader = R"(
#include "shaders/sim/grid.glsl"
#include "shaders/sim/state.glsl"
layout(local_size_x = 64) in;
layout(std430, binding = sim_own_block) buffer Points { ivec2 points[]; };
void main() {
    uint index = linear_thread();
    if (index >= headcount.in_use) { return; }
#if SORTED
    Body body = unpack_body(sorted_body(index));
    Neighbourhood around = neighbourhood_of(runs_round(body.position));
    ivec2 found = ivec2(0);
    for (uint place = 0u; place < around.size; ++place) {
        Body other = unpack_body(sorted_body(neighbour_index(around, place)));
        ivec2 apart = abs(other.position - body.position);
        found += max(apart.x, apart.y) <= units_per_metre ? ivec2(1, other.id) : ivec2(0);
    }
    points[body.id] = found;
#else
    imageStore(bodies, state_texel(index), uvec4(uvec2(points[index]), index, 0u));
#endif
})";

std::string_view with_probe(std::string_view name) {
    return name == "probe" ? probe_shader : shaders::source(name);
}

class Grid : public CrowdTest {
protected:
    /// Points in clumps all over a world, of which the grid is told to cover `covered` metres a side.
    void expect_brute_force_neighbours(std::uint32_t count, float world, float covered,
                                       std::uint32_t spare_room = 0) {
        constexpr int metre = 65536;
        Random random(count);
        std::vector<glm::ivec2> points(count);
        glm::ivec2 clump(0);
        for (glm::ivec2& point : points) {
            const auto anywhere = [&](float side) { return static_cast<int>(random.below(side * metre)); };
            clump =
                random.below(20) == 0 ? glm::ivec2{anywhere(world - 3.0F), anywhere(world - 3.0F)} : clump;
            point = clump + glm::ivec2{anywhere(3.0F), anywhere(3.0F)};
        }

        sim::Population population(
            {.capacity = count + spare_room, .world = glm::vec2(world), .with_motion = false});
        const gpu::Buffer<glm::ivec2> buffer("points", std::span<const glm::ivec2>(points));
        const auto probe = [&](int sorted) {
            buffer.bind_storage(glsl::sim_own_block);
            sim::await_passes();
            gpu::ComputeProgram(with_probe, "probe", {{"SORTED", sorted}}).dispatch_threads(count);
        };
        population.admit(count);
        population.cover({glm::vec2(0.0F), glm::vec2(covered)}, count + spare_room);
        population.bind();
        probe(0);
        population.sort(timer);
        probe(1);

        std::vector<glm::ivec2> expected(count, glm::ivec2(0));
        for (std::uint32_t one = 0; one < count; ++one) {
            const auto [x, y] = std::pair(points[one].x, points[one].y);
            const glm::ivec2* other = points.data();
            for (std::uint32_t id = 0; id < count; ++id, ++other) {
                if (std::abs(other->x - x) <= metre && std::abs(other->y - y) <= metre) {
                    expected[one] += glm::ivec2(1, id);
                }
            }
        }
        EXPECT_EQ(population.in_use(), count);
        EXPECT_TRUE(buffer.read() == expected) << count << " points in " << world << " m";
    }
};

TEST_F(Grid, FindsTheNeighboursThatBruteForceDoes) {
    for (const std::uint32_t count : {0, 1, 2, 127, 129, 1000, 8193}) {
        expect_brute_force_neighbours(count, 130.0F, 130.0F);
    }
}

TEST_F(Grid, FindsThemWhenItsRowsWrapInAHugeWorld) {
    expect_brute_force_neighbours(5003, 8192.0F, 8192.0F);
    expect_brute_force_neighbours(5003, 252.5F, 252.5F);
}

TEST_F(Grid, FindsThemWhenTheScanHasMoreGroupsThanAGroupHasThreads) {
    static_assert(1100 * 1100 > glsl::gpu_scan_group_size * glsl::scan_cells_a_group);
    for (const gpu::Kernels kernels : both_kernels) {
        gpu::use_kernels(kernels);
        expect_brute_force_neighbours(5003, 1100.0F, 1100.0F, 500'000);
    }
}

TEST_F(Grid, FindsThemOutsideTheAreaThatItCovers) {
    expect_brute_force_neighbours(1001, 60.0F, 20.0F);
}

TEST_F(Grid, GrowsWithTheCrowdAndNotWithTheMap) {
    EXPECT_LT(sim::Grid::entries_for(0.8F, glm::vec2(8192.0F), 100'000), 3 * 100'000);
}

TEST_F(Grid, RepelsPointsAsTheFormulaSays) {
    using bench::Repulsion;
    Repulsion points({.count = 777}, timer);
    const std::vector<glm::dvec2> before = points.positions();
    points.tick();
    const std::vector<glm::dvec2> after = points.positions();
    ASSERT_EQ(after.size(), 777U);
    for (std::size_t id = 0; id < before.size(); ++id) {
        glm::dvec2 velocity(Repulsion::pull, 0.0);
        for (const glm::dvec2 other : before) {
            const double gap = glm::distance(before[id], other);
            if (gap > 0.0 && gap < Repulsion::range) {
                velocity +=
                    (before[id] - other) / gap * (Repulsion::strength * (1.0 - gap / Repulsion::range));
            }
        }
        ASSERT_LT(glm::distance((after[id] - before[id]) * 60.0, velocity), 0.02) << "point " << id;
    }
}

TEST_F(Grid, RepelsAlikeWithAnyWorkgroupSizeAndKernels) {
    // A few points leave most of a group spare, and the ragged edges of many overflow what a group stages.
    for (const std::uint32_t count : {1, 33, 20'001}) {
        std::set<std::uint64_t> hashes;
        for (const gpu::Kernels kernels : both_kernels) {
            gpu::use_kernels(kernels);
            for (const int workgroup_size : {32, 1024}) {
                bench::Repulsion points({.count = count, .workgroup_size = workgroup_size}, timer);
                for (int tick = 0; tick < 30; ++tick) {
                    points.tick();
                }
                hashes.insert(points.state_hash());
            }
        }
        EXPECT_THAT(hashes, testing::ElementsAre(testing::Ne(0U))) << count << " points";
    }
}

// 32 threads a group, so that 65,535 groups don't hold them.
TEST_F(Grid, SplitsADispatchTooLongForOneAxis) {
    constexpr std::uint32_t count = 65'535 * 32 + 1001;
    bench::Repulsion split({.count = count, .workgroup_size = 32}, timer);
    bench::Repulsion whole({.count = count, .workgroup_size = 256}, timer);
    const std::uint64_t at_first = whole.state_hash();
    split.tick();
    whole.tick();
    EXPECT_NE(whole.state_hash(), at_first);
    EXPECT_EQ(split.state_hash(), whole.state_hash());
}

}  // namespace
}  // namespace shamble::test
