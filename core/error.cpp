#include "core/error.hpp"

#include <cstdio>
#include <filesystem>
#include <new>

namespace shamble {

int run_reporting_errors(std::string_view program, const std::function<void()>& body) {
    const auto fail = [program](int status, std::string_view message) {
        fmt::print(stderr, "{}: {}\n", program, message);
        return status;
    };
    try {
        body();
        return 0;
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
