#include "core/platform/child_windows.hpp"
// The rest of Windows' headers need that one first.
#include <gtest/gtest.h>
#include <malloc.h>
#include <psapi.h>

#include <cstdlib>
#include <future>
#include <map>
#include <regex>

#include "tests/support/process.hpp"
#include "tests/support/system.hpp"

namespace shamble::test {
namespace {

/// While it lives, this process has the folder and the variables that a shell would give a program.
class AsShellWould {
public:
    explicit AsShellWould(std::string prefix) {
        static const std::regex step(R"(^\s*(?:cd |(\w+)=)(?:'([^']*)'|([^\s;']*));?\s*)");
        std::vector<std::pair<std::string, std::string>> steps{{"SHAMBLE_GL_DEBUG", "1"}};
        for (std::smatch found; std::regex_search(prefix, found, step); prefix = found.suffix()) {
            steps.emplace_back(found[1], found.str(2) + found.str(3));
        }
        if (!prefix.empty()) {
            need_posix("shell for `" + prefix + "`");
        }
        for (const auto& [name, value] : steps) {
            if (name.empty()) {
                std::filesystem::current_path(value);
            } else {
                const char* const earlier = std::getenv(name.c_str());
                variables_.emplace(name, earlier != nullptr ? earlier : "");
                set_environment(name.c_str(), value);
            }
        }
    }
    ~AsShellWould() {
        std::filesystem::current_path(folder_);
        for (const auto& [name, value] : variables_) {
            set_environment(name.c_str(), value);
        }
    }

private:
    std::filesystem::path folder_ = std::filesystem::current_path();
    std::map<std::string, std::string> variables_;
};

}  // namespace

void need_posix(std::string_view what) {
    [what] { GTEST_SKIP() << "Windows has no " << what; }();
    // GoogleTest takes this to mean that the result has been reported.
    throw testing::AssertionException({testing::TestPartResult::kSkip, __FILE__, __LINE__, ""});
}

void set_environment(const char* name, const std::string& value) {
    _wputenv_s(std::filesystem::path(name).c_str(), std::filesystem::path(value).c_str());
}

void kill_process(int id) {
    TerminateProcess(platform::Handle(OpenProcess(PROCESS_TERMINATE, FALSE, id)).get(), status_when_killed);
}

std::size_t heap_bytes() {
    std::size_t bytes = 0;
    for (_HEAPINFO block{}; _heapwalk(&block) == _HEAPOK;) {
        bytes += block._useflag == _USEDENTRY ? block._size : 0;
    }
    return bytes;
}

std::size_t resident_bytes() {
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.WorkingSetSize;
}

Outcome run_file(const std::filesystem::path& program, const std::vector<std::string>& arguments,
                 std::string_view shell_prefix) {
    const AsShellWould surroundings{std::string(shell_prefix)};
    platform::Pipe output;
    platform::Pipe errors;
    const platform::Child child(program, arguments, platform::null_device(), std::move(output.writing),
                                std::move(errors.writing));
    auto messages =
        std::async(std::launch::async, [&] { return platform::read_to_end(errors.reading.get()); });
    std::string text = platform::read_to_end(output.reading.get());
    return {.status = child.status_when_done(), .output = std::move(text), .errors = messages.get()};
}

}  // namespace shamble::test
