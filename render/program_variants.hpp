#pragma once

#include <map>
#include <string_view>

#include "gpu/program.hpp"
#include "shaders/source.hpp"

namespace shamble::render {

/// A compute shader under any macros, whose names are literals. Each variant is compiled when first needed.
class ProgramVariants {
public:
    explicit ProgramVariants(std::string_view name) : name_(name) {}

    const gpu::ComputeProgram& with(const gpu::Defines& defines) {
        return variants_.try_emplace(defines, shaders::source, name_, defines).first->second;
    }

private:
    std::string_view name_;
    std::map<gpu::Defines, gpu::ComputeProgram> variants_;
};

}  // namespace shamble::render
