#pragma once

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <functional>
#include <glm/glm.hpp>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "core/program.hpp"
#include "core/text.hpp"
#include "gpu/device.hpp"
#include "gpu/device_list.hpp"

namespace shamble::app {

/// A number as users type it; nothing if it isn't one, or doesn't fit the type.
template <typename Number>
std::optional<Number> typed_number(std::string_view text) {
    if constexpr (std::is_integral_v<Number>) {
        const std::optional<std::int64_t> whole = parse_whole_number(text);
        return whole && std::in_range<Number>(*whole) ? static_cast<Number>(*whole)
                                                      : parse_stored<Number>(text);
    } else {
        const std::optional<double> value = parse_number(text);
        return value && std::abs(*value) <= std::numeric_limits<Number>::max()
                   ? std::optional(static_cast<Number>(*value))
                   : std::nullopt;
    }
}

/// For CLI::Option::transform: reads a flag's number, in a range if one is given. By itself, CLI11 would take
/// 010 for eight, -1 for a huge count and nan for a length.
template <typename Number>
CLI::Validator within(Number least = std::numeric_limits<Number>::lowest(),
                      Number most = std::numeric_limits<Number>::max()) {
    const auto read = [least, most](std::string& text) {
        if (const std::optional value = typed_number<Number>(text);
            value && *value >= least && *value <= most) {
            text = fmt::format("{}", *value);
            return std::string();
        }
        const bool is_open = least < 0 && most == std::numeric_limits<Number>::max();
        return fmt::format("{} is not a {}number{}, with no separators", in_quotes(text),
                           std::is_integral_v<Number> ? "whole " : "",
                           is_open ? "" : fmt::format(" from {} to {}", least, most));
    };
    return {read, ""};
}

/// A flag's X,Y or X,Y,Z. Throws InputError.
template <int N>
glm::vec<N, float> parse_point(std::string_view flag, std::string_view text) {
    constexpr float farthest = 100'000.0F;  // metres
    glm::vec<N, float> point(0.0F);
    std::string_view rest = text;
    for (int axis = 0; axis < N; ++axis) {
        const std::size_t end = axis + 1 < N ? rest.find(',') : rest.size();
        const std::optional number = typed_number<float>(rest.substr(0, end));
        if (end == std::string_view::npos || !number || std::abs(*number) > farthest) {
            throw InputError("{} {}: it must be {} in metres, none beyond {}", flag, in_quotes(text),
                             N == 2 ? "X,Y" : "X,Y,Z", farthest);
        }
        point[axis] = *number;
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    return point;
}

/// Adds a flag that sets an enumeration by name. `names` is in the enumeration's order; "" leaves a value
/// out.
template <typename Enum>
void add_choice(CLI::App& app, const std::string& flag, Enum& value,
                const std::vector<std::string_view>& names, const std::string& help) {
    std::string choices;
    for (const std::string_view name : names) {
        choices += name.empty() ? "" : fmt::format("{}{}", choices.empty() ? "" : "|", name);
    }
    const auto set = [&value, names, flag, choices](const std::string& text) {
        const auto found = std::find(names.begin(), names.end(), lower_case(text));
        if (text.empty() || found == names.end()) {
            throw InputError("{} {}: it must be one of {}", flag, text, choices);
        }
        value = static_cast<Enum>(found - names.begin());
    };
    app.add_option_function<std::string>(flag, set, help)->type_name(choices);
}

/// Adds `--size WxH`.
template <typename Size>
void add_size(CLI::App& app, Size& size, int largest_side, const std::string& help) {
    const auto set = [&size, largest_side](const std::string& text) {
        const std::size_t cross = text.find_first_of("xX");
        const auto side = [&](std::string_view part) {
            const std::int64_t pixels = parse_whole_number(part).value_or(0);
            if (cross == std::string::npos || pixels < 1 || pixels > largest_side) {
                throw InputError("--size {}: it must be like 1280x720, each side from 1 to {}",
                                 in_quotes(text), largest_side);
            }
            return static_cast<int>(pixels);
        };
        size = glm::ivec2(side(text.substr(0, cross)), side(text.substr(cross + 1)));
    };
    app.add_option_function<std::string>("--size", set, help)->type_name("WxH");
}

/// Adds the flags that every program has, parses the arguments, and runs `body`. Throws InputError.
inline void run_command_line(CLI::App& app, int argc, const char* const* argv,
                             const std::function<void(const gpu::DeviceOptions&)>& body) {
    gpu::DeviceOptions options;
    std::string trace_file;
    app.set_version_flag("--version", app.get_name() + " " SHAMBLE_VERSION);
    const auto list_devices = [] {
        fmt::print("{}", gpu::describe_devices(gpu::list_devices()));
        throw CLI::Success();
    };
    app.add_flag_callback("--list-devices", list_devices, "List the GPUs for --device, and exit");
    app.add_option("--device", options.index, "Which GPU, when headless; by default the fastest")
        ->type_name("N")
        ->transform(within<int>());
    app.add_flag("--no-extensions", options.no_extensions, "Keep to core OpenGL paths");
    add_choice(app, "--kernels", options.kernels, {"auto", "cpu", "gpu"},
               "The shader variants for that kind of device; they give the same results");
    app.add_option("--trace", trace_file, "Write CPU and GPU pass times for Perfetto")
        ->type_name("FILE.json");

    // On Windows, CLI11 would take a path that starts with a slash for a flag.
    app.allow_windows_style_options(false);
    for (CLI::App* command : app.get_subcommands({})) {
        command->allow_windows_style_options(false);
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& help_or_version) {
        app.exit(help_or_version);
        return;
    } catch (const CLI::ParseError& error) {
        throw InputError("{} (see --help)", error.what());
    }
    run_as_program(trace_file, [&] { body(options); });
}

}  // namespace shamble::app
