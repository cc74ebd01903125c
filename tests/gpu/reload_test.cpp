#include "gpu/program.hpp"
#include "gpu/shader_reload.hpp"
#include "tests/support/files.hpp"
#include "tests/support/gpu_test.hpp"

namespace shamble::gpu {
namespace {

constexpr std::string_view answer_shader = R"(#include "shaders/answer.glsl"
layout(std430, binding = 0) buffer Result { uint result; };
void main() { result = answer + EXTRA; }
)";

std::string answer_header(std::string_view answer, int group_size = 1) {
    return fmt::format("layout(local_size_x = {}) in;\nconst uint answer = {};\n", group_size, answer);
}

std::string_view embedded_answer(std::string_view name) {
    static const std::string header = answer_header("1u");
    return name == "answer.comp" ? answer_shader : header;
}

class Reloading : public test::GpuTest {
protected:
    Reloading() {
        folder.write("answer.comp", answer_shader);
        folder.write("answer.glsl", answer_header("1u"));
    }

    static GLuint result_of(const ComputeProgram& program) {
        const Buffer<GLuint> result("result", 1);
        result.bind_storage(0);
        program.dispatch_threads(1);
        return result.read().front();
    }

    /// Returns what it printed.
    std::string reload(int expected_count) const {
        glDisable(GL_DEBUG_OUTPUT);  // It would count the compiler's message as an error.
        testing::internal::CaptureStderr();
        EXPECT_EQ(reload_shaders(folder.path()), expected_count);
        glEnable(GL_DEBUG_OUTPUT);
        return testing::internal::GetCapturedStderr();
    }

    test::ScratchFolder folder;
    ComputeProgram program{embedded_answer, "answer.comp", {{"EXTRA", 100}}};
};

TEST_F(Reloading, AnEditToAnIncludedFileReachesEveryLivingVariantOnce) {
    const ComputeProgram variant(embedded_answer, "answer.comp", {{"EXTRA", 200}});
    { const ComputeProgram deleted(embedded_answer, "answer.comp", {{"EXTRA", 300}}); }
    EXPECT_EQ(reload(0), "");
    EXPECT_EQ(result_of(program), 101U);

    folder.write("answer.glsl", answer_header("2u"));
    EXPECT_EQ(reload(2), "Reloaded answer.comp\n");
    EXPECT_EQ(result_of(program), 102U);
    EXPECT_EQ(result_of(variant), 202U);
    EXPECT_EQ(reload(0), "");
}

TEST_F(Reloading, ABrokenEditIsReportedOnceAndTheOldProgramStaysUntilItIsMended) {
    folder.write("answer.glsl", answer_header("nonsense"));
    EXPECT_THAT(reload(0), testing::AllOf(testing::HasSubstr("nonsense"), testing::HasSubstr("answer.glsl")));
    EXPECT_EQ(reload(0), "");
    folder.write("answer.glsl", answer_header("3u", 2));
    EXPECT_THAT(reload(0), testing::HasSubstr("workgroup size"));
    std::filesystem::remove(folder / "answer.glsl");
    EXPECT_THAT(reload(0), testing::HasSubstr("answer.glsl"));
    EXPECT_EQ(result_of(program), 101U);

    folder.write("answer.glsl", answer_header("4u"));
    reload(1);
    EXPECT_EQ(result_of(program), 104U);
}

}  // namespace
}  // namespace shamble::gpu
