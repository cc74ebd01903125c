#pragma once

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <functional>
#include <string>

#include "core/error.hpp"
#include "core/file.hpp"
#include "core/trace.hpp"
#include "gpu/device.hpp"

namespace shamble::gpu {

/// Adds the flags that every program has, parses the arguments, and runs `body`. Returns the exit
/// status, having printed any error.
inline int run_command_line(CLI::App& app, int argc, const char* const* argv,
                            const std::function<void(const DeviceOptions&)>& body) {
    DeviceOptions options;
    std::string trace_file;
    app.set_version_flag("--version", app.get_name() + " " SHAMBLE_VERSION);
    app.add_option("--device", options.index, "Which GPU, when headless; 0 is the first real one")
        ->type_name("N");
    app.add_flag("--no-extensions", options.no_extensions, "Keep to core OpenGL paths");
    app.add_option("--trace", trace_file, "Write CPU and GPU pass times for Perfetto")
        ->type_name("FILE.json");

    return run_reporting_errors(app.get_name(), [&] {
        try {
            app.parse(argc, argv);
        } catch (const CLI::Success& help_or_version) {
            app.exit(help_or_version);
            return;
        } catch (const CLI::ParseError& error) {
            throw InputError("{} (see --help)", error.what());
        }
        if (!trace_file.empty()) {
            require_writable(trace_file);
            trace::start();
        }
        body(options);
        if (!trace_file.empty()) {
            trace::write(trace_file);
        }
    });
}

}  // namespace shamble::gpu
