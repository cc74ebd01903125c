#include <algorithm>
#include <array>
#include <future>
#include <vector>

#include "core/error.hpp"
#include "core/fed_program.hpp"
#include "core/platform.hpp"
#include "core/platform/child_windows.hpp"

namespace shamble::platform {

/// So that the C runtime of the child parts it as one word: backslashes are doubled only before a quote.
std::string quoted_argument(std::string_view text) {
    std::string word = "\"";
    std::size_t backslashes = 0;
    for (const char letter : text) {
        word.append(letter == '"' ? backslashes + 1 : 0, '\\');
        word += letter;
        backslashes = letter == '\\' ? backslashes + 1 : 0;
    }
    return word.append(backslashes, '\\') + '"';
}

int process_id() {
    return static_cast<int>(GetCurrentProcessId());
}

bool process_is_gone(int id) {
    const Handle process(OpenProcess(SYNCHRONIZE, FALSE, id));
    return process ? WaitForSingleObject(process.get(), 0) == WAIT_OBJECT_0
                   : GetLastError() == ERROR_INVALID_PARAMETER;
}

Pipe::Pipe() {
    std::array<HANDLE, 2> ends{};
    if (CreatePipe(&ends[0], &ends[1], nullptr, 1U << 20U) == 0) {
        throw std::system_error(last_error(), "pipe");
    }
    reading.reset(ends[0]);
    writing.reset(ends[1]);
}

std::string read_to_end(HANDLE pipe, std::size_t most_kept) {
    std::string bytes;
    std::array<char, 65536> block{};
    for (DWORD count = 0; ReadFile(pipe, block.data(), block.size(), &count, nullptr) != 0;) {
        bytes.append(block.data(), count);
        bytes.erase(0, bytes.size() - std::min(bytes.size(), most_kept));
    }
    return bytes;
}

bool write_all(HANDLE pipe, std::string_view bytes) {
    for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
        if (WriteFile(pipe, bytes.data(), std::min<std::size_t>(bytes.size(), 1U << 20U), &count, nullptr) ==
            0) {
            return false;
        }
    }
    return true;
}

Handle null_device() {
    return Handle(CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                              nullptr, OPEN_EXISTING, 0, nullptr));
}

Handle duplicate(const Handle& handle) {
    HANDLE copy = nullptr;
    DuplicateHandle(GetCurrentProcess(), handle.get(), GetCurrentProcess(), &copy, 0, FALSE,
                    DUPLICATE_SAME_ACCESS);
    return Handle(copy);
}

Child::Child(const std::filesystem::path& program, std::span<const std::string> arguments, Handle input,
             Handle output, Handle errors)
    : job_(CreateJobObjectW(nullptr, nullptr)) {
    std::string words = quoted_argument(program.string());
    for (const std::string& argument : arguments) {
        words += " " + quoted_argument(argument);
    }
    std::wstring command_line = std::filesystem::path(words);

    std::array<HANDLE, 3> streams{input.get(), output.get(), errors.get()};
    for (HANDLE stream : streams) {
        SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> attributes(size);
    STARTUPINFOEXW start{
        .StartupInfo = {.cb = sizeof start,
                        .dwFlags = STARTF_USESTDHANDLES,
                        .hStdInput = streams[0],
                        .hStdOutput = streams[1],
                        .hStdError = streams[2]},
        .lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data())};
    InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
    UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(),
                              sizeof streams, nullptr, nullptr);
    PROCESS_INFORMATION started{};
    const std::error_code fault =
        CreateProcessW(program.c_str(), command_line.data(), nullptr, nullptr, TRUE,
                       CREATE_NO_WINDOW | CREATE_SUSPENDED | EXTENDED_STARTUPINFO_PRESENT, nullptr, nullptr,
                       &start.StartupInfo, &started) != 0
            ? std::error_code()
            : last_error();
    DeleteProcThreadAttributeList(start.lpAttributeList);
    if (fault) {
        throw InputError("{}: can't be run: {}", program.string(), fault.message());
    }
    process_.reset(started.hProcess);
    const Handle thread(started.hThread);

    JOBOBJECT_EXTENDED_LIMIT_INFORMATION rules{};
    rules.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &rules, sizeof rules);
    AssignProcessToJobObject(job_.get(), process_.get());
    ResumeThread(thread.get());
}

int Child::status_when_done() const {
    DWORD status = exit_internal_error;
    WaitForSingleObject(process_.get(), INFINITE);
    GetExitCodeProcess(process_.get(), &status);
    return static_cast<int>(status);
}

}  // namespace shamble::platform

namespace shamble {

ProgramResult run_to_end(const std::filesystem::path& program, std::span<const std::string> arguments) {
    platform::Pipe output;
    platform::Handle errors = platform::duplicate(output.writing);
    const platform::Child child(program, arguments, platform::null_device(), std::move(output.writing),
                                std::move(errors));
    std::string text = platform::read_to_end(output.reading.get(), most_output_kept);
    return {child.status_when_done(), std::move(text)};
}

/// Or beside this program, where Windows' users put one. Windows' own search would try the current folder.
std::optional<std::filesystem::path> program_on_path(const std::string& name) {
    const std::wstring folders = platform::program_file().parent_path().wstring() + L';' +
                                 platform::text_from([](wchar_t* text, DWORD room) {
                                     return GetEnvironmentVariableW(L"PATH", text, room);
                                 });
    const std::filesystem::path wanted = name + ".exe";
    const std::filesystem::path file = platform::text_from([&](wchar_t* text, DWORD room) {
        return SearchPathW(folders.c_str(), wanted.c_str(), nullptr, room, text, nullptr);
    });
    return file.empty() ? std::nullopt : std::optional(file);
}

struct FedProgram::Running {
    platform::Pipe to_child;
    platform::Pipe from_child;
    std::future<std::string> output;       ///< read meanwhile, or the program might wait to write it
    std::optional<platform::Child> child;  ///< last, since that reading ends only with it
};

FedProgram::FedProgram(const std::filesystem::path& program, std::span<const std::string> arguments)
    : running_(std::make_unique<Running>()) {
    auto& [to_child, from_child, output, child] = *running_;
    platform::Handle errors = platform::duplicate(from_child.writing);
    child.emplace(program, arguments, std::move(to_child.reading), std::move(from_child.writing),
                  std::move(errors));
    output =
        std::async(std::launch::async, platform::read_to_end, from_child.reading.get(), most_output_kept);
}

FedProgram::~FedProgram() = default;

bool FedProgram::feed(std::string_view bytes) {
    return platform::write_all(running_->to_child.writing.get(), bytes);
}

ProgramResult FedProgram::finish() {
    running_->to_child.writing.reset();
    std::string output = running_->output.get();
    return {running_->child->status_when_done(), std::move(output)};
}

}  // namespace shamble
