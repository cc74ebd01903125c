#pragma once

#include "core/file.hpp"
#include "tests/support/files.hpp"

namespace shamble {

class Files : public testing::Test {
protected:
    std::string content_of(std::string_view name) const { return read_file(folder / name, mebibyte); }
    auto entry_count() const { return std::distance(std::filesystem::directory_iterator(folder.path()), {}); }

    test::ScratchFolder folder;
};

}  // namespace shamble
