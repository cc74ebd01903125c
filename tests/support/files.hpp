#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

#include "core/error.hpp"

namespace shamble::test {

/// A path that passes for text, as a program's argument does, also where the system's own text is wide.
struct Path : std::filesystem::path {
    explicit Path(std::filesystem::path whole) : path(std::move(whole)) {}
    operator std::string() const { return string(); }
};

/// A folder of a test's own, removed afterwards.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    Path path() const { return Path(path_); }
    Path operator/(std::string_view name) const { return Path(path_ / name); }

    /// Makes a file, and the folders above it, and returns its path.
    Path write(std::string_view name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

/// A file of the repository, such as "assets/models/walker.glb".
Path source_file(std::string_view name);

/// A third-party model or map, such as "maps/Berlin_0_256.map". They are not part of the repository:
/// they lie in $SHAMBLE_SAMPLES, by default ../shared/samples.
Path sample_file(std::string_view name);

/// Matches a function that throws an InputError whose message has all the given parts.
template <typename... Parts>
auto is_refused_with(const Parts&... parts) {
    return testing::ThrowsMessage<InputError>(testing::AllOf(testing::HasSubstr(parts)...));
}

}  // namespace shamble::test

#define SKIP_WITHOUT_SAMPLES()                                                                   \
    if (!std::filesystem::is_directory(shamble::test::sample_file(""))) {                        \
        GTEST_SKIP() << "the third-party samples are not at " << shamble::test::sample_file(""); \
    }
