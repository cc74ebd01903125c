shamble_library(sim_tool
    SOURCES arguments.cpp canvas.cpp dump.cpp plot.cpp recording.cpp run.cpp scenario.cpp start_file.cpp
            summary.cpp table.cpp
    PUBLIC shamble::sim
    PRIVATE PkgConfig::stb nlohmann_json::nlohmann_json)

shamble_program(shamble-sim SOURCES main.cpp
    LIBRARIES shamble::sim_tool shamble::scenes shamble::headless shamble::command_line)
add_dependencies(shamble-sim shamble_levels)
