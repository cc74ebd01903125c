#include "tests/support/files.hpp"

#include <cstdlib>
#include <random>
#include <string>

#include "core/file.hpp"

namespace shamble::test {

ScratchFolder::ScratchFolder() {
    do {
        path_ = std::filesystem::temp_directory_path() /
                fmt::format("shamble-test-{:08x}", std::random_device()());
    } while (!std::filesystem::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(std::string_view name, std::string_view bytes) const {
    std::filesystem::path file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    write_file(file, bytes);
    return file;
}

std::filesystem::path source_file(std::string_view name) {
    return std::filesystem::path(SHAMBLE_SOURCE_DIR) / name;
}

std::filesystem::path sample_file(std::string_view name) {
    const char* folder = std::getenv("SHAMBLE_SAMPLES");
    return (folder != nullptr ? folder : source_file("../shared/samples")) / name;
}

}  // namespace shamble::test
