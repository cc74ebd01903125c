// Under SHAMBLE_GPU_MIB every allocation past the limit fails, so a size that runs there really fits.
#include "gpu/memory.hpp"

#include "core/file.hpp"
#include "core/system.hpp"
#include "level/level_file.hpp"
#include "render/memory.hpp"
#include "render/renderer.hpp"
#include "render/zombie_cast.hpp"
#include "tests/sim/crowd_test.hpp"
#include "tests/support/process.hpp"
#include "tests/support/system.hpp"

namespace shamble::test {
namespace {

std::uint32_t size_offered_in(const std::string& message) {
    constexpr std::string_view before = "has room for ";
    const std::size_t at = message.find(before);
    EXPECT_NE(at, std::string::npos) << message;
    return at == std::string::npos ? 0 : std::stoul(message.substr(at + before.size()));
}

/// Runs `make`, which must refuse, and gives the size that it offers.
std::uint32_t size_offered_by(const std::function<void()>& make) {
    try {
        make();
    } catch (const DeviceError& error) {
        return size_offered_in(error.what());
    }
    ADD_FAILURE() << "it was not refused";
    return 0;
}

class SmallCard : public CrowdTest {
protected:
    ~SmallCard() override { set_environment("SHAMBLE_GPU_MIB", ""); }

    static void leave_free(std::size_t mebibytes) {
        set_environment("SHAMBLE_GPU_MIB", std::to_string(gpu::allocated_bytes() / mebibyte + mebibytes));
    }
};

TEST_F(SmallCard, TheSizeOfferedFitsAndIsNearlyAllThatDoes) {
    for (const float side : {50.0F, 1500.0F}) {
        const Level level = field({side, side}, side / 50.0F);
        leave_free(100);
        const std::uint32_t offered = size_offered_by([&] { start(Trial{level, {.capacity = 5'000'000}}); });
        const sim::Crowd crowd = start(Trial{level, {.capacity = offered}});
        EXPECT_LT(gpu::free_bytes().value(), 20 * mebibyte) << side;
    }
}

TEST_F(SmallCard, SixteenMillionCanBeDrawnWithTheSmallestStorageBlock) {
    std::size_t& block = const_cast<gpu::Device&>(gpu::device()).largest_storage_block;
    const std::size_t real_block = std::exchange(block, 128 * mebibyte);
    const gpu::Reservation room = render::reserve_for_horde(render::CrowdDraw::automatic);
    const std::uint32_t offered = size_offered_by(
        [] { gpu::require_room_for_horde(sim::most_zombies, [](std::uint32_t) { return 0U; }); });
    EXPECT_GE(offered, 16'000'000U);
    EXPECT_LE(sizeof(GLuint) * (offered + offered / 16), block);
    block = real_block;
}

TEST_F(SmallCard, WhatIsReservedCoversAllThatDrawingAllocates) {
    const Level level = load_level("town");
    std::vector<Character> cast;
    const render::Wardrobe wardrobe = render::load_shipped_horde(cast);
    render::Renderer renderer(cast, wardrobe, timer);
    constexpr glm::ivec2 size(640, 480);
    leave_free(100);
    const gpu::Reservation room = render::reserve_for_drawing(level, size, render::CrowdDraw::automatic);
    const std::uint32_t offered = size_offered_by([&] { start(Trial{level, {.capacity = 5'000'000}}); });
    const sim::Crowd crowd = start(Trial{level, {.capacity = offered}});
    renderer.set_level(level);
    // The lists are sized by `most`, so nobody need be there. They grow once more when corpses come.
    render::Frame frame{.camera = {.eye = {0, 0, 500}, .forward = {0, 0, 1}, .up = {0, 1, 0}},
                        .zombies = crowd.textures(),
                        .corpses = crowd.corpses(),
                        .torch = render::Light{},
                        .x_ray = true};
    frame.zombies.most = offered;
    EXPECT_NO_THROW(renderer.draw(frame, size));
    frame.corpses.most = offered / 16;
    EXPECT_NO_THROW(renderer.draw(frame, size));
}

/// Stands in for a card's driver, which has NVIDIA's extension or none.
class OtherDriver : public GpuTest {
protected:
    OtherDriver() {
        const_cast<gpu::Device&>(gpu::device()).software = false;
        GLAD_GL_NVX_gpu_memory_info = GLAD_GL_ATI_meminfo = 0;
    }
    ~OtherDriver() override {
        const_cast<gpu::Device&>(gpu::device()).software = software_;
        GLAD_GL_NVX_gpu_memory_info = has_nvx_;
        GLAD_GL_ATI_meminfo = has_ati_;
        glad_glGetIntegerv = get_integer_;
    }

