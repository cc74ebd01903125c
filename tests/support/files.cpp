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

Path ScratchFolder::write(std::string_view name, std::string_view bytes) const {
    Path file = *this / name;
    std::filesystem::create_directories(file.parent_path());
    write_file(file, bytes);
    return file;
}

Path source_file(std::string_view name) {
    return Path(std::filesystem::absolute(SHAMBLE_SOURCE_DIR) / name);  // Wine gives it a drive.
}

Path sample_file(std::string_view name) {
    const char* folder = std::getenv("SHAMBLE_SAMPLES");
    return Path((folder != nullptr ? Path(folder) : source_file("../shared/samples")) / name);
}

}  // namespace shamble::test
