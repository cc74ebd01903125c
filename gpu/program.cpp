#include "gpu/program.hpp"

#include "gpu/shader_reload.hpp"

namespace shamble::gpu {
namespace {

Handle<GL_PROGRAM> make_program(ShaderFiles files, const ProgramRecipe& recipe) {
    Handle<GL_PROGRAM> program(glCreateProgram(), recipe.name);
    const std::vector<ShaderStage> stages = recipe.assemble(files);
    link_stages(program.get(), stages);
    remember_program(program.get(), recipe, stages);
    return program;
}

}  // namespace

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
    glUseProgram(name());
    glDispatchCompute(static_cast<GLuint>((groups + rows - 1) / rows), static_cast<GLuint>(rows), 1);
}

void ComputeProgram::dispatch_area(glm::ivec2 threads) const {
    const glm::uvec2 groups = (threads + glm::ivec2(group_size_) - 1) / glm::ivec2(group_size_);
    glUseProgram(name());
    glDispatchCompute(groups.x, groups.y, 1);
}

void ComputeProgram::dispatch_indirect(const RawBuffer& groups, std::size_t offset) const {
    glUseProgram(name());
    glBindBuffer(GL_DISPATCH_INDIRECT_BUFFER, groups.name());
    glDispatchComputeIndirect(static_cast<GLintptr>(offset));
}

RasterProgram::RasterProgram(ShaderFiles files, std::string_view name, const Defines& defines)
    : handle_(make_program(files, {ProgramRecipe::Kind::raster, name, defines})) {}

}  // namespace shamble::gpu
