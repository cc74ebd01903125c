#include "gpu/program.hpp"

#include "core/trace.hpp"
#include "gpu/shader_reload.hpp"

namespace shamble::gpu {
namespace {

std::uint64_t dispatches_so_far = 0;

Handle<GL_PROGRAM> make_program(ShaderFiles files, const ProgramRecipe& recipe) {
    const trace::Scope scope("compile");
    const trace::Scope named(recipe.name);
    Handle<GL_PROGRAM> program(glCreateProgram(), recipe.name);
    const std::vector<ShaderStage> stages = recipe.assemble(files);
    link_stages(program.get(), stages);
    remember_program(program.get(), files, recipe, stages);
    return program;
}

void use_for_dispatch(GLuint program) {
    glUseProgram(program);
    ++dispatches_so_far;
}

}  // namespace

std::uint64_t dispatch_count() {
    return dispatches_so_far;
}

ComputeProgram::ComputeProgram(ShaderFiles files, std::string_view name, const Defines& defines)
    : handle_(make_program(files, {ProgramRecipe::Kind::compute, name, defines})) {
    glGetProgramiv(handle_.get(), GL_COMPUTE_WORK_GROUP_SIZE, &group_size_.x);
}

void ComputeProgram::dispatch_threads(std::size_t threads) const {
    constexpr std::size_t most_groups_a_row = 65535;
    const std::size_t groups = (threads + group_size_.x - 1) / group_size_.x;
    if (groups == 0) {
        return;
    }
    const std::size_t rows = (groups + most_groups_a_row - 1) / most_groups_a_row;
    use_for_dispatch(name());
    glDispatchCompute(static_cast<GLuint>((groups + rows - 1) / rows), static_cast<GLuint>(rows), 1);
}

void ComputeProgram::dispatch_area(glm::ivec2 threads) const {
    const glm::uvec2 groups = (threads + glm::ivec2(group_size_) - 1) / glm::ivec2(group_size_);
    use_for_dispatch(name());
    glDispatchCompute(groups.x, groups.y, 1);
}

void ComputeProgram::dispatch_indirect(const RawBuffer& groups, std::size_t offset) const {
    use_for_dispatch(name());
    glBindBuffer(GL_DISPATCH_INDIRECT_BUFFER, groups.name());
    glDispatchComputeIndirect(static_cast<GLintptr>(offset));
}

RasterProgram::RasterProgram(ShaderFiles files, std::string_view name, const Defines& defines)
    : handle_(make_program(files, {ProgramRecipe::Kind::raster, name, defines})) {}

}  // namespace shamble::gpu
