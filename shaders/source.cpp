#include "shaders/source.hpp"

#include <map>
#include <stdexcept>
#include <string>

namespace shamble::shaders {

std::string_view source(std::string_view name) {
    static const std::map<std::string_view, std::string_view> files{
#include "embedded.inc"
    };
    const auto found = files.find(name);
    if (found == files.end()) {
        throw std::out_of_range("no shader file " + std::string(name));
    }
    return found->second;
}

}  // namespace shamble::shaders
