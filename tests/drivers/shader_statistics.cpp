// shader_statistics FOLDER compiles every program that Mesa captured there (MESA_SHADER_CAPTURE_PATH), and
// every other in shaders/. It prints what AMD's or Intel's compiler made of each, and fails if one spills
// registers.
#include <cstdlib>
#include <map>
#include <regex>
#include <set>

#include "core/file.hpp"
#include "gpu/handle.hpp"
#include "gpu/headless_context.hpp"
#include "gpu/linker.hpp"
#include "shaders/source.hpp"
#include "tests/support/files.hpp"
#include "tests/support/system.hpp"

namespace shamble::test {
namespace {

using Stages = std::vector<gpu::ShaderStage>;

/// Far more values are alive at once than any GPU has registers for.
std::string spilling_shader() {
    constexpr int count = 96;
    std::string loads;
    std::string mixing;
    for (int value = 0; value < count; ++value) {
        loads += fmt::format("vec4 v{0} = values[gl_LocalInvocationIndex + {0}u];", value);
        mixing += fmt::format("v{} *= v{};", value, (value + 1) % count);
    }
    return "#version 450 core\nlayout(local_size_x = 64) in;"
           "layout(std430, binding = 0) buffer Values { vec4 values[]; };"
           "void main() {" +
           loads + "while (v0.x < 1.0) {" + mixing + "} values[gl_LocalInvocationIndex] = v0; }";
}

/// What a compiler made of each stage, at each width.
struct Statistics {
    std::vector<std::string> lines;
    int spills = 0;
};

void GLAD_API_PTR note_message(GLenum /*source*/, GLenum /*type*/, GLuint /*id*/, GLenum /*severity*/,
                               GLsizei /*length*/, const GLchar* message, const void* statistics) {
    static const std::regex amd(R"(Shader Stats: (SGPRS.*) PrivMem)");
    static const std::regex intel(R"((\w+ SIMD\d+ shader: .* spills:fills))");
    static const std::regex spills(R"(Spilled [SV]GPRs: (\d+)|(\d+):\d+ spills)");
    if (std::cmatch found;
        std::regex_search(message, found, amd) || std::regex_search(message, found, intel)) {
        auto& [lines, spilled] = *static_cast<Statistics*>(const_cast<void*>(statistics));
        const std::string& line = lines.emplace_back(found.str(1));
        for (std::sregex_iterator count(line.begin(), line.end(), spills), end; count != end; ++count) {
            spilled += std::stoi(count->str(1) + count->str(2));
        }
    }
}

/// Throws DeviceError if the driver refuses the program.
Statistics compile(const Stages& stages) {
    Statistics statistics;
    glDebugMessageCallback(note_message, &statistics);
    const gpu::Handle<GL_PROGRAM> program(glCreateProgram(), "measured");
    gpu::link_stages(program.get(), stages);
    glFinish();
    return statistics;
}

/// A captured file has a heading such as "[compute shader]" before each stage.
Stages read_captured(const std::filesystem::path& file) {
    const std::string text = read_file(file, 4 * mebibyte);
    Stages stages;
    for (const auto& [heading, kind] :
         {std::pair<std::string, GLenum>("[compute shader]\n", GL_COMPUTE_SHADER),
          {"[vertex shader]\n", GL_VERTEX_SHADER},
          {"[fragment shader]\n", GL_FRAGMENT_SHADER}}) {
        if (const std::size_t found = text.find(heading); found != std::string::npos) {
            const std::size_t start = found + heading.size();
            const std::string glsl = text.substr(start, text.find("\n[", start) - start);
            std::smatch name;
            std::regex_search(glsl, name, std::regex(R"(#line 1 0 // (\S+))"));
            stages.push_back({kind, {glsl, {name.str(1)}}});
        }
    }
    return stages;
}

/// The first stage's file, and the macros before its text.
std::string name_of(const Stages& stages) {
    const gpu::ShaderText& text = stages.front().text;
    const std::size_t macros = text.glsl.find('\n');
    return text.files.front() +
           std::regex_replace(text.glsl.substr(macros, text.glsl.find("\n#line") - macros),
                              std::regex(R"(\n#define (\w+) )"), " $1=");
}

/// A shader that the captured run did not reach is taken with no macros but the kernels'.
std::map<std::string, Stages> programs_with(const std::filesystem::path& captured) {
    std::map<std::string, Stages> programs;
    std::set<std::string> reached;
    for (const auto& entry : std::filesystem::directory_iterator(captured)) {
        const Stages stages = read_captured(entry.path());
        reached.insert(stages.at(0).text.files.front());
        programs.emplace(name_of(stages), stages);
    }
    if (programs.empty()) {
        throw InputError("{}: no shader was captured there", captured.string());
    }
    const std::filesystem::path root = source_file("shaders");
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
        std::filesystem::path name = entry.path().lexically_relative(root);
        const bool is_compute = name.extension() == ".comp";
        if ((!is_compute && name.extension() != ".vert") || reached.contains(name.string())) {
            continue;
        }
        for (const gpu::Kernels kernels : {gpu::Kernels::cpu, gpu::Kernels::gpu}) {
            using Kind = gpu::ProgramRecipe::Kind;
            gpu::use_kernels(kernels);
            const gpu::ProgramRecipe recipe(is_compute ? Kind::compute : Kind::raster,
                                            (is_compute ? name : name.replace_extension()).string(), {});
            const Stages stages = recipe.assemble(shaders::source);
            programs.emplace(name_of(stages) + " (not captured)", stages);
        }
    }
    return programs;
}

/// Prints its statistics, and returns what is wrong with it, if anything.
std::string fault_of(const std::string& name, const Stages& stages) {
    try {
        const Statistics statistics = compile(stages);
        for (const std::string& line : statistics.lines) {
            fmt::print("{}: {}\n", name, line);
        }
        return statistics.lines.size() < stages.size() ? "the driver told nothing of a stage"
               : statistics.spills > 0                 ? fmt::format("it spills {} times", statistics.spills)
                                                       : "";
    } catch (const DeviceError& error) {
        // The engine makes such a program only for a device that has the extension.
        const bool is_for_others =
            !gpu::device().atomics_64 &&
            std::string_view(error.what()).find("GL_NV_shader_atomic_int64") != std::string::npos;
        return is_for_others ? "" : error.what();
    }
}

bool all_fit(const std::filesystem::path& captured) {
    set_environment("MESA_SHADER_CACHE_DISABLE", "true");
    set_environment("GALLIUM_THREAD", "0");  // With a thread of its own, Mesa drops the compilers' messages.
    const gpu::HeadlessContext context(gpu::DeviceOptions{.debug = true});
    glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, nullptr, GL_TRUE);
    if (compile({{GL_COMPUTE_SHADER, {spilling_shader(), {"spilling"}}}}).spills == 0) {
        throw DeviceError("{} does not tell of a shader that must spill", gpu::device().renderer);
    }
    const std::map<std::string, Stages> programs = programs_with(captured);
    int faults = 0;
    for (const auto& [name, stages] : programs) {
        if (const std::string fault = fault_of(name, stages); !fault.empty()) {
            fmt::print(stderr, "FAILED {}: {}\n", name, fault);
            ++faults;
        }
    }
    fmt::print(stderr, "{}: {} programs, {} faults\n", gpu::device().renderer, programs.size(), faults);
    return faults == 0;
}

}  // namespace
}  // namespace shamble::test

int main(int argc, char** argv) {
    bool passed = true;
    const int status = shamble::run_reporting_errors("shader_statistics", [&] {
        if (argc != 2) {
            throw shamble::InputError("it takes one folder of captured shaders");
        }
        passed = shamble::test::all_fit(argv[1]);
    });
    return passed ? status : 1;
}
