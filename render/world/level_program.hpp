#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "gpu/program.hpp"
#include "shaders/source.hpp"

namespace shamble::render {

/// A compute shader with and without INTERIORS. Each is compiled when a level first needs it, and kept.
class LevelProgram {
public:
    explicit LevelProgram(std::string_view name) : name_(name) {}

    const gpu::ComputeProgram& for_level(bool has_interiors) {
        std::optional<gpu::ComputeProgram>& variant = variants_[has_interiors ? 1 : 0];
        return variant ? *variant
                       : variant.emplace(shaders::source, name_,
                                         gpu::Defines{{"INTERIORS", has_interiors ? 1 : 0}});
    }

private:
    std::string_view name_;
    std::array<std::optional<gpu::ComputeProgram>, 2> variants_;
};

}  // namespace shamble::render
