# Apart from the rest, so that it can be fuzzed without OpenGL.
shamble_library(start_file SOURCES start_file.cpp table.cpp PUBLIC shamble_level)

shamble_library(simulator
    SOURCES arguments.cpp crowd_history.cpp dump.cpp plot.cpp plot_surface.cpp run.cpp run_report.cpp scenario.cpp
            scenario_file.cpp
    PUBLIC shamble_scenes shamble_sim shamble_start_file
    PRIVATE PkgConfig::cairo-ft nlohmann_json::nlohmann_json)

shamble_program(shamble-sim SOURCES main.cpp
    LIBRARIES shamble_simulator shamble_headless shamble_command_line)
add_dependencies(shamble-sim shamble_levels)