    static std::uint32_t mebibytes_offered() {
        return size_offered_by([] {
            gpu::require_room_for_horde(sim::most_zombies, [](std::uint32_t n) { return n * mebibyte; });
        });
    }

private:
    bool software_ = gpu::device().software;
    int has_nvx_ = GLAD_GL_NVX_gpu_memory_info;
    int has_ati_ = GLAD_GL_ATI_meminfo;
    PFNGLGETINTEGERVPROC get_integer_ = glad_glGetIntegerv;
};

TEST_F(OtherDriver, OneThatSaysNothingIsHeldToMainMemory) {
    EXPECT_FALSE(gpu::free_bytes());
    const double main_mebibytes = static_cast<double>(available_memory()) / mebibyte;
    EXPECT_NEAR(mebibytes_offered(), main_mebibytes, 0.3 * main_mebibytes);
}

TEST_F(OtherDriver, OneThatHasNothingFreeIsBelieved) {
    GLAD_GL_NVX_gpu_memory_info = 1;
    glad_glGetIntegerv = [](GLenum name, GLint* kibibytes) {
        *kibibytes = name == GL_GPU_MEMORY_INFO_TOTAL_AVAILABLE_MEMORY_NVX ? 4 << 20 : 0;
    };
    EXPECT_EQ(mebibytes_offered(), 0U);
}

/// Answers as Mesa does for AMD's GPUs, which may all use 2 GiB of main memory here.
template <int OwnMebibytes>
void GLAD_API_PTR answer_as_amd(GLenum name, GLint* kibibytes) {
    constexpr int main_mebibytes = 2048;
    kibibytes[0] =
        1024 * (OwnMebibytes + (name == GL_GPU_MEMORY_INFO_TOTAL_AVAILABLE_MEMORY_NVX ? main_mebibytes : 0));
    if (name == GL_TEXTURE_FREE_MEMORY_ATI) {
        kibibytes[2] = 1024 * main_mebibytes;
    }
}

TEST_F(OtherDriver, ABuiltInGpuHasMainMemoryBesideItsCarveOutAndACardDoesNot) {
    for (int* const extension : {&GLAD_GL_ATI_meminfo, &GLAD_GL_NVX_gpu_memory_info}) {
        *extension = 1;
        glad_glGetIntegerv = answer_as_amd<256>;
        EXPECT_EQ(gpu::free_bytes(), (256 + 2048) * mebibyte - gpu::allocated_bytes());
        EXPECT_TRUE(gpu::shares_main_memory());
        glad_glGetIntegerv = answer_as_amd<4096>;
        EXPECT_EQ(gpu::free_bytes(), 4096 * mebibyte);
        EXPECT_FALSE(gpu::shares_main_memory());
    }
}

using ArgumentsFor = std::function<std::vector<std::string>(const std::string& zombies)>;

void expect_refusal_and_then_a_run(const char* program, std::size_t mebibytes,
                                   const ArgumentsFor& arguments) {
    const std::string limit = fmt::format("SHAMBLE_GPU_MIB={}", mebibytes);
    const Outcome refused = run_program(program, arguments("1000000"), limit);
    ASSERT_EQ(refused.status, 3) << refused.errors;
    const std::uint32_t offered = size_offered_in(refused.errors);
    ASSERT_GT(offered, 1000U) << refused.errors;
    const Outcome accepted = run_program(program, arguments(std::to_string(offered)), limit);
    EXPECT_EQ(accepted.status, 0) << accepted.errors;
}

constexpr const char* wide_level = R"({"format": "shamble-level", "version": 1, "size": [800, 800],
    "cell_size": 4, "player_start": [400, 400], "lights": [{"position": [400, 400, 4]}]})";

TEST(TooLargeAHorde, TheSimulatorOffersASizeThatRuns) {
    const ScratchFolder folder;
    expect_refusal_and_then_a_run("shamble-sim", 12, [&](const std::string& zombies) {
        return std::vector<std::string>{
            folder.write("wide.json", wide_level), "--zombies", zombies, "--goal", "400,400", "--ticks", "1"};
    });
}

TEST(TooLargeAHorde, TheBenchmarksOfferASizeThatRuns) {
    expect_refusal_and_then_a_run("shamble-bench", 8, [](const std::string& zombies) {
        return std::vector<std::string>{"--zombies", zombies,
                                        fmt::format("--benchmark_filter=^tick/repulsion/{}/", zombies)};
    });
}

TEST(TooLargeAHorde, TheGameOffersASizeThatItCanAlsoDraw) {
    const ScratchFolder folder;
    const ArgumentsFor arguments = [&](const std::string& zombies) {
        return std::vector<std::string>{
            "--mode",    "sandbox", "--level",    folder.write("wide.json", wide_level),
            "--zombies", zombies,   "--headless", "--ticks",
            "1",         "--json"};
    };
    // The characters are loaded before the horde, and take what they take.
    const Outcome empty = run_program("shamble", arguments("0"));
    ASSERT_EQ(empty.status, 0) << empty.errors;
    const std::size_t without_horde =
        std::stoull(empty.output.substr(empty.output.find("gpu_bytes\":") + 11));
    expect_refusal_and_then_a_run("shamble", without_horde / mebibyte + 80, [&](const std::string& zombies) {
        std::vector<std::string> all = arguments(zombies);
        all.insert(all.end(),
                   {"--size", "320x180", "--camera", "aerial", "--screenshot", folder / "horde.png"});
        return all;
    });
}

TEST(LittleMemory, LowQualityDrawsTwentyThousandAt720pIn200MiB) {
    const ScratchFolder folder;
    const Outcome outcome =
        run_program("shamble",
                    {"--mode", "sandbox", "--zombies", "20000", "--quality", "low", "--size", "1280x720",
                     "--headless", "--ticks", "1", "--screenshot", folder / "low.png"},
                    "SHAMBLE_GPU_MIB=200");
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
}

TEST(TooLargeAHorde, ALimitThatIsNoNumberIsBadInput) {
    const Outcome outcome = run_program(
        "shamble-sim", {"yard", "--zombies", "1", "--goal", "30,33", "--ticks", "1"}, "SHAMBLE_GPU_MIB=lots");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, testing::HasSubstr("SHAMBLE_GPU_MIB"));
}

}  // namespace
}  // namespace shamble::test
