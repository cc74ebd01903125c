#include "core/isolation.hpp"

#include <new>
#include <utility>

#include "core/error.hpp"
#include "core/file.hpp"
#include "core/platform.hpp"

namespace shamble {

ProgramResult platform::reply_of(IsolatedParser parse, std::string_view bytes,
                                 const std::filesystem::path& path) {
    try {
        return {0, parse(bytes, path)};
    } catch (const std::bad_alloc&) {
        return {child_out_of_memory, ""};
    } catch (const std::exception& error) {
        return {exit_bad_input, error.what()};
    } catch (...) {
        return {exit_internal_error, ""};
    }
}

std::string run_isolated(IsolatedParser parse, std::string_view bytes, const std::filesystem::path& path,
                         const IsolationLimits& limits) {
    ProgramResult reply = platform::run_in_child(parse, bytes, path, limits);
    switch (reply.status) {
        case 0:
            return std::move(reply.output);
        case exit_bad_input:
            throw InputError("{}", reply.output);
        case platform::child_out_of_memory:
            throw InputError("it is damaged or too large: reading it needs more than the limit of {} MiB",
                             limits.memory_bytes / mebibyte);
        case platform::child_out_of_time:
            throw InputError("it is damaged or too large: reading it takes more than the limit of {} s",
                             limits.processor_seconds);
        default:
            throw InputError("it is damaged, or nested too deeply: its parser broke down on it");
    }
}

}  // namespace shamble
