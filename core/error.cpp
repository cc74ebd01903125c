#include "core/error.hpp"

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <new>
#include <system_error>

#include "core/file_claims.hpp"
#include "core/platform.hpp"

namespace shamble {
namespace {

void run_and_deliver_result(const std::function<void()>& body) {
    int cause = EIO;
    try {
        body();
    } catch (const std::system_error& error) {  // as fmt::print throws
        if (std::ferror(stdout) == 0) {
            throw;
        }
        cause = error.code().value();
    }
    cause = std::fflush(stdout) != 0 ? errno : cause;
    if (std::ferror(stdout) != 0) {
        throw InputError("standard output: cannot write: {}", std::generic_category().message(cause));
    }
}

}  // namespace

int run_reporting_errors(std::string_view program, const std::function<void()>& body) {
    const auto fail = [program](int status, std::string_view message) {
        std::fputs(fmt::format("{}: {}\n", program, message).c_str(), stderr);
        platform::show_if_unseen(std::string(program), std::string(message));
        return status;
    };
    platform::start_program();
    try {
        run_and_deliver_result(body);
        return 0;
    } catch (const FileClash& error) {
        return fail(exit_bad_input, error.what());
    } catch (const InputError& error) {
        return fail(exit_bad_input, error.what());
    } catch (const std::filesystem::filesystem_error& error) {
        return fail(exit_bad_input, fmt::format("{}: {}", error.path1().string(), error.code().message()));
    } catch (const DeviceError& error) {
        return fail(exit_bad_device, error.what());
    } catch (const std::bad_alloc&) {
        return fail(exit_bad_device, "out of memory");
    } catch (const std::exception& error) {
        return fail(exit_internal_error, fmt::format("internal error: {}", error.what()));
    }
}

}  // namespace shamble
