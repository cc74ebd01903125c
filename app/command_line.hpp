#pragma once

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <functional>
#include <glm/glm.hpp>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "core/program.hpp"
#include "core/text.hpp"
#include "gpu/device.hpp"

namespace shamble::app {

/// Checks that a flag's number is in a range. Unlike CLI::Range, it refuses NaN and says what is wrong
/// briefly.
template <typename Number>
CLI::Validator within(Number least, Number most) {
    const auto check = [least, most](const std::string& text) {
        Number value{};
        const bool fits = CLI::detail::lexical_cast(text, value) && value >= least && value <= most;
        return fits ? std::string()
                    : fmt::format("{} is not a {}number from {} to {}", text,
                                  std::is_integral_v<Number> ? "whole " : "", least, most);
    };
    return {check, ""};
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
    app.add_option("--device", options.index, "Which GPU, when headless; 0 is the first real one")
        ->type_name("N");
    app.add_flag("--no-extensions", options.no_extensions, "Keep to core OpenGL paths");
    add_choice(app, "--kernels", options.kernels, {"auto", "cpu", "gpu"},
               "The shader variants for that kind of device; they give the same results");
    app.add_option("--trace", trace_file, "Write CPU and GPU pass times for Perfetto")
        ->type_name("FILE.json");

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
