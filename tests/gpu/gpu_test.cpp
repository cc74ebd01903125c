#include "tests/support/gpu_test.hpp"

#include <gmock/gmock.h>

#include "core/error.hpp"
#include "gpu/pass_timer.hpp"
#include "gpu/program.hpp"
#include "gpu/readback.hpp"
#include "gpu/texture.hpp"
#include "shaders/source.hpp"

namespace shamble::gpu {
namespace {

using Gpu = test::GpuTest;

std::string_view test_shaders(std::string_view name) {
    if (name == "count.comp") {
        return R"(
#include "shaders/shared/dispatch.glsl"
#include "shaders/shared/dispatch.glsl"
layout(local_size_x = 2) in;
layout(std430, binding = 0) buffer Visits { uint visits[]; };
void main() {
    if (linear_thread() < THREADS) {
        atomicAdd(visits[linear_thread()], 1u);
    }
})";
    }
    return name == "broken.comp" ? "void main() { nonsense; }" : shaders::source(name);
}

TEST_F(Gpu, ADispatchOfMoreThan65535GroupsRunsEachThreadOnce) {
    constexpr int threads = 2 * 65535 + 7;
    const Buffer<GLuint> visits("visits", threads);
    visits.bind_storage(0);
    ComputeProgram(test_shaders, "count.comp", {{"THREADS", threads}}).dispatch_threads(threads);

    Readback<GLuint> readback("visits", threads);
    readback.request(visits);
    EXPECT_EQ(std::count(readback.get().begin(), readback.get().end(), 1U), threads);
    EXPECT_TRUE(readback.ready());
}

TEST_F(Gpu, AFillSetsItsRangeAndNoMoreUnderEitherKernels) {
    for (const Kernels kernels : {Kernels::cpu, Kernels::gpu}) {
        use_kernels(kernels);
        for (const std::size_t words : {0, 1, 1024, 1025, 4096, 70'001}) {
            const Buffer<GLuint> buffer("filled", words + 8);
            buffer.fill(7);
            buffer.fill(0xDEADBEEF, 3 * sizeof(GLuint), words * sizeof(GLuint));
            std::vector<GLuint> expected(buffer.size(), 7);
            std::fill_n(expected.begin() + 3, words, 0xDEADBEEF);
            EXPECT_EQ(buffer.read(), expected) << words;
        }
    }
    use_kernels(Kernels::automatic);
}

TEST(Renderers, SoftwareIsKnownBelowOtherLayers) {
    for (const char* name :
         {"llvmpipe (LLVM 15.0.6, 256 bits)", "softpipe", "virgl (LLVMPIPE (LLVM 15.0.7, 256 bits))",
          "zink Vulkan 1.4(llvmpipe (LLVM 23.1.1, 256 bits) (MESA_LLVMPIPE))",
          "zink Vulkan 1.3(SwiftShader Device (Subzero))", "D3D12 (Microsoft Basic Render Driver)"}) {
        EXPECT_TRUE(is_software_renderer(name)) << name;
    }
    for (const char* name :
         {"AMD Radeon RX 6800 (radeonsi, navi21, LLVM 15.0.6, DRM 3.49)",
          "zink Vulkan 1.3(NVIDIA GeForce RTX 3060 (MESA_NVK))", "Mesa Intel(R) Xe Graphics"}) {
        EXPECT_FALSE(is_software_renderer(name)) << name;
    }
}

TEST_F(Gpu, AShaderErrorNamesItsFile) {
    glDisable(GL_DEBUG_OUTPUT);
    EXPECT_THAT([] { ComputeProgram(test_shaders, "broken.comp"); },
                testing::ThrowsMessage<DeviceError>(testing::HasSubstr("broken.comp")));
    glEnable(GL_DEBUG_OUTPUT);
}

TEST_F(Gpu, AnErrorIsPrintedAsTheTestsExpectAndCounted) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    const auto misuse = [] {
        glUseProgram(123456);
        std::_Exit(driver_error_count());
    };
    EXPECT_EXIT(misuse(), testing::ExitedWithCode(1), "^OpenGL: ");
}

TEST_F(Gpu, MemoryIsCountedForAsLongAsItIsHeld) {
    const std::size_t before = allocated_bytes();
    {
        Texture texture("first", {.format = GL_RGBA32UI, .size = {8, 4}});
        texture = Texture("second", {.format = GL_RGBA8, .size = {4, 4}, .layers = 3, .levels = 2});
        const Buffer<GLuint> buffer("buffer", 100);
        EXPECT_EQ(allocated_bytes() - before, (16 + 4) * 3 * 4 + 400U);
    }
    EXPECT_EQ(allocated_bytes(), before);
}

TEST_F(Gpu, AnImpossibleAllocationIsADeviceError) {
    EXPECT_THROW(Buffer<GLuint>("huge", std::size_t{1} << 42U), DeviceError);
}

TEST_F(Gpu, PassesAreCountedByNameInTheOrderTheyFirstRan) {
    PassTimer timer;
    for (const char* name : {"step", "grid", "step"}) {
        const Pass pass(timer, name);
    }
    timer.finish();
    ASSERT_EQ(timer.times().size(), 2U);
    EXPECT_EQ(timer.times()[0].name, "step");
    EXPECT_EQ(timer.times()[0].runs, 2U);
    EXPECT_EQ(timer.times()[1].runs, 1U);
}

}  // namespace
}  // namespace shamble::gpu
