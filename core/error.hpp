#pragma once

#include <fmt/format.h>

#include <functional>
#include <stdexcept>
#include <string_view>
#include <utility>

namespace shamble {

/// Bad arguments or a bad file. The message names the file, the place in it and the cause.
class InputError : public std::runtime_error {
public:
    template <typename... Args>
    explicit InputError(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// No usable OpenGL 4.5, or too little GPU memory.
class DeviceError : public std::runtime_error {
public:
    template <typename... Args>
    explicit DeviceError(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

inline constexpr int exit_internal_error = 1;
inline constexpr int exit_bad_input = 2;
inline constexpr int exit_bad_device = 3;

/// Runs a program's body and returns its exit status. An error becomes one message on standard error.
int run_reporting_errors(std::string_view program, const std::function<void()>& body);

}  // namespace shamble
