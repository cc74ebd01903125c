// Windows can't copy a process, so the program starts itself again and sends the parser's arguments down a
// pipe.

#include "core/platform/child_windows.hpp"
// The rest of Windows' headers need that one first.
#include <psapi.h>
#include <winternl.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <future>
#include <thread>

#include "core/error.hpp"
#include "core/file_claims.hpp"
#include "core/platform.hpp"
#include "core/system.hpp"

namespace shamble::platform {
namespace {

constexpr std::string_view child_flag = "--isolated-parser";

/// After it come the file's path and the claimed outputs, each ending in a zero, and then the file's bytes.
struct Request {
    std::intptr_t parser = 0;  ///< from reply_of, since the program may be loaded elsewhere
    IsolationLimits limits;
    std::size_t outputs = 0;
};

[[noreturn]] void end_at_once(int status) {
    TerminateProcess(GetCurrentProcess(), status);
    std::_Exit(status);
}

std::size_t committed_bytes() {
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.PagefileUsage;
}

/// Unlike the count above, Wine's includes memory that was claimed and never touched.
std::size_t peak_mapped_bytes() {
    VM_COUNTERS counters{};
    NtQueryInformationProcess(GetCurrentProcess(), ProcessVmCounters, &counters, sizeof counters, nullptr);
    return counters.PeakVirtualSize;
}

/// A job refuses memory at once. It looks at the time only now and then, and Wine's jobs limit nothing, so a
/// thread watches both. It watches the caller too: Wine ends only the thread whose stack has overflowed.
void keep_within(const IsolationLimits& limits) {
    const std::size_t most_bytes = committed_bytes() + limits.memory_bytes;
    const double most_seconds = processor_seconds().own + limits.processor_seconds;
    HANDLE caller = OpenThread(SYNCHRONIZE, FALSE, GetCurrentThreadId());
    // Under Wine, a thread's first look maps much memory, which must not count as the parser's.
    std::promise<void> has_looked;
    const std::future<void> first_look = has_looked.get_future();
    std::thread([=, has_looked = std::move(has_looked)]() mutable {
        committed_bytes();
        has_looked.set_value();
        while (committed_bytes() <= most_bytes && processor_seconds().own <= most_seconds) {
            if (WaitForSingleObject(caller, 10) != WAIT_TIMEOUT) {
                end_at_once(exit_internal_error);
            }
        }
        end_at_once(processor_seconds().own > most_seconds ? child_out_of_time : child_out_of_memory);
    }).detach();
    first_look.wait();

    JOBOBJECT_EXTENDED_LIMIT_INFORMATION rules{};
    rules.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY;
    rules.ProcessMemoryLimit = most_bytes;
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &rules, sizeof rules);
    AssignProcessToJobObject(job, GetCurrentProcess());

    // A crash is to show no box.
    _set_error_mode(_OUT_TO_STDERR);
    std::signal(SIGABRT, [](int /*signal*/) { end_at_once(exit_internal_error); });
    SetUnhandledExceptionFilter(
        [](EXCEPTION_POINTERS* /*fault*/) -> LONG { end_at_once(exit_internal_error); });
}

}  // namespace

ProgramResult run_in_child(IsolatedParser parse, std::string_view bytes, const std::filesystem::path& path,
                           const IsolationLimits& limits) {
    const std::vector<std::filesystem::path> outputs = claimed_outputs();
    const Request request{reinterpret_cast<std::intptr_t>(parse) - reinterpret_cast<std::intptr_t>(&reply_of),
                          limits, outputs.size()};
    std::string header(reinterpret_cast<const char*>(&request), sizeof request);
    header += path.string() + '\0';
    for (const std::filesystem::path& output : outputs) {
        header += output.string() + '\0';
    }

    Pipe to_child;
    Pipe from_child;
    const Child child(program_file(), std::array{std::string(child_flag)}, std::move(to_child.reading),
                      std::move(from_child.writing), null_device());
    if (write_all(to_child.writing.get(), header)) {
        write_all(to_child.writing.get(), bytes);
    }
    to_child.writing.reset();
    std::string reply = read_to_end(from_child.reading.get());
    return {child.status_when_done(), std::move(reply)};
}

void serve_parent_if_asked() {
    if (__argc != 2 || __argv[1] != child_flag ||
        GetFileType(GetStdHandle(STD_INPUT_HANDLE)) != FILE_TYPE_PIPE) {
        return;
    }
    const std::string received = read_to_end(GetStdHandle(STD_INPUT_HANDLE));
    Request request;
    if (received.size() < sizeof request) {
        end_at_once(exit_internal_error);
    }
    std::memcpy(&request, received.data(), sizeof request);
    std::string_view rest = std::string_view(received).substr(sizeof request);
    const auto next_path = [&rest] {
        const std::string_view name = rest.substr(0, rest.find('\0'));
        rest = rest.substr(name.size() + 1);
        return std::filesystem::path(name);
    };
    const std::filesystem::path path = next_path();
    const FileClaims claims;
    for (std::size_t output = 0; output < request.outputs; ++output) {
        claim_output(next_path());
    }

    keep_within(request.limits);
    const auto parse =
        reinterpret_cast<IsolatedParser>(reinterpret_cast<std::intptr_t>(&reply_of) + request.parser);
    const std::size_t mapped_before = peak_mapped_bytes();
    const ProgramResult reply = reply_of(parse, rest, path);
    if (reply.status != 0 && peak_mapped_bytes() - mapped_before > request.limits.memory_bytes) {
        end_at_once(child_out_of_memory);  // Wine granted a claim that a job would have refused.
    }
    end_at_once(write_all(GetStdHandle(STD_OUTPUT_HANDLE), reply.output) ? reply.status
                                                                         : exit_internal_error);
}

}  // namespace shamble::platform
